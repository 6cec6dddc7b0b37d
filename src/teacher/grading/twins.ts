/** Identical attempts from different students. Each is filed under what it could share, so no two are ever compared. */
import { digestOf, versionOf, type Level } from '../../games/factory/headless';
import type { Student } from '../hand-in/hand-in';
import type { Likeness, MarkedAttempt, Standing } from './standing';

/** Twins named for one attempt. A whole class may share a simple plan. */
const MOST_NAMED = 10;
/** Characters. Shorter answers, such as "The oven was the bottleneck", agree by chance. */
const TELLING_LENGTH = 80;

/** `label` suits a badge; `text` says what it means, and no more than is known. */
export const LIKENESS_WORDS: Record<Likeness, { label: string; text: string; byChance: boolean }> = {
  record: {
    label: 'Same record',
    text: 'This is one run, handed in twice. It was copied, they shared a profile, or one student gave two ids.',
    byChance: false,
  },
  commands: {
    label: 'Same decisions',
    text: 'The same decisions were made at the same milliseconds, which hardly happens by chance.',
    byChance: false,
  },
  answers: { label: 'Same wording', text: 'A long written answer is the same, word for word.', byChance: false },
  plan: {
    label: 'Same plan',
    text: 'The same plan on the same variant. With little to choose, students who work alone often agree.',
    byChance: true,
  },
};

type Trait = [likeness: Likeness, value: string | number | undefined];

/** The fingerprint of the default setup, played with no decisions. Anybody gets that with one press. */
function untouched(level: Level, variant: number | undefined, seed: number): string {
  const { hash, plant } = versionOf(level, variant);
  return digestOf(hash, seed, plant.level.defaultPlan, []);
}

/** Strongest first. */
function traitsOf({ level, check }: MarkedAttempt, usual: string): { likeness: Likeness; key: string }[] {
  const wordings = check.answers.map(({ text }) => text.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ').trim());
  const traits: Trait[] = [
    ['record', check.id === '' ? undefined : check.id],
    ['record', check.ownSeed],
    ['commands', check.timing],
    ...wordings.map((text): Trait => ['answers', text.length < TELLING_LENGTH ? undefined : text]),
    ['plan', check.fingerprint === usual ? undefined : check.fingerprint],
  ];
  return traits.flatMap(([likeness, value]) =>
    value === undefined ? [] : { likeness, key: JSON.stringify([level, likeness, value]) },
  );
}

function firstOthers(students: Set<Student>, self: Student): Student[] {
  const others: Student[] = [];
  for (const student of students) if (student !== self && others.push(student) === MOST_NAMED) break;
  return others;
}

/** Fills in each attempt's `twins`, `twinCount` and `likeness`. `set` and `seed` are the assignment's. */
export function markTwins(standings: Standing[], set: Level[], seed: number): void {
  const usuals = set.map(() => new Map<number | undefined, string>());
  const filed = standings.flatMap(({ student, levels }) =>
    levels.flatMap(({ attempts, variant }, place) => {
      const usual = usuals[place].get(variant) ?? untouched(set[place], variant, seed);
      usuals[place].set(variant, usual);
      return attempts.map((attempt) => ({ student, attempt, traits: traitsOf(attempt, usual) }));
    }),
  );
  const sharing = new Map<string, Set<Student>>();
  for (const { student, traits } of filed) {
    for (const { key } of traits) sharing.set(key, (sharing.get(key) ?? new Set<Student>()).add(student));
  }
  for (const { student, attempt, traits } of filed) {
    for (const { likeness, key } of traits) {
      const students = sharing.get(key);
      if (!students || students.size < 2) continue;
      Object.assign(attempt, { likeness, twins: firstOthers(students, student), twinCount: students.size - 1 });
      break;
    }
  }
}
