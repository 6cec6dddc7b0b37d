/** A level being designed. Every change goes through here, and one that would not fit is refused with its reason. */
import { BehaviorSubject } from 'rxjs';
import type { Drawer } from '../../../kit/drafts/drawer';
import { createHistory, type Editing, type History } from '../../../kit/drafts/history';
import { figure } from '../../../kit/format';
import type { Point } from '../../../kit/iso';
import { clashOf, placingFaults } from '../model/faults';
import { MOST, nameOf, planOf, sameThing, type Level, type Thing } from '../model/level';
import type { StoredDraft } from '../model/records';
import { nextThing, pressed, withGateIn, withPlan, without, type Plan, type Tool } from './pieces';

export type Pastures = Drawer<StoredDraft, Board>;

export interface News {
  words: string;
  refused: boolean;
  /** What was in the way. */
  culprit?: Thing;
}

/** Metres between the places that are tried for a thing that is added without a pointer. */
const SEARCH = 1.5;

export class Board implements Editing<Level> {
  readonly history: History<Level, Thing>;
  readonly draft$: BehaviorSubject<Level>;
  readonly change: Editing<Level>['change'];
  /** What became of the last change. */
  readonly news$ = new BehaviorSubject<News | undefined>(undefined);
  /** Counted from 0. It outlasts a test play. */
  readonly step$ = new BehaviorSubject(0);

  constructor(first: Level) {
    this.history = createHistory<Level, Thing>(first, {
      exists: (level, { list, index }) => list === 'dog' || index < level[list].length,
      same: sameThing,
    });
    this.draft$ = this.history.draft$;
    this.change = (...given) => this.history.change(...given);
    this.draft$.subscribe(() => this.news$.next(undefined));
  }

  get level(): Level {
    return this.draft$.value;
  }

  refuse(words: string, culprit?: Thing): false {
    this.news$.next({ words, refused: true, culprit });
    return false;
  }

  /** `verb` is such as "Move". Changes in a row with one `mergeKey` are undone together. */
  put(verb: string, thing: Thing, plan: Plan, mergeKey?: string): boolean {
    if (JSON.stringify(plan) === JSON.stringify(planOf(this.level, thing))) return true;
    if (thing.list !== 'dog' && thing.index >= MOST[thing.list]) {
      return this.refuse(`A level holds at most ${figure(MOST[thing.list])} ${thing.list}.`);
    }
    const next = withPlan(this.level, thing, plan);
    const [name, clash] = [nameOf(next, thing), clashOf(next, thing)];
    if (clash === 'edge') return this.refuse(`Not done: ${name} would be outside the pasture.`);
    if (clash) return this.refuse(`Not done: ${name} would overlap ${nameOf(next, clash)}.`, clash);
    this.change(`${verb} ${name}`, () => next, mergeKey);
    this.history.select(thing);
    this.news$.next({
      words: `${verb} ${name}: ${figure(plan.x)} m across, ${figure(plan.y)} m down.`,
      refused: false,
    });
    return true;
  }

  add(plan: Plan): boolean {
    return this.put('Add', nextThing(this.level, plan), plan);
  }

  /** In the nearest free place. */
  addNear(tool: Tool, middle: Point): boolean {
    const { level } = this;
    const places: Point[] = [];
    for (let x = 1; x < level.pasture.width; x += SEARCH)
      for (let y = 1; y < level.pasture.height; y += SEARCH) places.push({ x, y });
    const away = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
    for (const place of places.sort((a, b) => away(a) - away(b))) {
      const plan = pressed(tool, level, place);
      const thing = nextThing(level, plan);
      if (!clashOf(withPlan(level, thing, plan), thing)) return this.add(plan);
    }
    return this.refuse('There is no room for one. Make the pasture larger, or delete something.');
  }

  cutGate(fence: Thing, at: Point): void {
    const next = withGateIn(this.level, fence.index, at);
    if (next.features.length > MOST.features)
      return void this.refuse(`A level holds at most ${MOST.features} features.`);
    this.change(`Set a gate in ${nameOf(this.level, fence)}`, () => next);
    this.history.select({ list: 'features', index: next.features.length - 1 });
  }

  remove(thing: Thing): void {
    if (thing.list === 'dog') return void this.refuse('A level needs its dog.');
    const name = nameOf(this.level, thing);
    this.change(`Delete ${name}`, (level) => without(level, thing));
    this.history.select(undefined);
    this.news$.next({ words: `Deleted ${name}.`, refused: false });
  }

  resize(pasture: Level['pasture']): boolean {
    const next = { ...this.level, pasture };
    const grows = pasture.width >= this.level.pasture.width && pasture.height >= this.level.pasture.height;
    const culprit = grows
      ? undefined
      : [...placingFaults(next)].find((fault) => clashOf(next, fault.culprit!) === 'edge')?.culprit;
    if (culprit)
      return this.refuse(`Not done: ${nameOf(next, culprit)} would be outside the pasture. Move it first.`, culprit);
    this.change('Resize the pasture', () => next);
    return true;
  }
}
