/** Figures and times as teachers type them. Stricter than an estimate, where any word may follow the number. */
import { readTyped, type Typed } from '../../ui/estimates/typed-number';

export const MINUTES_IN = { seconds: 1 / 60, minutes: 1, hours: 60, days: 24 * 60, weeks: 7 * 24 * 60 };
export type TimeUnit = keyof typeof MINUTES_IN;

const SPELLINGS: Record<TimeUnit, RegExp> = {
  seconds: /^(s|secs?|seconds?)$/,
  minutes: /^(m|mins?|minutes?)$/,
  hours: /^(h|hrs?|hours?)$/,
  days: /^(d|days?)$/,
  weeks: /^(w|wks?|weeks?)$/,
};

export function timeUnitOf(word: string): TimeUnit | undefined {
  return (Object.keys(SPELLINGS) as TimeUnit[]).find((unit) => SPELLINGS[unit].test(word));
}

/** Without the dust that multiplying leaves in the last digits. */
export function tidied(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(12));
}

/** Characters. Anything longer is no figure, and would be slow to pick apart. */
const LONGEST = 60;
const NO_NUMBER = { problem: 'Type one number, such as 1200 or 12.5.' };

/** A blank is `null`. The only word allowed after the number is its unit, so that "1o" is not taken for 1. */
export function readFigure(text: string, unit: string): Typed {
  if (text.length > LONGEST) return NO_NUMBER;
  const bare = text.replace(/\p{Sc}/gu, '').trim();
  const [, number = '', word = ''] = /^(.*?)\s*([\p{L}%][^\d]*)?$/su.exec(bare) ?? [];
  const isUnit = word === '' || [word, `${word}s`].some((each) => each.toLowerCase() === unit.toLowerCase());
  if (text.trim() !== '' && (!isUnit || number === '')) return NO_NUMBER;
  return readTyped(number, '');
}

/** "90", "1.5 h", "2 days 4 hours" or "1:30", in minutes. A bare number counts in `unit`. */
export function readMinutes(text: string, unit: TimeUnit = 'minutes', read: typeof readFigure = readFigure): Typed {
  const plain = text.trim().toLowerCase();
  const clock = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/.exec(plain);
  if (clock) return { value: tidied(60 * Number(clock[1]) + Number(clock[2]) + Number(clock[3] ?? 0) / 60) };
  const bare = read(plain, '');
  if (bare.value === null) return bare;
  if (bare.value !== undefined) return { value: tidied(bare.value * MINUTES_IN[unit]) };
  if (plain.length > LONGEST || /^[\d.,]+$/.test(plain)) return bare;
  const pieces = [...plain.matchAll(/(\d[\d.,]*|[.,]\d+)\s*([a-z]+)[.,]?\s*/gy)];
  const minutes = pieces.map(([, number, word]) => {
    const named = timeUnitOf(word);
    return named ? (read(number, '').value ?? NaN) * MINUTES_IN[named] : NaN;
  });
  const total = minutes.reduce((sum, each) => sum + each, 0);
  if (pieces.map(([piece]) => piece).join('') === plain && Number.isFinite(total)) return { value: tidied(total) };
  return { problem: 'Type a time, such as 90 min, 1.5 h or 2 days.' };
}
