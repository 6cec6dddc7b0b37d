/** The stages' pace, and the waves and crates that they send. */
import { shuffled } from '../../../kit/chance';
import { nextUniform } from '../../../kit/random';
import { TUNINGS, type FoeKind, type Run } from './run';
import { SECOND, WIDTH } from './sky';
import data from './waves.json' with { type: 'json' };

export interface Wave {
  /** Until the next wave, at a pace of 1. */
  seconds: number;
  /** Each one's kind, its delay in seconds, and its height from 0 at the top to 1. */
  foes: [FoeKind, number, number][];
}

export const WAVES = data.waves as unknown as Record<string, Wave>;
export const STAGES = data.stages;

/** Units a step at a pace of 1. */
const SCROLL = 110 / SECOND;
const [HIGHEST, LOWEST] = [60, 400];
/** In survival: the steps for each scenery, and in which the pressure rises by 1. */
export const SURVIVAL_LEG = 60 * SECOND;
const SURVIVAL_RAMP = 100 * SECOND;
const FASTEST_PACE = 1.9;
/** A stage's last waves have this long to pass. */
const RUN_OUT = 8 * SECOND;
const RESCUE = 2 * SECOND;

/** It sets how often waves come and guns fire. In survival it has no limit. */
export function pressureOf({ mode, stage, clock }: Run): number {
  return mode === 'survival' ? 1 + clock / SURVIVAL_RAMP : STAGES[stage].pace;
}

/** It sets how fast things move. Any faster, and the enemy would be past before it could fire. */
export function paceOf(run: Run): number {
  return Math.min(FASTEST_PACE, pressureOf(run));
}

export function scrollOf(run: Run): number {
  return SCROLL * paceOf(run);
}

/** From 0 to 1, in the campaign. */
export function progressOf({ stage, clock }: Run): number {
  return Math.min(1, clock / (STAGES[stage].seconds * SECOND));
}

/** A stage opens with set waves, which bring in one thing at a time. After them its waves are dealt like cards. */
function dealWave(run: Run): Wave {
  const { mode, luck, clock } = run;
  const { opening, waves } =
    STAGES[mode === 'survival' ? Math.min(STAGES.length - 1, Math.floor(clock / SURVIVAL_LEG)) : run.stage];
  if (run.deck.length === 0) run.deck = [...(clock <= 2 * SECOND ? opening : []), ...shuffled(luck, waves)];
  return WAVES[run.deck.shift()!] ?? WAVES[waves[0]];
}

export function sendWaves(run: Run): void {
  const { mode, luck, clock } = run;
  if (clock < run.nextWave || (mode === 'campaign' && clock > STAGES[run.stage].seconds * SECOND - RUN_OUT)) return;
  const { seconds, foes } = dealWave(run);
  const [pace, mirrored] = [paceOf(run), nextUniform(luck) < 0.5];
  for (const [kind, delay, height] of foes) {
    const lane = HIGHEST + (LOWEST - HIGHEST) * (mirrored ? 1 - height : height);
    run.due.push({ kind, lane, at: clock + Math.round((delay * SECOND) / pace) });
  }
  run.nextWave = clock + Math.round((seconds * SECOND * TUNINGS[run.difficulty].lull) / pressureOf(run));
}

/** With an empty gun or bomb bay, the next crate comes at once, so that nobody is left unable to win. */
export function sendCrates(run: Run): void {
  const { clock } = run;
  if ((run.rounds === 0 || run.bombsLeft === 0) && run.crates.length === 0)
    run.nextCrate = Math.min(run.nextCrate, clock + RESCUE);
  if (clock < run.nextCrate) return;
  run.crates.push({ x: WIDTH + 30, y: HIGHEST + 200 * nextUniform(run.luck), dx: -150 / SECOND, dy: 18 / SECOND });
  run.nextCrate = clock + TUNINGS[run.difficulty].crateEvery * SECOND;
}
