/** Tells an activity that is only waiting from one that will never start unless the player acts. */
import { obstacleOf } from '../model/dispatcher';
import type { Obstacle } from '../model/obstacle';
import type { Activity } from '../model/plant';
import type { Factory } from '../model/state';
import { binFilledBy, binsEmptiedBy } from './flows';

export interface Standing {
  activity: Activity;
  /** Instances under way. */
  running: number;
  /** Why another cannot start. */
  obstacle: Obstacle | undefined;
  /** The activities that could clear the obstacle. */
  waitsFor: Standing[];
  /** Nothing that is moving will ever clear its obstacle. */
  stuck: boolean;
  /** Stuck in a circle of activities that wait for each other. */
  deadlocked: boolean;
}

function couldClear(obstacle: Obstacle, other: Activity): boolean {
  if (obstacle.kind === 'no-cash') return other.kind === 'shipping';
  if (obstacle.kind === 'no-card') return other === obstacle.freedBy;
  if (obstacle.kind === 'no-stock') return binFilledBy(other) === obstacle.bin;
  if (obstacle.kind === 'no-order' || !('bin' in obstacle)) return false;
  const { bin } = obstacle;
  const sharesSlots = obstacle.kind === 'no-room' && bin.station.spec.kind === 'storage';
  return binsEmptiedBy(other).some((emptied) => (sharesSlots ? emptied.station === bin.station : emptied === bin));
}

/** Busy people, machines and bays come free, and customers turn up, with no help from any activity. */
function clearsByItself({ agenda }: Factory, { activity, obstacle, running }: Standing): boolean {
  if (running > 0 || !obstacle) return true;
  if (obstacle.kind === 'no-asset') return agenda.fleets[obstacle.type.index].some((asset) => !asset.leaving);
  if (obstacle.kind === 'no-worker') return agenda.crews[activity.index].some((worker) => !worker.leaving);
  return obstacle.kind === 'no-order' || obstacle.kind === 'no-bay';
}

/** The largest part of `members` in which every one passes `stays`. */
function whittle(members: Standing[], stays: (member: Standing, rest: Set<Standing>) => boolean): Set<Standing> {
  const rest = new Set(members);
  for (let size = -1; size !== rest.size;) {
    size = rest.size;
    for (const member of rest) if (!stays(member, rest)) rest.delete(member);
  }
  return rest;
}

function waitsForItself(start: Standing): boolean {
  const seen = new Set(start.waitsFor);
  for (const standing of seen) for (const next of standing.waitsFor) seen.add(next);
  return seen.has(start);
}

/** Where each activity stands, in the plant's order. */
export function standingsOf(factory: Factory): Standing[] {
  const standings = factory.plant.activities.map((activity): Standing => ({
    activity,
    running: factory.state.activities[activity.index].running,
    obstacle: obstacleOf(factory, activity),
    waitsFor: [],
    stuck: false,
    deadlocked: false,
  }));
  for (const standing of standings) {
    const { obstacle } = standing;
    if (obstacle) standing.waitsFor = standings.filter((other) => couldClear(obstacle, other.activity));
  }
  const waiting = standings.filter((standing) => !clearsByItself(factory, standing));
  for (const standing of whittle(waiting, ({ waitsFor }, rest) => waitsFor.every((other) => rest.has(other)))) {
    standing.stuck = true;
    standing.deadlocked = waitsForItself(standing);
  }
  return standings;
}

/** Whether every instance under way is waiting for a repair. */
export function isBrokenDown({ state }: Factory, { activity, running }: Standing): boolean {
  return running > 0 && state.calendar.every((job) => job.activity !== activity.index || job.suspended);
}

/** Follows what an activity waits for, to the first one that is under way, waits for no other, or is deadlocked. */
export function rootOf(start: Standing): Standing {
  const chain = new Set([start]);
  let last = start;
  for (const standing of chain) {
    last = standing;
    if (standing.running > 0 || standing.deadlocked) break;
    const next = standing.waitsFor.find(({ obstacle }) => obstacle?.kind !== 'off') ?? standing.waitsFor.at(0);
    if (next) chain.add(next);
  }
  return last;
}
