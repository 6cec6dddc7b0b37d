import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { activityErrand, sendActivity } from '../../../src/cloud/accounts/activity-errand';
import { openLocalSession, openSession } from '../../../src/cloud/accounts/open-session';
import { fetchUser } from '../../../src/cloud/accounts/user-document';
import { RECENT_VISITS, readActivity, withVisit, type Visit } from '../../../src/cloud/accounts/visits';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Occasion, Session } from '../../../src/cloud/session';
import { openShelf } from '../../../src/progress/shelf';
import { aSchool, aUser, inConsole, onAnotherPc, setInConsole } from '../emulators';
import papers from './samples/activity-1.json';
import document from './samples/user-1.json';

const MINUTE = 60_000;
let school: SchoolSettings;
beforeAll(async () => void (school = await aSchool()));

const signedIn = ({ connection, store, account$ }: Session) => openSession(connection, store, account$.value);
const stored = async ({ account$ }: Session) => (await inConsole(school, 'users')).get(account$.value.uid)!;
const aVisit = (number: number, fields: Partial<Visit> = {}): Visit => ({
  id: number.toString(16).padStart(8, '0'),
  startedAt: 0,
  signIn: true,
  activeSeconds: 0,
  sentSeconds: null,
  ...fields,
});

test('in whatever order visits arrive, and however often, each second and each sign-in counts once', () => {
  const report = fc.record({ visit: fc.nat(9), seconds: fc.nat(4000) });
  const property = fc.property(fc.array(report, { maxLength: 60 }), (reports) => {
    const visits = reports.map(({ visit, seconds }) => aVisit(visit, { activeSeconds: seconds, signIn: visit < 5 }));
    const longest = new Map([...reports].sort((a, b) => a.seconds - b.seconds).map((one) => [one.visit, one.seconds]));
    expect(visits.reduce(withVisit, readActivity({}))).toMatchObject({
      activeSeconds: [...longest.values()].reduce((sum, seconds) => sum + seconds, 0),
      signIns: [...longest.keys()].filter((visit) => visit < 5).length,
    });
  });
  fc.assert(property, { seed: 6 });
});

test('a visit that has dropped off the bounded list adds only what is new', () => {
  const visits = Array.from({ length: 70 }, (_, number) => aVisit(number, { activeSeconds: 10 }));
  const activity = [...visits, aVisit(0, { activeSeconds: 25, sentSeconds: 10 })].reduce(withVisit, readActivity({}));
  expect(activity).toMatchObject({ signIns: 70, activeSeconds: 715 });
  expect(activity.visits).toHaveLength(RECENT_VISITS);
});

test('two PCs add up, and minutes left by a closed tab go later, once, even if the answer was lost', async () => {
  const user = await aUser(school, 'Ada');
  const [lab, home] = [await signedIn(user), await signedIn(await onAnotherPc(user))];
  lab.activity.add(20 * MINUTE);
  await lab.activity.keep();
  const shelf = openShelf(lab.store, lab.profile, 'activity');
  const unsent = await shelf.all();
  home.activity.add(5 * MINUTE);
  await sendActivity(home);

  for (let load = 0; load < 2; load++) {
    await shelf.put(unsent);
    const reloaded = { ...(await openLocalSession(lab.store, lab.account$.value, false)), connection: lab.connection };
    const errand = activityErrand(reloaded);
    expect(await errand.waiting()).toBe(0);
    await errand.run('start');
    expect(reloaded.minutesPlayed()).toBe(25);
    expect(await reloaded.activity.unsent()).toEqual([]);
  }
  expect(await stored(user)).toMatchObject({
    name: { stringValue: 'Ada' },
    signIns: { integerValue: '2' },
    minutesPlayed: { integerValue: '25' },
  });
});

test.each<[Occasion, number]>([
  ['timer', 11],
  ['leaving', 12],
])('a 50-minute lesson with a round for "%s" every 30 s makes %i writes, and loses nothing', async (occasion, most) => {
  const session = await signedIn(await aUser(school, 'Ada'));
  let writes = 0;
  const acknowledge = session.activity.acknowledge.bind(session.activity);
  session.activity.acknowledge = (...sent) => (writes++, acknowledge(...sent));
  let now = 0;
  const errand = activityErrand(session, () => now);
  await errand.run('start');
  while (now < 50 * MINUTE) {
    now += MINUTE / 2;
    session.activity.add(MINUTE / 2);
    await errand.run(occasion);
  }
  await sendActivity(session);
  expect(writes).toBe(most);
  expect(await stored(session)).toMatchObject({ activeSeconds: { integerValue: '3000' } });
});

test('the first format of the document and of the shelf still open, and damaged papers spoil nothing', async () => {
  const user = await aUser(school, 'Ada');
  await setInConsole(school, `users/${user.account$.value.uid}`, document);
  const damaged = [
    { id: 'ffffffff', data: { format: 1, startedAt: 'noon' } },
    { id: 'eeeeeeee', data: null },
  ];
  await openShelf(user.store, user.profile, 'activity').put([...papers, ...damaged]);
  const session = await signedIn(user);
  expect(session.minutesPlayed()).toBe(155);
  await sendActivity(session);
  expect(await fetchUser(session)).toMatchObject({
    details: { name: 'Ada', lastName: 'Lovelace', degree: 'Industrial Engineering', country: 'Spain' },
    activity: { signIns: 8, activeSeconds: 9300 },
  });
});

test('a document that was damaged in the console is mended, and a newer one is left alone', async () => {
  const session = await signedIn(await aUser(school, 'Ada'));
  const path = `users/${session.account$.value.uid}`;
  await setInConsole(school, path, { ...document, format: { integerValue: '2' } });
  await expect(sendActivity(session)).rejects.toThrow('newer version');
  await setInConsole(school, path, { ...document, name: { integerValue: '4' }, visits: { stringValue: 'often' } });
  await sendActivity(session);
  expect(await stored(session)).toMatchObject({ name: { stringValue: 'Ada' }, signIns: { integerValue: '8' } });
});
