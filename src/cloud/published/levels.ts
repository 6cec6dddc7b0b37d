/** Levels that a school's administrators publish to everyone who opens its site, in `levels/<game>_<name>`. */
import { collection, doc, getDoc, getDocs, limit, orderBy, query, startAfter } from 'firebase/firestore/lite';
import { Timestamp, serverTimestamp, writeBatch, type Firestore } from 'firebase/firestore/lite';
import { answered } from '../errors';
import { ParcelFault, openParcel, partsOf, patienceFor, setParcel, wrap, type ParcelFields } from '../parcel';
import type { Session } from '../session';

export const PUBLISHED_FORMAT = 1;
/** The most that the rules let one query have. */
const PAGE = 50;

/** A server's time, exactly. */
export type Cursor = [seconds: number, nanoseconds: number];

export interface Listing {
  game: string;
  /** Letters, digits and dashes. Publishing under it again replaces the level. */
  name: string;
  title: string;
}

export interface Published extends Listing {
  /** `undefined` once withdrawn. Empty if it cannot be read. */
  text: string | undefined;
  at: Cursor;
  /** Made by a later release, which may yet be able to read it. */
  newer: boolean;
}

interface LevelDocument extends ParcelFields {
  format: number;
  title: string;
  publishedAt: Timestamp;
  withdrawn: boolean;
}

async function opened(db: Firestore, id: string, fields: LevelDocument): Promise<Published> {
  const { format, title, publishedAt, withdrawn } = fields;
  const [game, name = ''] = id.split('_');
  const newer = format > PUBLISHED_FORMAT;
  const listing = { game, name, title, newer, at: [publishedAt.seconds, publishedAt.nanoseconds] as Cursor };
  if (withdrawn) return { ...listing, text: undefined };
  const text = newer ? '' : await openParcel(db, `levels/${id}`, fields).catch(() => '');
  return { ...listing, text: typeof text === 'string' ? text : '' };
}

/** Oldest first. With nothing new, it costs one read. */
export async function publishedSince(db: Firestore, cursor: Cursor = [0, 0]): Promise<Published[]> {
  const later = query(
    collection(db, 'levels'),
    orderBy('publishedAt'),
    startAfter(new Timestamp(...cursor)),
    limit(PAGE),
  );
  const { docs } = await answered(getDocs(later));
  // A document typed into the console may have any shape.
  const dated = docs.filter((found) => found.get('publishedAt') instanceof Timestamp);
  const page = await Promise.all(dated.map((found) => opened(db, found.id, found.data() as LevelDocument)));
  return page.length < PAGE ? page : [...page, ...(await publishedSince(db, page[PAGE - 1].at))];
}

export async function isAdministrator({ connection: { db }, account$ }: Session): Promise<boolean> {
  const { email } = account$.value;
  return !email.includes('/') && (await answered(getDoc(doc(db, 'admins', email)))).exists();
}

/** With no text it is withdrawn. The document stays, since that is how each PC hears of it. */
export async function publish(db: Firestore, { game, name, title }: Listing, text: string | undefined): Promise<void> {
  const parcel = wrap(text ?? '');
  if (partsOf(parcel) > 0) throw new ParcelFault('This level is over the limit of 900 kB once compressed.');
  const fields = { game, title: title.slice(0, 200), publishedAt: serverTimestamp(), withdrawn: text === undefined };
  const batch = writeBatch(db);
  setParcel(batch, doc(db, 'levels', `${game}_${name}`), { format: PUBLISHED_FORMAT, ...fields }, parcel);
  await answered(batch.commit(), patienceFor(parcel));
}
