import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import type { Services } from '../../../src/app/services';
import { sharingPort } from '../../../src/app/sharing';
import { joinClass, leaveClass } from '../../../src/cloud/classes/student/joining';
import { classNotes } from '../../../src/cloud/classes/student/notes';
import { eraseClassData, exportClassData } from '../../../src/cloud/classes/student/own-data';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import { emptyClass, removeStudent } from '../../../src/cloud/classes/teacher/removal';
import type { Session } from '../../../src/cloud/session';
import { unpackLevel } from '../../../src/kit/share/link';
import { aSchool, aUser, inConsole, onAnotherPc, setInConsole } from '../emulators';
import { aProxy } from '../proxy';

function portOf(session: Session, game = 'factory') {
  const school = { account$: session.account$, session: () => Promise.resolve(session), syncNow: async () => {} };
  const services = { store: session.store, arrivals$: new Subject(), school };
  const port = sharingPort(services as unknown as Services, game).classes!;
  const kept = async () =>
    (await port.kept()).flatMap(({ levels }) =>
      levels.map(({ title, author, pack }) => `${title} by ${author.name}: ${unpackLevel(pack, 1000)}`),
    );
  return { ...port, kept, classes: port.kept.bind(port), fetched: () => port.refresh().then(kept) };
}

async function aClass() {
  const school = await aSchool();
  const [teacher, ...students] = await Promise.all(
    ['Olga', 'Ann', 'Bob'].map((name) => aUser(school, name, { verified: name === 'Olga' })),
  );
  const { id, code } = await createClass(teacher, 'Ops');
  await Promise.all(students.map((student) => joinClass(student, code)));
  return { school, id, teacher, students, code };
}

test('a level is shared, replaced, removed and taken back, and each classmate’s copy follows when they ask', async () => {
  const { id, teacher, students } = await aClass();
  const [olga, ann, bob] = [teacher, ...students].map((session) => portOf(session));
  await ann.share(id, 'Mugs', 'first');
  await portOf(students[0], 'sheepdog').share(id, 'Mugs', 'a meadow');
  expect(await bob.kept()).toEqual([]);
  expect(await bob.fetched()).toEqual(['Mugs by Ann: first']);
  await ann.share(id, 'Mugs', 'second');
  await olga.refresh();
  await olga.share(id, 'Exam', 'hard');
  expect(await bob.fetched()).toEqual(['Exam by Olga: hard', 'Mugs by Ann: second']);
  expect(await ann.classes()).toMatchObject([{ room: 3, taught: false }]);

  for (const level of (await olga.classes())[0].levels) await olga.remove(id, level);
  expect(await bob.fetched()).toEqual([]);
  expect(await portOf(students[1], 'sheepdog').kept()).toEqual(['Mugs by Ann: a meadow']);

  await expect(ann.share(id, 'Big', randomBytes(31_000).toString('base64'))).rejects.toThrow('too large');
  await expect(ann.share(id, 'Big', ' '.repeat(300_000))).rejects.toThrow('too large');
  for (const title of 'abcd') await ann.share(id, title, title);
  await expect(ann.share(id, 'e', 'e')).rejects.toThrow('Take one back first');
});

test('what a student shared is exported, and goes with their data, their place in the class, or the class', async () => {
  const { school, id, code, teacher, students } = await aClass();
  const [olga, ann] = [portOf(teacher), portOf(students[0])];
  const ways = [
    () => eraseClassData(students[0]),
    async () => leaveClass(students[0], (await classNotes(students[0]))[0]),
    () => removeStudent(teacher, id, students[0].account$.value, false),
  ];
  for (const leave of ways) {
    await ann.share(id, 'Mugs', 'text');
    expect(await olga.fetched()).toHaveLength(1);
    if (leave === ways[0]) {
      expect(await exportClassData(students[0])).toMatchObject([{ sharedLevels: [{ title: 'Mugs', text: 'text' }] }]);
    }
    await leave();
    expect(await olga.fetched()).toEqual([]);
    if (leave !== ways[2]) await joinClass(students[0], code);
  }
  await expect(ann.refresh()).rejects.toThrow('no longer be in that class');
  expect(await ann.kept()).toEqual([]);
  await olga.share(id, 'Exam', 'hard');
  await emptyClass(teacher, id);
  expect((await inConsole(school, `classes/${id}/shared`)).size).toBe(0);
});

test('a document of format 1 is read beside a newer one, and is kept with no connection', async () => {
  const { school, id, students, code } = await aClass();
  const sample = JSON.parse(readFileSync(new URL('../samples/shared-1.json', import.meta.url), 'utf8')) as Record<
    string,
    Record<string, unknown>
  >;
  await setInConsole(school, `classes/${id}/shared/old`, sample);
  await setInConsole(school, `classes/${id}/shared/new`, { ...sample, format: { integerValue: 2 } });
  const proxy = await aProxy(school);
  const session = await onAnotherPc(students[0], undefined, proxy.school);
  await joinClass(session, code);
  const ann = portOf(session);
  expect(await ann.fetched()).toEqual(['Mugs by Ann Ågren: {"format":1}']);
  proxy.close();
  await expect(ann.refresh()).rejects.toThrow('cannot be reached');
  expect(await ann.kept()).toHaveLength(1);
});
