import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { createClass, listClasses } from '../../../src/cloud/classes/teacher/classes';
import { mirrorOf } from '../../../src/cloud/mirror/mirror';
import { exportRecords } from '../../../src/cloud/mirror/own-data';
import { ASKED } from '../../../src/cloud/mirror/rounds';
import type { Session } from '../../../src/cloud/session';
import { liveDrawers } from '../../../src/teacher/ui/classes/class-shelves';
import { deleteClass, dropStudent } from '../../../src/teacher/ui/classes/deleting';
import { openDashboard } from '../../../src/teacher/ui/classes/headless';
import { postAssignment } from '../../../src/teacher/ui/classes/posting';
import { markId } from '../../../src/teacher/ui/dashboard/markbook';
import { brackets } from '../../teacher/brackets';
import { aSchool, aUser, onAnotherPc, setInConsole } from '../emulators';
import { aProxy } from '../proxy';
import { aMember, everything } from './builders';

const SET = brackets();

function mirroring(session: Session) {
  return async () => {
    const mirror = mirrorOf(session);
    await mirror.run(ASKED);
    mirror.stop();
  };
}

test('a student is removed with or without their work, and a deleted class leaves nothing, even after a failure', async () => {
  const school = await aSchool();
  const teacher = await aUser(school, 'Olga', { verified: true });
  const [doomed, spared] = await Promise.all([createClass(teacher, 'Doomed'), createClass(teacher, 'Spared')]);
  for (const { id } of [doomed, spared]) await postAssignment(teacher, id, SET);
  const [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => aMember(school, name, doomed)));
  for (const one of [ann, bob]) await (await one.send(SET)).answer('The saw.');
  await cat.send(SET, {}, randomBytes(1_000_000).toString('base64'));
  for (const { email } of [ann, bob, cat]) {
    await liveDrawers(teacher, doomed.id, SET.id).marks.put([[markId(email, 'one-order', 0), { points: 1, seen: '' }]]);
  }
  await liveDrawers(teacher, spared.id, SET.id).rulings.put([['dan@example.edu', { points: 3 }]]);
  await mirroring(teacher)();
  const paths = async (part: string) => [...(await everything(school)).keys()].filter((path) => path.includes(part));
  const papers = async (who: Session) => JSON.stringify(await who.store.database.papers.toArray());
  const kinds = async (part: string) =>
    (await paths(part)).filter((path) => path.startsWith('classes/')).map((path) => path.split('/')[2]);

  const live = await openDashboard(teacher, doomed.id, SET.id, {});
  await live.settled(({ standings }) => standings.length === 3);
  await live.close();
  await dropStudent(teacher, doomed.id, ann, true, mirroring(teacher));
  await dropStudent(teacher, doomed.id, bob, false, mirroring(teacher));
  expect([await kinds(ann.uid), await kinds(ann.email), await kinds(bob.email)]).toEqual([[], [], ['students']]);
  expect(await kinds(bob.uid)).toEqual(['answers', 'attempts']);
  expect(await paths('/counts/')).toHaveLength(3);
  expect(await papers(teacher)).not.toContain(ann.email);
  expect(await papers(teacher)).toContain(bob.email);

  // More than a page of them.
  await Promise.all(
    Array.from({ length: 70 }, (_, index) => setInConsole(school, `classes/${doomed.id}/answers/a${index}`)),
  );
  expect(await paths('/parts/')).toHaveLength(1);
  const proxy = await aProxy(school);
  const elsewhere = await onAnotherPc(teacher, undefined, proxy.school);
  proxy.set(({ verb, body }) => (verb === 'commit' && body.includes('/attempts/') ? 'quota' : 'pass'));
  await expect(deleteClass(elsewhere, doomed.id, mirroring(elsewhere))).rejects.toThrow('allowance for today');
  expect(await listClasses(teacher)).toMatchObject([{ name: 'Doomed', code: null }, { name: 'Spared' }]);
  proxy.set('pass');
  await deleteClass(elsewhere, doomed.id, mirroring(elsewhere));
  proxy.close();

  const left = (await paths('')).filter((path) => !path.startsWith('users/'));
  expect(left.map((path) => path.replace(/levels\/.*/, 'levels'))).toEqual([
    `classes/${spared.id}`,
    `classes/${spared.id}/assignments/${SET.id}`,
    `classes/${spared.id}/levels`,
    `codes/${spared.code}`,
  ]);
  for (const kept of [await papers(elsewhere), JSON.stringify(await exportRecords(await onAnotherPc(teacher)))]) {
    expect(kept).toContain('dan@example.edu');
    expect(kept).not.toContain(doomed.id);
  }
});
