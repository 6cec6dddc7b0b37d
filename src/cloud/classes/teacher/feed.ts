/**
 * One assignment's attempts, or its answers. Neither can be edited, so what this PC has read stays true unless it is
 * deleted. A later visit listens only for what is newer, and a count, which costs one read, shows whether any has gone.
 */
import { getCount, query, where, type QueryFieldFilterConstraint } from 'firebase/firestore/lite';
import {
  concat,
  concatMap,
  defer,
  exhaustMap,
  filter,
  firstValueFrom,
  merge,
  share,
  startWith,
  switchMap,
  take,
  takeUntil,
  timer,
  type Observable,
} from 'rxjs';
import { answered } from '../../errors';
import { ParcelFault, openParcel } from '../../parcel';
import type { Found } from '../../watch';
import { CLASS_FORMAT } from '../documents';
import type { Line } from './line';
import { hasParcel, millisOf, plainFields, whyUnreadable, type Cache, type Plain } from './reading';

export interface Received {
  id: string;
  /** Milliseconds since 1970, by the server's clock. 0 if the document does not say. */
  at: number;
  fields: Record<string, Plain>;
  /** What its parcel holds, unless there is a `fault`. */
  value?: unknown;
  fault?: string;
}

export interface FeedOptions {
  name: 'attempts' | 'answers';
  assignment: string;
  cache: Cache<Received>;
  /** Something may have been deleted. */
  doubts$: Observable<void>;
  /** Whether a value is safe to store and to pass to a worker. */
  isSafe: (value: unknown) => boolean;
}

/** Real milliseconds in which a document that has been counted also reaches the listener. */
const SETTLE_MS = 1500;

const inWords = (fields: Received['fields']): string => JSON.stringify(fields, Object.keys(fields).sort());

export class Feed {
  /** What this PC holds, and then the class's, again at each change. One that has not changed is the same object. */
  readonly received$: Observable<Received[]>;
  private held = new Map<string, Received>();
  private restoring: Promise<Received[]> | undefined;

  constructor(
    private readonly line: Line,
    private readonly options: FeedOptions,
  ) {
    const live$ = defer(async () => {
      await this.restore();
      return this.cheapestStart();
    }).pipe(switchMap((since) => this.listen(since)));
    const stored$ = defer(() => this.restore());
    this.received$ = merge(stored$, line.keep(live$));
  }

  private restore(): Promise<Received[]> {
    return (this.restoring ??= this.options.cache.all().then(
      ({ papers }) => [...(this.held = papers).values()],
      () => [],
    ));
  }

  private async count(only: QueryFieldFilterConstraint): Promise<number> {
    return (await answered(getCount(query(this.line.collection(this.options.name), only)))).data().count;
  }

  /** With no index, "newer" covers the whole class's assignments, so for an old one it may be more than all of its own. */
  private async cheapestStart(): Promise<number | undefined> {
    if (this.held.size === 0) return undefined;
    const since = [...this.held.values()].reduce((latest, { at }) => Math.max(latest, at), 0);
    const [newer, all] = await Promise.all([
      this.count(where('receivedAt', '>=', new Date(since))),
      this.count(where('assignment', '==', this.options.assignment)),
    ]);
    return newer < all ? since : undefined;
  }

  private listen(since: number | undefined): Observable<Received[] | undefined> {
    const { name, assignment, doubts$ } = this.options;
    const heard$ = this.line
      .watch(name, since === undefined ? ['assignment', '==', assignment] : ['receivedAt', '>=', new Date(since)])
      .pipe(
        concatMap(async (found) => found && this.absorb(found, since)),
        share(),
      );
    if (since === undefined) return heard$;
    const audits$ = doubts$.pipe(
      startWith(undefined),
      exhaustMap(() => this.isWhole()),
    );
    const stale$ = heard$.pipe(
      filter(Boolean),
      take(1),
      switchMap(() => this.line.keep(audits$)),
      filter((whole) => !whole),
    );
    return concat(
      heard$.pipe(takeUntil(stale$)),
      defer(() => this.listen(undefined)),
    );
  }

  private async isWhole(): Promise<boolean> {
    const there = await this.count(where('assignment', '==', this.options.assignment));
    if (there === this.held.size) return true;
    await firstValueFrom(timer(SETTLE_MS));
    return (await this.count(where('assignment', '==', this.options.assignment))) === this.held.size;
  }

  private async absorb(found: Found[], since = 0): Promise<Received[]> {
    const { assignment, cache } = this.options;
    const before = this.held;
    const now = new Map([...before].filter(([, { at }]) => at < since));
    for (const one of found.filter(({ data }) => data.assignment === assignment)) {
      const known = before.get(one.id);
      const same =
        known?.at === (millisOf(one.data.receivedAt) ?? 0) && inWords(known.fields) === inWords(plainFields(one.data));
      now.set(one.id, same ? known : await this.open(one));
    }
    this.held = now;
    // One of another format is read again after an update, which may understand it.
    const added = [...now].filter(([id, one]) => one !== before.get(id) && one.fields.format === CLASS_FORMAT);
    const gone = [...before.keys()].filter((id) => !now.has(id));
    // What is not stored is only read again.
    if (added.length > 0) await cache.put(added).catch(() => undefined);
    if (gone.length > 0) await cache.remove(gone).catch(() => undefined);
    return [...now.values()];
  }

  private async open({ id, data }: Found): Promise<Received> {
    const { line, options } = this;
    const outline = { id, at: millisOf(data.receivedAt) ?? 0, fields: plainFields(data) };
    if (data.format === CLASS_FORMAT && hasParcel(data)) {
      try {
        const value = await openParcel(line.session.connection.db, `${line.collection(options.name).path}/${id}`, data);
        if (options.isSafe(value)) return { ...outline, value };
      } catch (error) {
        if (!(error instanceof ParcelFault)) throw error;
      }
    }
    return { ...outline, fault: whyUnreadable(data, 'It') };
  }
}
