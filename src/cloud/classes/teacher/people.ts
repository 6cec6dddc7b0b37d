/** Who is in a class. The flat documents change at every level played, so they are read once and not listened to. */
import { deleteField, doc, getDocs, query, runTransaction, where, type Query } from 'firebase/firestore/lite';
import { Subject, concatMap, startWith, type Observable } from 'rxjs';
import { answered } from '../../errors';
import type { Found } from '../../watch';
import { studentId } from '../documents';
import type { Line } from './line';
import { MOST_IN_A_LIST, inLots, textOf } from './reading';

export interface Member {
  uid: string;
  name: string;
  /** Empty until their PC has sent their flat document. */
  email: string;
  emailVerified: boolean;
}

/** In one transaction, which starts again if any of these students' PCs writes meanwhile. */
const MOST_AT_ONCE = 10;

export class People {
  /** `undefined` until Firebase has answered. */
  readonly members$: Observable<Member[] | undefined>;
  readonly departures$ = new Subject<void>();
  /** Each student's `verified`, by email, as last read or written here. */
  readonly verified = new Map<string, string>();
  private readonly known = new Map<string, Pick<Member, 'email' | 'emailVerified'>>();
  private present: string[] = [];

  constructor(private readonly line: Line) {
    const heard$ = line.watch('members').pipe(concatMap(async (found) => found && this.membersIn(found)));
    this.members$ = line.keep(heard$).pipe(startWith(undefined));
  }

  /** Gives each student's `verified` to `amend`, and stores what comes back. One with no flat document is passed over. */
  async amendVerified(emails: string[], amend: (email: string, text: string) => string): Promise<void> {
    for (const lot of inLots(emails, MOST_AT_ONCE)) {
      const writing = runTransaction(this.line.session.connection.db, async (transaction) => {
        const refs = lot.map((email) => doc(this.line.collection('students'), studentId(email)));
        const stored = await Promise.all(refs.map((ref) => transaction.get(ref)));
        return lot.flatMap((email, index): [string, string][] => {
          if (!stored[index].exists()) return [];
          const before = textOf(stored[index].get('verified'));
          const after = amend(email, before);
          if (after !== before) transaction.update(refs[index], { verified: after || deleteField() });
          return [[email, after]];
        });
      });
      for (const [email, text] of await answered(writing)) this.verified.set(email, text);
    }
  }

  private async learnFrom(students: Query): Promise<void> {
    for (const stored of (await answered(getDocs(students))).docs) {
      const email = textOf(stored.get('email'));
      this.known.set(textOf(stored.get('uid')), { email, emailVerified: stored.get('emailVerified') === true });
      this.verified.set(email, textOf(stored.get('verified')));
    }
  }

  private async membersIn(found: Found[]): Promise<Member[]> {
    const students = this.line.collection('students');
    const uids = found.map(({ id }) => id);
    const gone = this.present.filter((uid) => !uids.includes(uid));
    for (const uid of gone) {
      this.verified.delete(this.known.get(uid)?.email ?? '');
      this.known.delete(uid);
    }
    const strangers = uids.filter((uid) => !this.known.has(uid));
    for (const lot of inLots(strangers, MOST_IN_A_LIST)) await this.learnFrom(query(students, where('uid', 'in', lot)));
    this.present = uids;
    if (gone.length > 0) this.departures$.next();
    return found.map(({ id: uid, data }) => {
      const { email = '', emailVerified = false } = this.known.get(uid) ?? {};
      return { uid, name: textOf(data.name) || email || uid, email, emailVerified };
    });
  }
}
