/** The order of a step, and the way from one stage to the next. */
import { collide } from './collisions';
import { launch, moveFoes } from './foes';
import { BOMB_FALL, pilot, type Controls } from './helicopter';
import { moveMothership, summon } from './mothership';
import { clearSky, isOver, type Run, type RunEvent } from './run';
import { GROUND, WIDTH, advance, inSky } from './sky';
import { STAGES, SURVIVAL_LEG, progressOf, scrollOf, sendCrates, sendWaves } from './stages';

/** Changes whenever the same seed and controls would give another flight. */
export const RULES_VERSION = 1;

export const BLAST_STEPS = { large: 30, small: 12 };

export function takeOff(run: Run): void {
  if (run.phase === 'briefing') run.phase = 'flying';
}

function moveTheRest(run: Run): void {
  for (const bullet of run.bullets) bullet.dy += bullet.fall;
  for (const bomb of run.bombs) bomb.dy += BOMB_FALL;
  for (const blast of run.blasts) blast.age++;
  for (const list of [run.bullets, run.shots, run.bombs, run.crates, run.blasts]) list.forEach(advance);
}

/** A shell that leaves by the top is gone too, or it would come back from out of sight. */
function tidy(run: Run): void {
  run.foes = run.foes.filter((foe) => inSky(foe, 70));
  run.bullets = run.bullets.filter((bullet) => inSky(bullet, 6) && bullet.y < GROUND);
  run.shots = run.shots.filter(({ x }) => x < WIDTH + 10);
  run.crates = run.crates.filter((crate) => inSky(crate, 50));
  run.blasts = run.blasts.filter(({ age, large }) => age < (large ? BLAST_STEPS.large : BLAST_STEPS.small));
}

function moveOn(run: Run, events: RunEvent[]): void {
  if (run.dying !== undefined) {
    // A last shot that downs the mothership still wins.
    if (run.mothership?.state !== 'falling' && --run.dying <= 0) events.push((run.phase = 'lost'));
  } else if (run.mode === 'survival') run.stage = Math.floor(run.clock / SURVIVAL_LEG) % STAGES.length;
  else if (run.phase === 'flying' && progressOf(run) === 1) {
    const last = run.stage === STAGES.length - 1;
    if (last) summon(run);
    else Object.assign(run, clearSky(), { stage: run.stage + 1, phase: 'briefing' });
    events.push(last ? 'mothership' : 'cleared');
  }
}

export function step(run: Run, controls: Controls): RunEvent[] {
  const events: RunEvent[] = [];
  if (run.phase === 'briefing' || isOver(run)) return events;
  run.steps++;
  run.clock++;
  run.flown += scrollOf(run);
  if (run.phase === 'flying') sendWaves(run);
  for (const { kind, lane, at } of run.due) if (at <= run.clock) launch(run, kind, lane);
  run.due = run.due.filter(({ at }) => at > run.clock);
  sendCrates(run);

  if (run.lives > 0) pilot(run, controls, events);
  moveTheRest(run);
  moveFoes(run, events);
  if (run.mothership) moveMothership(run, run.mothership, events);
  collide(run, events);
  tidy(run);
  moveOn(run, events);
  return events;
}
