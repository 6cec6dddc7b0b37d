import { BehaviorSubject, skip, type Subscription } from 'rxjs';
import { openLocalSession, profileOf } from '../../cloud/accounts/open-session';
import type { Connection } from '../../cloud/connection';
import type { SchoolSettings } from '../../cloud/school-settings';
import type { Account } from '../../cloud/session';
import { openChannel } from '../../kit/tab-channel';
import { GUEST, putKnownProfile, setCurrentProfile, type Profile } from '../../progress/profiles';
import type { Services } from '../services';
import { Markers, type Marker } from './marker';
import { Stay } from './stay';

export interface Farewell {
  kind: 'signed-out';
  profile: string;
  /** Pieces of work. */
  waiting: number;
  /** Why the last try at sending did not finish. */
  problem?: string;
  /** The copy on this PC holds a teacher's hand-ins or drafts, which are never sent. */
  onlyHere: boolean;
}

/** What the status bar has to say, in a dialog. */
export type Notice =
  | { kind: 'signing-out' }
  | Farewell
  | { kind: 'lost' | 'deleted' }
  | { kind: 'adopted'; from: string; what: string }
  | { kind: 'not-adopted'; problem: string };

/** Who is signed in in this tab. While someone is, the player is their profile. */
export class Seat {
  readonly account$ = new BehaviorSubject<Account | undefined>(undefined);
  readonly notice$ = new BehaviorSubject<Notice | undefined>(undefined);
  /** Why the email that follows a registration was not sent. */
  readonly mailProblem$ = new BehaviorSubject('');
  readonly markers: Markers;
  /** Inside a SCORM package. */
  readonly learner?: Profile;
  stay?: Stay;
  private following?: Subscription;
  private parting?: Promise<void>;
  /** Carries the uid of whoever signs out. */
  private readonly tabs?: BroadcastChannel;

  constructor(
    readonly settings: SchoolSettings,
    private readonly services: Pick<Services, 'store' | 'player'>,
  ) {
    const playing = services.player.profile$.value;
    if (playing.knownBy === 'lms') this.learner = playing;
    this.markers = new Markers(settings);
    this.tabs = openChannel(this.markers.key);
    this.tabs?.addEventListener('message', ({ data }) => data === this.account$.value?.uid && void this.lose());
  }

  async resume(): Promise<void> {
    const marker = this.markers.resume(this.learner?.id);
    if (marker) await this.sit(marker);
  }

  /** Frames in one course page share the tab's storage, where a second sign-in would end the first. */
  async joinOtherFrame(): Promise<boolean> {
    const marker = this.stay ? undefined : this.markers.resume(this.learner?.id);
    if (!marker || marker.kept) return false;
    await this.sit(marker);
    return true;
  }

  /** With a `connection` that has just signed in, or without one after a reload. */
  async sit(marker: Marker, connection?: Connection): Promise<void> {
    const { store, player } = this.services;
    const local = await openLocalSession(store, marker.account, connection !== undefined);
    // When the tab closes, the next person must not find themselves as whoever played before the sign-in.
    if (connection && !this.learner) await setCurrentProfile(store, GUEST.id).catch(() => undefined);
    await player.become(profileOf(marker.account), () => {
      this.stay = new Stay(this.settings, this.markers, marker, local, connection);
      this.following = this.stay.lost$.subscribe(() => void this.lose());
      this.following.add(local.account$.pipe(skip(1)).subscribe((account) => this.follow(account)));
      this.account$.next(marker.account);
    });
    // Only to learn whether the sign-in still holds. Whoever needs the session reports its failure.
    this.stay?.session().catch(() => undefined);
  }

  /** Signs the account out of every tab on this PC. Its records stay. */
  async leave(notice: Notice): Promise<void> {
    const uid = this.account$.value?.uid;
    const kept = this.markers.read(true);
    const leaving = this.stand(notice);
    if (kept && kept.account.uid === uid) this.markers.remove(kept);
    if (uid) this.tabs?.postMessage(uid);
    await leaving;
  }

  /** For work whose success ends the sign-in, so that its end is not reported as a loss. */
  async leaveAfter(work: () => Promise<void>, notice: Notice): Promise<void> {
    this.parting = work().then(() => this.leave(notice));
    await this.parting;
  }

  private async lose(): Promise<void> {
    const { stay } = this;
    await this.parting?.catch(() => undefined);
    if (this.stay === stay) await this.stand({ kind: 'lost' });
  }

  private async stand(notice: Notice): Promise<void> {
    const { stay } = this;
    if (!stay) return;
    this.stay = undefined;
    this.following?.unsubscribe();
    stay.end();
    await this.services.player.become(this.learner ?? GUEST, () => {
      this.account$.next(undefined);
      this.mailProblem$.next('');
      this.notice$.next(notice);
    });
  }

  private follow(account: Account): void {
    const { store, player } = this.services;
    if (account.name !== player.profile$.value.name) {
      player.profile$.next(profileOf(account));
      putKnownProfile(store, profileOf(account)).catch(() => undefined);
    }
    this.account$.next(account);
  }
}
