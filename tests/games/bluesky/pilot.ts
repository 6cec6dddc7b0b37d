/** A pilot who looks only at what is on screen, a few times a second, and assumes that everything keeps its course. */
import { KINDS } from '../../../src/games/bluesky/model/foes';
import { STICK_POSITIONS } from '../../../src/games/bluesky/model/gunnery';
import { HANDS_OFF, fly, type Controls } from '../../../src/games/bluesky/model/helicopter';
import { isOver, openRun, type Run, type RunEvent, type Terms } from '../../../src/games/bluesky/model/run';
import { SECOND, WIDTH } from '../../../src/games/bluesky/model/sky';
import { step, takeOff } from '../../../src/games/bluesky/model/step';

export type Pilot = (run: Run) => Controls;

export const idle: Pilot = () => HANDS_OFF;

/** It decides every `every` steps. */
export function scripted(every = 10): Pilot {
  let controls = HANDS_OFF;
  return (run) => {
    if (run.steps % every !== 0) return controls;
    const { helicopter, mothership, crates, rounds } = run;
    const ahead = run.foes.filter(({ x }) => x > helicopter.x && x < WIDTH);
    const aircraft = ahead.filter(({ kind }) => KINDS[kind].flies);
    const crate = rounds < 120 ? crates.find(({ x }) => x > helicopter.x - 30) : undefined;
    const goal = (mothership?.state === 'open' && rounds > 0 ? mothership : undefined) ??
      crate ??
      aircraft.at(0) ?? { y: 230 };
    const costOf = ([across, down]: readonly [number, number]) => {
      const body = { ...helicopter };
      let cost = 0;
      for (let later = 1; later <= 35; later++) {
        fly(body, later <= 14 ? across : 0, later <= 14 ? down : 0);
        for (const { x, y, dx, dy } of [...run.bullets, ...run.foes]) {
          if (Math.abs(x + dx * later - body.x) < 45 && Math.abs(y + dy * later - body.y) < 28) cost += 5000 / later;
        }
      }
      return cost + Math.abs(body.y - goal.y) + 0.2 * Math.abs(body.x - 200);
    };
    const costs = STICK_POSITIONS.map(costOf);
    const [across, down] = STICK_POSITIONS[costs.indexOf(Math.min(...costs))];
    const inLine = [...aircraft, ...(mothership?.state === 'open' ? [mothership] : [])].some(
      ({ y }) => Math.abs(y - helicopter.y) < 60,
    );
    const below = ahead.some(({ kind, x }) => !KINDS[kind].flies && x - helicopter.x < 230);
    return (controls = { across, down, fire: inLine, bomb: below });
  };
}

export function aFlight(terms: Partial<Terms> = {}, seed = 1) {
  const run = openRun({ mode: 'campaign', difficulty: 'normal', from: 0, ...terms }, seed);
  takeOff(run);
  return run;
}

/** To its end, or for `seconds`. */
export function flyOut(run: Run, pilot: Pilot, watch?: (events: RunEvent[]) => void, seconds = 3600) {
  for (const last = run.steps + seconds * SECOND; !isOver(run) && run.steps < last;) {
    takeOff(run);
    const events = step(run, pilot(run));
    watch?.(events);
  }
  return run;
}
