/** Every student of a class, with the progress that their own PC reports. */
import { combineLatest, map, type Observable } from 'rxjs';
import type { Found } from '../../watch';
import { CLASS_FORMAT } from '../documents';
import type { Line } from './line';
import { millisOf, plainFields, textOf, whyUnreadable } from './reading';

export interface Enrolled {
  /** Unique in the class. */
  key: string;
  uid: string;
  name: string;
  /** Empty until their PC has sent their flat document. */
  email: string;
  member: boolean;
  emailVerified: boolean;
  /** Each number in their flat document, by its field's name. */
  figures: Map<string, number>;
  /** Milliseconds since 1970. */
  lastPlayed: number | undefined;
  verified: string;
  fault: string | undefined;
}

export const TOTALS = ['levelsCompleted', 'stars', 'minutesPlayed'];

function enrolledIn({ id, data }: Found, members: Map<string, Found>): Enrolled {
  const { format, ...fields } = plainFields(data);
  const figures = new Map(
    Object.entries(fields).filter((field): field is [string, number] => typeof field[1] === 'number'),
  );
  const [uid, name, email] = [data.uid, data.name, data.email].map(textOf);
  const whole = format === CLASS_FORMAT && uid && name && email && TOTALS.every((total) => figures.has(total));
  return {
    key: id,
    uid,
    name: name || id,
    email: email || id,
    member: members.has(uid),
    emailVerified: data.emailVerified === true,
    figures,
    lastPlayed: millisOf(data.lastPlayed),
    verified: textOf(data.verified),
    fault: whole ? undefined : whyUnreadable(data, 'Their document'),
  };
}

export function rollOf(students: Found[], members: Found[]): Enrolled[] {
  const byUid = new Map(members.map((member) => [member.id, member]));
  const reported = students.map((found) => enrolledIn(found, byUid));
  for (const { uid } of reported) byUid.delete(uid);
  const silent = [...byUid.values()].map(({ id, data }): Enrolled => {
    const unknown = { email: '', emailVerified: false, lastPlayed: undefined, verified: '', fault: undefined };
    return { ...unknown, key: `/${id}`, uid: id, name: textOf(data.name) || id, member: true, figures: new Map() };
  });
  return [...reported, ...silent];
}

export function watchRoll(line: Line): Observable<Enrolled[]> {
  const both = ['students', 'members'].map((name) => line.keep(line.watch(name)));
  return combineLatest(both).pipe(map(([students, members]) => rollOf(students, members)));
}
