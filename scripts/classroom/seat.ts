/** A simulated student at a PC, with the product's own storage, mirror and errands. */
import { deleteApp } from 'firebase/app';
import { activityErrand, sendActivity } from '../../src/cloud/accounts/activity-errand';
import { register, signIn } from '../../src/cloud/accounts/credentials';
import { openSession, type AccountSession } from '../../src/cloud/accounts/open-session';
import { connect } from '../../src/cloud/connection';
import type { Clock } from '../../src/cloud/mirror/clock';
import { mirrorOf } from '../../src/cloud/mirror/mirror';
import { LEAVING, type Rounds } from '../../src/cloud/mirror/rounds';
import type { SchoolSettings } from '../../src/cloud/school-settings';
import { resultOf } from '../../src/games/frenzy/model/records';
import { playOut } from '../../src/games/frenzy/model/score';
import { openShift } from '../../src/games/frenzy/model/shift';
import { recordResult } from '../../src/games/frenzy/ui/keeping';
import type { ProgressPort } from '../../src/kit/ports';
import { randomId } from '../../src/kit/random-id';
import { gameProgress } from '../../src/progress/game-progress';
import { openStore } from '../../src/progress/store';
import { classErrand } from '../../src/teacher/student/class/errand';
import { PASSWORD } from '../../tests/cloud/emulators';
import { playerOf } from '../../tests/games/frenzy/players';
import { aPc } from '../../tests/progress/builders';
import type { Run } from './runs';

export class Seat {
  readonly mirror: Rounds;
  readonly factory: ProgressPort;

  private constructor(
    readonly session: AccountSession,
    private readonly clock: Clock,
  ) {
    const now = (): number => clock.now();
    this.mirror = mirrorOf(session, [activityErrand(session, now), classErrand(session, now)], clock);
    this.factory = gameProgress(session.store, session.profile, 'factory');
  }

  /** With a name, the account is made first. The mirror has not run yet. */
  static async take(
    school: SchoolSettings,
    clock: Clock,
    { email, name }: { email: string; name?: string },
    pc = aPc(),
  ) {
    const connection = connect(school);
    const account = await (name ? register(connection, name, email, PASSWORD) : signIn(connection, email, PASSWORD));
    return new Seat(await openSession(connection, await openStore(pc), account), clock);
  }

  /** As the game does when a level opens. */
  async begin({ level }: Run): Promise<void> {
    await this.factory.saves();
    await this.factory.putLevel(level);
  }

  async finish({ key, attempt }: Run): Promise<void> {
    const { result, score, stars } = attempt.report;
    const outcome = { won: result === 'completed', score, stars };
    await this.factory.finishAttempt({
      id: attempt.id,
      level: key,
      finishedAt: Math.round(this.clock.now()),
      ...outcome,
      data: attempt,
    });
  }

  async playFrenzy(accuracy: number, seed: number): Promise<void> {
    const shift = playOut(openShift(seed, { rooms: 3, timed: false }), playerOf(accuracy, seed));
    await recordResult(gameProgress(this.session.store, this.session.profile, 'frenzy'), randomId(8), resultOf(shift));
  }

  /** As signing out does. */
  async leave(): Promise<void> {
    await this.mirror.run(LEAVING);
    await sendActivity(this.session);
    await this.close();
  }

  /** As closing the tab does: a request on its way may still land, but nobody hears of it. */
  async close(): Promise<void> {
    this.mirror.stop();
    this.session.store.database.close();
    await deleteApp(this.session.connection.app);
  }
}
