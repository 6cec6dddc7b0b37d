import { expect, test } from 'vitest';
import { activityErrand } from '../../../src/cloud/accounts/activity-errand';
import { signIn } from '../../../src/cloud/accounts/credentials';
import { openSession } from '../../../src/cloud/accounts/open-session';
import { deleteAccount, exportAccount } from '../../../src/cloud/accounts/own-data';
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import { connect } from '../../../src/cloud/connection';
import { mirrorOf } from '../../../src/cloud/mirror/mirror';
import { START } from '../../../src/cloud/mirror/rounds';
import { gameProgress } from '../../../src/progress/game-progress';
import { variantFor } from '../../../src/teacher/student/class/deliveries';
import { classErrand } from '../../../src/teacher/student/class/errand';
import { postAssignment } from '../../../src/teacher/ui/classes/posting';
import { aSave, anAttempt } from '../../progress/builders';
import { anAssignment } from '../../teacher/builders';
import { PASSWORD, aSchool, aUser } from '../emulators';
import { aProxy } from '../proxy';
import { everyDocument } from './everything';

test('a student’s data is exported whole, and a deletion that is cut off again and again leaves only the count', async () => {
  const school = await aSchool();
  const proxy = await aProxy(school);
  const teacher = await aUser(school, 'Grace', { verified: true });
  const { id: classId, code } = await createClass(teacher, 'Operations');
  const assignment = anAssignment();
  await postAssignment(teacher, classId, assignment);
  const teachers = [...(await everyDocument(school)).keys()];
  await expect(deleteAccount(teacher, PASSWORD)).rejects.toThrow('You still teach “Operations”. Delete it on');

  const { connection, store, account$ } = await aUser(proxy.school, 'Ada');
  const { uid, email } = account$.value;
  const ada = await openSession(connection, store, account$.value);
  await joinClass(ada, code);
  const progress = gameProgress(store, ada.profile, 'factory');
  const [level] = assignment.levels;
  const key = `homework-${assignment.id}-${variantFor(assignment, level, email)}-${level.id}`;
  await progress.finishAttempt(anAttempt({ level: key, data: { note: 'my homework' } }));
  await progress.putSave(aSave({ data: { note: 'my save' } }));
  ada.activity.add(120_000);
  const mirror = mirrorOf(ada, [classErrand(ada), activityErrand(ada)]);
  await mirror.run(START);
  await mirror.run(START);
  mirror.stop();
  expect(mirror.status$.value).toMatchObject({ waiting: 0, problem: undefined });

  const exported: Record<string, object> = JSON.parse(JSON.stringify(await exportAccount(ada)));
  expect(exported).toMatchObject({
    kind: 'shopfloor-account',
    format: 1,
    account: { uid, email },
    profile: { name: 'Ada' },
    activity: { signIns: 1, activeSeconds: 120 },
    classes: [{ class: classId, summary: { minutesPlayed: 2 }, attempts: [{ content: { note: 'my homework' } }] }],
  });
  expect(JSON.stringify(exported.records)).toMatch(/"cloud":.*my save.*"thisPc":.*my save/);

  const before = await everyDocument(school);
  await expect(deleteAccount(ada, 'not it')).rejects.toThrow('not your current password');
  expect(await everyDocument(school)).toEqual(before);

  // Each write lands once with its answer lost, and the first request to delete the sign-in is dropped.
  const met = new Set<string>();
  proxy.set(({ verb, body }) => {
    const request = verb === 'commit' ? body : verb;
    if (!['commit', 'delete'].includes(verb) || met.has(request)) return 'pass';
    met.add(request);
    return verb === 'commit' ? 'cut-after' : 'cut-before';
  });
  const failures: string[] = [];
  const deleted = () =>
    deleteAccount(ada, PASSWORD).then(
      () => true,
      (error: Error) => failures.push(error.message) > 20,
    );
  while (!(await deleted())) await progress.putSave(aSave());
  proxy.close();
  expect(failures).toEqual(Array(met.size).fill(expect.stringContaining('cannot be reached')));
  expect(failures.length).toBeGreaterThan(4);

  const left = [...(await everyDocument(school))].filter(([path]) => !teachers.includes(path));
  expect(left.map(([path]) => path)).toEqual([expect.stringContaining(`classes/${classId}/counts/`)]);
  for (const trace of [uid, email, 'Ada']) expect(left.join()).not.toContain(trace);
  await expect(signIn(connect(school), email, PASSWORD)).rejects.toThrow('do not match');
  for (const table of store.database.tables) expect([table.name, await table.count()]).toEqual([table.name, 0]);
});
