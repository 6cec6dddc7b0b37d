/** Who is in a class. The flat documents change at every level played, so they are read once and not listened to. */
import { deleteField, doc, getDocs, query, runTransaction, where } from 'firebase/firestore/lite';
import { Subject, combineLatest, concatMap, defer, ignoreElements, map, merge, mergeMap } from 'rxjs';
import { startWith, take, tap, type Observable } from 'rxjs';
import { answered } from '../../errors';
import type { Found } from '../../watch';
import { studentId } from '../documents';
import type { Line } from './line';
import { MOST_IN_A_LIST, inLots, textOf, type Fields } from './reading';

export interface Member {
  uid: string;
  name: string;
  /** Empty until their PC has sent their flat document. */
  email: string;
  emailVerified: boolean;
  /** They have left or been removed, and their work has stayed. */
  left?: boolean;
}

/** In one transaction, which starts again if any of these students' PCs writes meanwhile. */
const MOST_AT_ONCE = 10;

export class People {
  readonly departures$ = new Subject<void>();
  /** Each student's `verified`, by email, as last read or written here. */
  readonly verified = new Map<string, string>();
  /** What the flat documents said, by uid. */
  private readonly known = new Map<string, Member>();
  private readonly learnt$ = new Subject<void>();
  private present = new Set<string>();

  constructor(private readonly line: Line) {}

  /** The members, and those of `senders$`, by uid, who no longer are. `undefined` until Firebase has answered. */
  watch(senders$: Observable<string[]>): Observable<Member[] | undefined> {
    const heard$ = defer(() => {
      const awaited$ = new Subject<string>();
      const asked = new Set<string>();
      const found$ = combineLatest([this.line.watch('members'), senders$]).pipe(
        concatMap(async ([found, senders]) => {
          if (!found) return undefined;
          for (const uid of await this.meet(found, senders, asked)) awaited$.next(uid);
          return { found, senders };
        }),
      );
      const people$ = combineLatest([found$, this.learnt$.pipe(startWith(undefined))]).pipe(
        map(([now]) => now && this.peopleOf(now.found, now.senders)),
      );
      return merge(awaited$.pipe(mergeMap((uid) => this.firstDocumentOf(uid))), people$);
    });
    return this.line.keep(heard$).pipe(startWith(undefined));
  }

  /** Gives each student's `verified` to `amend`, and stores what comes back. One with no flat document is passed over. */
  async amendVerified(emails: string[], amend: (email: string, text: string) => string): Promise<void> {
    for (const lot of inLots(emails, MOST_AT_ONCE)) {
      const writing = runTransaction(this.line.session.connection.db, async (transaction) => {
        const refs = lot.map((email) => doc(this.line.collection('students'), studentId(email)));
        const stored = await Promise.all(refs.map((ref) => transaction.get(ref)));
        return lot.flatMap((email, index): [string, string][] => {
          if (!stored[index].exists()) return [];
          this.learn(stored[index].data() ?? {});
          const before = textOf(stored[index].get('verified'));
          const after = amend(email, before);
          if (after !== before) transaction.update(refs[index], { verified: after || deleteField() });
          return [[email, after]];
        });
      });
      for (const [email, text] of await answered(writing)) this.verified.set(email, text);
    }
  }

  private learn(data: Fields): void {
    const [uid, name, email] = [data.uid, data.name, data.email].map(textOf);
    const [before, emailVerified] = [this.known.get(uid), data.emailVerified === true];
    this.known.set(uid, { uid, name, email, emailVerified });
    this.verified.set(email, textOf(data.verified));
    if (before?.email !== email || before.emailVerified !== emailVerified) this.learnt$.next();
  }

  /** Asks once about each person. Gives the members whose flat documents are still to come. */
  private async meet(found: Found[], senders: string[], asked: Set<string>): Promise<string[]> {
    const opening = asked.size === 0;
    for (const uid of this.changesTo(found.map(({ id }) => id))) asked.delete(uid);
    const strangers = [...new Set([...this.present, ...senders])].filter((uid) => !asked.has(uid));
    for (const uid of strangers) asked.add(uid);
    // One who has only just joined has none yet, so asking would waste a read.
    await this.lookUp(strangers.filter((uid) => !this.known.has(uid) && (opening || !this.present.has(uid))));
    return strangers.filter((uid) => !this.known.has(uid) && this.present.has(uid));
  }

  private async lookUp(uids: string[]): Promise<void> {
    for (const lot of inLots(uids, MOST_IN_A_LIST)) {
      const { docs } = await answered(getDocs(query(this.line.collection('students'), where('uid', 'in', lot))));
      for (const stored of docs) this.learn(stored.data());
    }
  }

  /** A newcomer's PC sends it some moments after joining. */
  private firstDocumentOf(uid: string): Observable<never> {
    return this.line.watch('students', ['uid', '==', uid]).pipe(
      mergeMap((found) => found ?? []),
      take(1),
      tap(({ data }) => this.learn(data)),
      ignoreElements(),
    );
  }

  /** Gives those who have come or gone. A flat document may go with its member, so it is forgotten. */
  private changesTo(uids: string[]): string[] {
    const [before, now] = [this.present, new Set(uids)];
    const gone = [...before].filter((uid) => !now.has(uid));
    for (const uid of gone) {
      this.verified.delete(this.known.get(uid)?.email ?? '');
      this.known.delete(uid);
    }
    this.present = now;
    if (gone.length > 0) this.departures$.next();
    return [...gone, ...uids.filter((uid) => !before.has(uid))];
  }

  private peopleOf(found: Found[], senders: string[]): Member[] {
    const former = senders.flatMap((uid) => (this.present.has(uid) ? [] : (this.known.get(uid) ?? [])));
    const members = found.map(({ id: uid, data }): Member => {
      const { email = '', emailVerified = false } = this.known.get(uid) ?? {};
      return { uid, name: textOf(data.name) || email || uid, email, emailVerified };
    });
    return [...former.map((one) => ({ ...one, name: one.name || one.email, left: true })), ...members];
  }
}
