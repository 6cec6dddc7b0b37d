/** How the cost of a run grows with its length and with the size of its plant. */
import { recordSize } from '../src/games/factory/analysis/debrief/record';
import { recordRun } from '../src/games/factory/analysis/debrief/recorder';
import type { Plant } from '../src/games/factory/model/plant';
import { replay, type Script } from '../src/games/factory/model/replay';
import type { Factory } from '../src/games/factory/model/state';
import { lineOf, type Design } from './plants';

/** The best of these counts, since whatever else the machine is doing can only add time. */
const ROUNDS = 9;
const SMALL_LINE = { stations: 12, crews: 'dedicated' } as const;
/** Long enough to fill the charts' buckets. */
const SHORT_RUN_MINUTES = 10_000;
/** Stations times minutes, for each side of the stations ratio: about 300,000 steps. */
const STATION_MINUTES = 1_200_000;

type Player = (plant: Plant, script: Script) => Factory;

const recorded: Player = (plant, script) => recordRun(plant, script).factory;
const scriptFor = ({ level }: Plant, seed: number): Script => ({ seed, plan: level.defaultPlan, commands: [] });

/** The CPU seconds and the steps of so many whole runs, opening the factory included. */
function timeRuns(play: Player, plant: Plant, runs: number): { seconds: number; steps: number } {
  const before = process.cpuUsage();
  let steps = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const { state } = play(plant, scriptFor(plant, seed));
    if (state.now < plant.horizonMs) throw new Error(`A run ended early: ${state.result}.`);
    steps += state.steps;
  }
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, steps };
}

/** The two take turns, so that both meet the same machine. */
function costRatio(larger: () => number, smaller: () => number): number {
  const rounds = Array.from({ length: ROUNDS }, () => [larger(), smaller()]);
  const best = (side: number): number => Math.min(...rounds.map((round) => round[side]));
  return best(0) / best(1);
}

/** The time of a run ten times as long, over the mean time of ten short ones. */
export function lengthRatio(withCharts: boolean): number {
  const play = withCharts ? recorded : replay;
  const minutes = withCharts ? SHORT_RUN_MINUTES / 2 : 2 * SHORT_RUN_MINUTES;
  const [long, short] = [10, 1].map((times) => lineOf({ ...SMALL_LINE, minutes: times * minutes }));
  return costRatio(
    () => timeRuns(play, long, 1).seconds,
    () => timeRuns(play, short, 10).seconds / 10,
  );
}

/** The cost of a step in this plant, over that in one with a tenth of the stations. */
export function stationsRatio(design: Omit<Design, 'minutes'>): number {
  const [large, small] = [design.stations, design.stations / 10].map((stations) => {
    const plant = lineOf({ ...design, stations, minutes: STATION_MINUTES / stations });
    return (): number => {
      const { seconds, steps } = timeRuns(replay, plant, 1);
      return seconds / steps;
    };
  });
  return costRatio(large, small);
}

/** Bytes kept for the charts and the debrief, after a run so many times as long as the short one. */
export function chartBytes(times: number): number {
  const plant = lineOf({ ...SMALL_LINE, minutes: times * SHORT_RUN_MINUTES });
  return recordSize(recordRun(plant, scriptFor(plant, 1)));
}
