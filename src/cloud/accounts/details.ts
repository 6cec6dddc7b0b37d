/** What a person says about themselves. It needs none of Firebase's code. */

export interface Details {
  name: string;
  lastName: string;
  gender: string;
  status: string;
  degree: string;
  country: string;
}

/** In characters, as `firebase/firestore.rules` bounds them. */
export const LONGEST: Record<keyof Details, number> = {
  name: 60,
  lastName: 40,
  gender: 40,
  status: 40,
  degree: 80,
  country: 60,
};
export const LONGEST_FULL_NAME = 100;

export const DETAIL_LABELS: Record<keyof Details, string> = {
  name: 'Name',
  lastName: 'Last name',
  gender: 'Gender',
  status: 'Status',
  degree: 'Degree',
  country: 'Country',
};

const FIELDS = Object.keys(LONGEST) as (keyof Details)[];

function oneLine(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Leaves no half of a character at the end. */
export function clipped(text: string, longest: number): string {
  return oneLine(text)
    .slice(0, longest)
    .replace(/\p{Cs}/gu, '');
}

/** From a stored document: a damaged field is empty. */
export function readDetails(stored: Partial<Record<keyof Details, unknown>>): Details {
  const entries = FIELDS.map((field) => {
    const value = stored[field];
    return [field, typeof value === 'string' ? clipped(value, LONGEST[field]) : ''];
  });
  return Object.fromEntries(entries) as Details;
}

/** From a form. Throws, naming the field at fault. */
export function acceptDetails(typed: Partial<Details>): Details {
  const tooLong = FIELDS.find((field) => oneLine(typed[field] ?? '').length > LONGEST[field]);
  if (tooLong) throw new Error(`“${DETAIL_LABELS[tooLong]}” can have at most ${LONGEST[tooLong]} characters.`);
  const details = readDetails(typed);
  if (details.name.replace(/\p{Cf}/gu, '').trim() === '') throw new Error('Type your name.');
  return details;
}

/** What the teacher and classmates see. Someone who gave their whole name first does not get its end twice. */
export function fullName({ name, lastName }: Pick<Details, 'name' | 'lastName'>): string {
  const included = name.toLowerCase().endsWith(` ${lastName.toLowerCase()}`);
  return clipped(included ? name : `${name} ${lastName}`, LONGEST_FULL_NAME);
}
