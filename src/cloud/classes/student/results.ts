/** A student's results in every game, as plain numbers under names that the Firebase console takes unquoted. */
import { capitalised } from '../../../kit/format';
import { HOMEWORK_KEY, PUBLISHED_KEY, type AttemptRecord } from '../../../kit/ports';
import { hexDigest } from '../documents';

/** The game whose levels are the course. Each of the others is summed up as a whole. */
const COURSE = 'factory';
/** The rules hold the same two figures. */
const MOST_DETAILS = 300;
const LONGEST_STEM = 40;

const HOMEWORK = new RegExp(`^${HOMEWORK_KEY}([\\da-f]{12})-(\\d+)-(.+)$`, 's');
const OWN_FILE = /^file-[\da-f]{16}$/;

export type Played = Omit<AttemptRecord, 'id' | 'data'> & { game: string };

export interface Results {
  totals: { levelsCompleted: number; stars: number };
  /** Such as `coffeeBeansBestScore` and `frenzyStars`. */
  details: Record<string, number>;
  /** Milliseconds since 1970. */
  lastPlayed: number | undefined;
}

/** What a level's key says, if it is played as homework. `variant` is 0 for a level with none. */
export function homeworkIn(key: string): { assignment: string; variant: number; level: string } | undefined {
  const [, assignment, variant, level] = HOMEWORK.exec(key) ?? [];
  return level === undefined ? undefined : { assignment, variant: Number(variant), level };
}

/** "coffee-beans" is `coffeeBeans`. An id that would lose letters gets a tail that keeps it apart from others. */
export function stemOf(id: string): string {
  const plain = id.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const words = plain.match(/[a-z\d]+/g) ?? [];
  const [first, ...rest] = /^[a-z]/.test(words.at(0) ?? '') ? words : ['level', ...words];
  const stem = first + rest.map(capitalised).join('');
  const whole = stem.length <= LONGEST_STEM && words.length > 0 && !/(?![a-z\d])[\p{L}\p{N}]/u.test(plain);
  return whole ? stem : stem.slice(0, LONGEST_STEM - 6) + hexDigest(id).slice(0, 6);
}

function levelOf({ level }: Played): string {
  return homeworkIn(level)?.level ?? (level.startsWith(PUBLISHED_KEY) ? level.slice(PUBLISHED_KEY.length) : level);
}

function grouped(attempts: Played[], nameOf: (attempt: Played) => string): Map<string, Played[]> {
  const groups = new Map<string, Played[]>();
  for (const attempt of attempts) groups.set(nameOf(attempt), [...(groups.get(nameOf(attempt)) ?? []), attempt]);
  return groups;
}

/** `-Infinity` of none. */
function most(values: number[]): number {
  return values.filter(Number.isFinite).reduce((a, b) => Math.max(a, b), -Infinity);
}

/** The best at each level, added up. */
function starsIn(attempts: Played[]): number {
  const levels = [...grouped(attempts, levelOf).values()];
  return levels.reduce((sum, tries) => sum + Math.round(most([0, ...tries.map(({ stars }) => stars)])), 0);
}

function detailsOf(stem: string, attempts: Played[]): [string, number][] {
  const wins = attempts.filter(({ won }) => won);
  const inCourse = attempts[0].game === COURSE;
  // A run that is lost early has had no time to spend, so its score says nothing.
  const best = most((inCourse ? wins : attempts).map(({ score }) => score));
  const fields = {
    BestScore: Math.round(best * 100) / 100,
    Stars: starsIn(attempts),
    Attempts: attempts.length,
    ...(!inCourse && { Wins: wins.length }),
  };
  return Object.entries(fields).flatMap(([name, value]) => (Number.isFinite(value) ? [[stem + name, value]] : []));
}

/** `attempts` are oldest first, and `savedAt` has the time of each unfinished run. */
export function resultsOf(attempts: Played[], savedAt: number[], now: number): Results {
  // A level from the student's own file may be as easy as they like.
  const fair = attempts.filter(({ level }) => !OWN_FILE.test(level));
  const course = fair.filter(({ game }) => game === COURSE);
  const others = fair.filter(({ game }) => game !== COURSE);
  const groups = [...grouped(others, ({ game }) => stemOf(game)), ...grouped(course, (one) => stemOf(levelOf(one)))];
  const latest = most([...attempts.map(({ finishedAt }) => finishedAt), ...savedAt]);
  return {
    totals: { levelsCompleted: new Set(course.filter(({ won }) => won).map(levelOf)).size, stars: starsIn(course) },
    details: Object.fromEntries(groups.flatMap(([stem, group]) => detailsOf(stem, group)).slice(0, MOST_DETAILS)),
    lastPlayed: latest > 0 ? Math.min(latest, now) : undefined,
  };
}
