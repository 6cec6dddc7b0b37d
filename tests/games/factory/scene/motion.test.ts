import { describe, expect, test } from 'vitest';
import type { Point } from '../../../../src/kit/iso';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { advanceTo } from '../../../../src/games/factory/model/run';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { middleOf } from '../../../../src/games/factory/scene/layout/frame';
import type { Site } from '../../../../src/games/factory/scene/layout/site';
import { Motion } from '../../../../src/games/factory/scene/motion/motion';
import { unitsAboard } from '../../../../src/games/factory/scene/motion/roster';
import { distanceBetween } from '../../../../src/games/factory/scene/motion/trip';
import { remoteness } from '../../../../src/games/factory/scene/motion/yard';
import { CAMPAIGN, CASES, caseSite } from './sites';

/** A frame at normal speed. */
const FRAME_MS = 1000;

function open(site: Site): Motion {
  const factory = openFactory(site.plant, site.plant.level.defaultPlan, 1);
  const motion = new Motion(site, factory);
  factory.onEvent = (event) => motion.yard.notice(event);
  motion.update();
  return motion;
}

function watch(motion: Motion, minutes: number, frameMs: number, look: () => void = () => undefined): void {
  const { factory } = motion;
  while (factory.state.now < minutes * MINUTE && !factory.state.result) {
    advanceTo(factory, Math.min(minutes * MINUTE, factory.state.now + frameMs));
    motion.update();
    look();
  }
}

function actors({ crew, fleet }: Motion): Point[] {
  return [...crew.people, ...fleet.units].filter((actor) => actor !== undefined);
}

describe.each(CAMPAIGN)('%s', (_, site) => {
  test('at the start, everyone and everything has a place of their own', () => {
    const all = actors(open(site));
    for (const actor of all) expect(all.filter((other) => distanceBetween(actor, other) < 0.9)).toEqual([actor]);
  });

  test('nobody jumps between two frames', () => {
    const motion = open(site);
    let before = actors(motion).map(({ x, y }) => ({ x, y }));
    let longest = 0;
    watch(motion, 400, FRAME_MS, () => {
      const after = actors(motion).map(({ x, y }) => ({ x, y }));
      longest = Math.max(longest, ...after.map((actor, index) => distanceBetween(actor, before[index])));
      before = after;
    });
    // A forklift's seat swings by an eighth of a turn at a time.
    expect(longest).toBeLessThan(1);
  });

  test('loads follow the real path, and operators work at their machines', () => {
    const motion = open(site);
    const [strays, reaches]: number[][] = [[], []];
    watch(motion, 400, 10 * FRAME_MS, () => {
      for (const job of motion.factory.state.calendar) {
        const [unit, person] = [motion.fleet.units[job.asset], motion.crew.people[job.worker]];
        if (!unit || !person) continue;
        if (person.action === 'work') reaches.push(distanceBetween(person, unit));
        if (job.step !== 'haul') continue;
        strays.push(
          Math.min(...site.plant.routes.path(job.from, job.to).map((tile) => distanceBetween(middleOf(tile), unit))),
        );
      }
    });
    expect(Math.min(strays.length, reaches.length)).toBeGreaterThan(50);
    expect(Math.max(...reaches)).toBeLessThan(1.3);
    // The ends of a trip lead to and from parking spots beside the doors.
    expect(strays.filter((stray) => stray < 1).length / strays.length).toBeGreaterThan(0.8);
  });
});

test.each([...CAMPAIGN, ...CASES])(
  '%s: watching in great leaps keeps everyone on the floor and changes no result',
  (_, site) => {
    const [watched, alone] = [open(site), open(site).factory];
    const { width, height } = site.floor;
    watch(watched, 900, 7 * MINUTE, () => {
      for (const { x, y } of actors(watched)) expect(x > -1 && y > -1 && x < width + 1 && y < height + 1).toBe(true);
    });
    advanceTo(alone, 900 * MINUTE);
    expect(watched.factory.state).toEqual(alone.state);
  },
);

describe('the one-order case', () => {
  const site = caseSite('one-order');

  test('bars cross from the pile to the trolley one by one, and none is drawn twice', () => {
    const motion = open(site);
    const { state } = motion.factory;
    const bins = site.plant.bins.filter(({ part }) => part.id === 'bar');
    const [aboard, totals] = [new Set<number>(), new Set<number>()];
    watch(motion, 60, MINUTE);
    watch(motion, 64.9, FRAME_MS, () => {
      const carried = state.calendar.reduce((units, job) => units + unitsAboard(job, state.now), 0);
      aboard.add(carried);
      totals.add(bins.reduce((units, bin) => units + motion.roster.units[bin.index], carried));
    });
    expect(totals.size).toBe(1);
    expect(aboard.size).toBe(Math.max(...aboard) + 1);
    expect(aboard.size).toBeGreaterThan(2);
  });

  test("the supplier's truck docks with the lot at minute 60, and leaves", () => {
    const motion = open(site);
    const distanceAt = (minute: number): number | undefined => {
      watch(motion, minute, 10 * FRAME_MS);
      const visit = motion.yard.visits.find(({ subject }) => subject.kind === 'supplier');
      return visit && remoteness(visit, motion.factory.state.now);
    };
    expect([45, 55, 60, 70, 77, 85].map(distanceAt)).toEqual([undefined, 0.25, 0, 0, 0.25, undefined]);
  });

  test("the customer's truck stands at the dock while its order is loaded", () => {
    const motion = open(site);
    watch(motion, 104, 10 * FRAME_MS);
    expect(motion.yard.visits.map((visit) => [visit.subject, remoteness(visit, 104 * MINUTE)])).toEqual([
      [{ kind: 'order', index: 0 }, 0],
    ]);
    watch(motion, 108, 10 * FRAME_MS);
    expect(motion.yard.visits[0].leaveAt).toBe(108 * MINUTE);
  });
});
