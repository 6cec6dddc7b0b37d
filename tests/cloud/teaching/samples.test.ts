import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { invitationFor } from '../../../src/cloud/classes/student/joining';
import { listClasses } from '../../../src/cloud/classes/teacher/classes';
import { liveDrawers, shelvesOf } from '../../../src/teacher/ui/classes/class-shelves';
import { openDashboard } from '../../../src/teacher/ui/classes/headless';
import { labelsOf, withPart } from '../../../src/teacher/ui/classes/verified-text';
import { aSchool, aUser, setInConsole } from '../emulators';

interface Sample {
  documents: Record<string, Record<string, Record<string, unknown>>>;
  papers: { shelf: string; id: string; data: unknown }[];
}

test('a class of format 1 opens whole, and so do this PC’s copies of it', async () => {
  const { documents, papers } = JSON.parse(
    readFileSync(new URL('samples/class-1.json', import.meta.url), 'utf8'),
  ) as Sample;
  const school = await aSchool();
  const teacher = await aUser(school, 'Olga Ruiz');
  const owner = { stringValue: teacher.account$.value.uid };
  for (const [path, fields] of Object.entries(documents)) {
    await setInConsole(school, path, 'owner' in fields ? { ...fields, owner } : fields);
  }
  const [{ id, name, code }] = await listClasses(teacher);
  expect(await invitationFor(teacher, code!)).toMatchObject({ id, name, teacher: 'Olga Ruiz' });

  const live = await openDashboard(teacher, id, '0123456789ab', {});
  const [{ student, levels }] = (await live.settled()).standings;
  const verified = live.source.people.verified.get(student.email)!;
  await live.close();
  expect(student.name).toBe('Ann Lee');
  expect(levels).toMatchObject([
    { deleted: 1, attempts: [{ number: 1, check: { claimed: { stars: 3 } } }], answers: [{ text: 'The saw.' }, {}] },
  ]);
  const labels = labelsOf([
    ['0123456789ab', 'Renamed'],
    ['ba9876543210', 'Other'],
  ]);
  expect(withPart(verified, labels, 'ba9876543210', undefined)).toBe(verified.replace(/.*?]/, '“Renamed”'));

  const { attempts, answers, posted } = liveDrawers(teacher, id, '0123456789ab');
  const copies = () => Promise.all([attempts.all(), answers.all()]);
  const fresh = await copies();
  for (const paper of papers) await shelvesOf(teacher)(paper.shelf).put([paper]);
  expect(await copies()).toEqual(fresh);
  expect(await posted.get('posted')).toMatchObject({ className: name, assignment: live.book.course.assignment });
});
