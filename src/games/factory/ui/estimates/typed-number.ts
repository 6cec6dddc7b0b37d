/** A number as a student types it: "1,200", "12,5", "$40", "85 %", "36 sacks". */
export type Typed = { value: number | null; problem?: undefined } | { value?: undefined; problem: string };

const SHAPE = /^(?:[~≈=]|about|approx\.?)? ?(-?) ?[$€£]? ?(-?)([.,]?\d(?:[\d.,' ]*\d)?)[.,]?(e[-+]?\d+)? ?(.*)$/;
const MULTIPLIER = /^(k|thousand|million|hundred|dozen)\b/;

/** Units that are easily mixed up, each with the ways of writing it. */
const UNITS = {
  seconds: /^(s|secs?|seconds?)\b/,
  minutes: /^(m|mins?|minutes?)\b/,
  hours: /^(h|hrs?|hours?)\b/,
  days: /^(d|days?)\b/,
  weeks: /^(w|wks?|weeks?)\b/,
  'per cent': /^(%|per ?cent\b)/,
};

function unitIn(text: string): string | undefined {
  return Object.entries(UNITS).find(([, pattern]) => pattern.test(text))?.[0];
}

/** With a point for the decimal mark and no grouping, or `undefined` if the marks make no number. */
function plainDigits(digits: string): string | undefined {
  if (/^\d*\.?\d+$/.test(digits)) return digits;
  const grouped = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  if (grouped) return `${grouped[1].replaceAll(grouped[2], '')}.${grouped[3] ?? 0}`;
  return /^\d*,\d+$/.test(digits) ? digits.replace(',', '.') : undefined;
}

/** A blank is `null`. As everywhere in the game, "1,200" is twelve hundred. `unit` is the one that was asked for. */
export function readTyped(typed: string, unit: string): Typed {
  // A raised or a fraction's digit would otherwise join the number before it.
  if (/\p{No}/u.test(typed)) return { problem: 'Type it as a decimal number, such as 12.5.' };
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
  if (text === '') return { value: null };
  const [, minus, laterMinus, digits, exponent = '', rest = ''] = SHAPE.exec(text) ?? [];
  const plain = digits === undefined ? undefined : plainDigits(digits);
  const value = Number(`${minus}${laterMinus}${plain}${exponent}`);
  const asked = unit.toLowerCase();
  if (!Number.isFinite(value) || (rest !== asked && /\d/.test(rest))) {
    return { problem: 'Type one number, such as 1200 or 12.5.' };
  }
  // Nobody ends three decimals with a zero, but much of the world groups thousands with a point.
  if (/^[1-9]\d{0,2}\.\d\d0$/.test(digits)) {
    return { problem: `${digits} could be ${Number(digits)} or ${digits.replace('.', '')}. Type one of those.` };
  }
  if (rest !== asked && MULTIPLIER.test(rest)) return { problem: 'Write the number out in full, such as 1200.' };
  const [given, wanted] = [unitIn(rest), unitIn(asked)];
  if (given !== undefined && given !== wanted) {
    return { problem: `Give it ${unit === '' ? 'as a plain number' : `in ${unit}`}, not in ${given}.` };
  }
  return { value };
}
