import { Subject } from 'rxjs';
import type { AttemptRecord, SaveRecord, StoredLevel } from '../kit/ports';
import type { Address, Owner } from './database';

interface Records {
  save: SaveRecord;
  attempt: AttemptRecord;
  level: StoredLevel;
}

export interface Holding<Kind extends keyof Records = keyof Records> extends Owner {
  kind: Kind;
  /** A save's level, an attempt's id or a level's hash. */
  name: string;
  record: Records[Kind];
  /** Why storage refused it. Missing while the write is under way. */
  problem?: string;
  /** It has reached the cloud all the same. */
  sent?: boolean;
  /** Of an attempt: no later save has been stored, so the level's save is still this run's. */
  spendsSave?: boolean;
}

/** Work that storage would not take, which lasts as long as the page. */
export class Held {
  readonly changed$ = new Subject<void>();
  private holdings: Holding[] = [];
  /** By profile and address, why a change that is not held was refused. */
  private readonly losses = new Map<string, { profile: string; problem: string }>();

  of(profile: string): Holding[] {
    return this.holdings.filter((holding) => holding.profile === profile);
  }

  /** Why some of the profile's work is not saved. */
  problemOf(profile: string): string | undefined {
    return [...this.holdings, ...this.losses.values()].find((one) => one.profile === profile && one.problem)?.problem;
  }

  /** Those that storage has refused, and that have not reached the cloud. */
  unsentAttempts(profile: string): Holding[] {
    return this.list('attempt', profile).filter(({ problem, sent }) => problem !== undefined && !sent);
  }

  list<Kind extends keyof Records>(kind: Kind, profile: string, game?: string): Holding<Kind>[] {
    return this.of(profile).filter((one): one is Holding<Kind> => one.kind === kind && one.game === (game ?? one.game));
  }

  /** It takes the place of any other of its name. */
  hold(holding: Holding): void {
    const { kind, profile, game, name } = holding;
    const earlier = this.list(kind, profile, game).find((other) => other.name === name);
    this.holdings = [...this.holdings.filter((other) => other !== earlier), holding];
    // Work is not saved until a write succeeds, however often it is tried.
    holding.problem ??= earlier?.problem;
  }

  fail(holding: Holding, problem: string): void {
    holding.problem = problem;
    this.changed$.next();
  }

  /** Of a write of answers, papers or settings. `problem` is `undefined` if it was kept. */
  noteOutcome(profile: string, addresses: Address[], problem?: string): void {
    for (const address of addresses.filter(([kind]) => ['amendment', 'paper', 'settings'].includes(kind))) {
      const key = JSON.stringify([profile, address]);
      if (problem === undefined) this.losses.delete(key);
      else this.losses.set(key, { profile, problem });
    }
    this.changed$.next();
  }

  release(released: Holding[]): void {
    this.holdings = this.holdings.filter((holding) => !released.includes(holding));
    this.changed$.next();
  }

  forget(profile: string): void {
    for (const [key, loss] of this.losses) if (loss.profile === profile) this.losses.delete(key);
    this.release(this.of(profile));
  }
}
