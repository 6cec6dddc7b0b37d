import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Assignment } from '../../../src/teacher/assignment/assignment';
import { checkAssignment, readAssignment } from '../../../src/teacher/assignment/assignment-file';
import { FAIR_SEEDS } from '../../../src/teacher/assignment/fair-seeds';
import { labCautions, luckCautions } from '../../../src/teacher/ui/setting/cautions';
import { consequencesOf } from '../../../src/teacher/ui/setting/consequences';
import { assignmentOf, blankDraft, draftOf, faultsOf, newIdentity } from '../../../src/teacher/ui/setting/draft';
import { linkTo } from '../../../src/teacher/ui/setting/link';
import { differences, taking, theirsAlone, wouldUndo } from '../../../src/teacher/ui/setting/rivals';
import { DUE, LEVEL_TEXTS, anAssignment, builtIn } from '../builders';

const SET = anAssignment({ attemptLimit: 3 });

test('a form that shows no fault makes an assignment that can be read back', () => {
  const typed = fc.constantFrom(
    '',
    ' ',
    '0',
    '7',
    '7,5',
    '.5',
    '8.25',
    '10',
    '100',
    '1000',
    '1001',
    '1,000',
    '-1',
    '1e1',
  );
  const due = fc.constantFrom('', '0027-01-01T10:00', '2027-03-28T01:30', '9999-12-30T23:59');
  const changes = fc.record({ due, attemptLimit: typed, twoStars: typed, answer: typed }, { requiredKeys: [] });
  let made = 0;
  fc.assert(
    fc.property(changes, (some) => {
      const draft = { ...blankDraft(DUE), title: 'Week 3', levels: SET.levels, ...some };
      if (Object.keys(faultsOf(draft)).length > 0) return;
      const assignment = assignmentOf(draft, newIdentity([]));
      expect(checkAssignment(assignment)).toEqual(assignment);
      made++;
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(made).toBeGreaterThan(10);
});

test('every field of the form belongs to a setting that is compared', () => {
  const draft = draftOf(SET);
  for (const field of Object.keys(draft)) expect(differences(draft, { ...draft, [field]: '?' })).toHaveLength(1);
});

test('of two edits, each keeps what it alone changed, and a draft of unknown origin is always compared', () => {
  const from = draftOf(SET);
  const mine = { ...from, title: 'Mine', instructions: 'Read it.' };
  const theirs = { ...from, title: 'Theirs', attemptLimit: '9' };
  expect(taking(theirsAlone(mine, theirs, from), theirs, mine)).toEqual({ ...mine, attemptLimit: '9' });
  expect([wouldUndo(mine, theirs, from), wouldUndo(mine, from, from), wouldUndo(mine, from, undefined)]).toEqual([
    true,
    false,
    true,
  ]);
});

test('work due at 23:59 is on time to the end of that minute, and an untouched form changes nothing', () => {
  const { due } = assignmentOf({ ...draftOf(SET), due: '2040-03-02T23:59' }, SET);
  expect(due + 1).toBe(new Date(2040, 2, 3).getTime());
  const same = assignmentOf(draftOf(SET), SET);
  expect({ ...same, revisedAt: SET.revisedAt }).toEqual(SET);
  expect(consequencesOf(SET, { ...same, title: 'Renamed', labOpen: false, attemptLimit: null })).toEqual([]);
});

test.each<[Partial<Assignment>, RegExp]>([
  [{ levels: builtIn('desk-lamps') }, /Coffee beans stops counting.*no points for Desk lamps/],
  [{ levels: [{ ...SET.levels[0], text: '{}' }] }, /earlier Coffee beans show as played under other rules/],
  [{ due: DUE - 1 }, /become late/],
  [{ attemptLimit: 2 }, /past the new limit/],
  [{ grading: { ...SET.grading, answer: 1 } }, /not scaled/],
])('an edit is warned of: %#', (change, warning) => {
  expect(consequencesOf(SET, { ...SET, ...change }).join(' ')).toMatch(warning);
});

test('a link keeps the site’s folder, drops its query, and says when it will not travel', () => {
  const hosted = linkTo(SET, 'https://school.example/om/?session=secret#/teacher');
  expect(hosted).toEqual({
    url: expect.stringMatching(/^https:..school.example.om.#.homework/),
    local: false,
    long: false,
  });
  const onDisk = linkTo(SET, 'file:///C:/Users/pat/index.html#/teacher');
  expect([onDisk.local, onDisk.url.includes('Users'), readAssignment(onDisk.url)]).toEqual([true, false, SET]);
  expect(['0.0.0.0', '10.0.0.7'].map((host) => linkTo(SET, `http://${host}:5173/`).local)).toEqual([true, false]);
  const own = anAssignment({ levels: [{ ...SET.levels[0], text: LEVEL_TEXTS['coffee-beans'] }] });
  expect(linkTo(own, 'http://localhost:4173/')).toMatchObject({ local: true, long: true });
});

test('new assignments use up the fair seeds before any repeats, and a copy never has its source’s', () => {
  const made: Assignment[] = [];
  while (made.length < FAIR_SEEDS.length) made.push({ ...SET, ...newIdentity(made) });
  expect(new Set(made.map(({ seed }) => seed))).toEqual(new Set(FAIR_SEEDS));
  const [source, ...rest] = made;
  expect(newIdentity([source, ...rest, ...rest], source).seed).not.toBe(source.seed);
});

test('on the played run, the form names each level whose luck is unchecked', () => {
  const own = { id: 'coffee-beans', title: 'My beans', text: LEVEL_TEXTS['coffee-beans'] };
  const levels = [...builtIn('frying-pans'), own, { id: 'kites', title: 'Kites' }];
  const set = anAssignment({ levels, seed: FAIR_SEEDS[0], grading: { basis: 'run' } });
  expect(luckCautions(set)).toEqual([expect.stringMatching(/checked on My beans and Kites\..*opening plan/)]);
  expect(luckCautions({ ...set, seed: 926_926_678 })[0]).toContain('on Frying pans, My beans and Kites.');
  expect(luckCautions({ ...set, levels: builtIn('frying-pans') })).toEqual([]);
  expect(luckCautions({ ...set, grading: { ...set.grading, basis: 'plan' } })).toEqual([]);
});

test('a closed lab is warned of where a written question needs it', () => {
  const questions = ['Sweep it in the lab.', 'What does labour cost?'];
  const level: { lesson: object } = JSON.parse(LEVEL_TEXTS['coffee-beans']);
  const text = JSON.stringify({ ...level, lesson: { ...level.lesson, questions } });
  const set = anAssignment({
    levels: [
      { id: 'coffee-beans', title: 'Mine', text },
      { id: 'kites', title: 'Kites' },
    ],
  });
  expect(labCautions({ ...set, labOpen: false })).toEqual([
    expect.stringContaining('Mine asks: “Sweep it in the lab.”'),
  ]);
  expect(labCautions({ ...set, labOpen: true })).toEqual([]);
});
