/** Penny Fab One with exponential times, in the built `shopfloor simulate` and in SimPy. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { CLI, ROOT } from '../scripts/paths.js';
import { buildIfStale, cli } from '../scripts/targets.js';
import { validityPlant } from './known-answers';
import { ensureSimPy } from './python';

const JOBS_HELD = 4;
const LEVEL = `penny-fab-one-${JOBS_HELD}-exponential`;
/** Jobs an hour: w / (w + 3) of the 0.5 that a machine can do. */
const THROUGHPUT = (0.5 * JOBS_HELD) / (JOBS_HELD + 3);
/** Over a million jobs, whose count then lies well within this share of the theory's. */
const HOURS = 3_600_000;
const TOLERANCE = 0.005;

export interface Lap {
  name: string;
  jobs: number;
  cpuSeconds: number;
}

const simPyOutput = z.object({ name: z.string(), jobs: z.number(), cpuSeconds: z.number() });
const lastMachine = z.object({ 'work-3': z.object({ units: z.number() }) });
const commandOutput = z.object({ runs: z.tuple([z.object({ activities: lastMachine })]) });

function outputOf(program: string, args: string[]): { json: unknown; stderr: string } {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`"${[program, ...args].join(' ')}" failed.\n${stderr}`);
  return { json: JSON.parse(stdout), stderr };
}

/** Only the simulation is timed. */
function simPyLap(python: string): Lap {
  const model = join(ROOT, 'bench', 'penny_fab.py');
  return simPyOutput.parse(outputOf(python, [model, String(JOBS_HELD), String(HOURS)]).json);
}

/** The whole process is timed, with its compiler's and its collector's threads. */
function runCommand(hours: number): Lap {
  const folder = mkdtempSync(join(tmpdir(), 'shopfloor-bench-'));
  try {
    const file = join(folder, 'penny-fab-one.json');
    writeFileSync(file, JSON.stringify({ ...validityPlant(LEVEL).level, horizon: 60 * hours }));
    const timer = new URL('./print-cpu.js', import.meta.url).href;
    const args = ['--import', timer, join(CLI, 'main.js'), 'simulate', file, '--json'];
    const { json, stderr } = outputOf(process.execPath, args);
    const jobs = commandOutput.parse(json).runs[0].activities['work-3'].units;
    return { name: `Shopfloor on Node ${process.versions.node}`, jobs, cpuSeconds: Number(stderr) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The median of three, since V8 does not compile alike each time. Start-up is left out, as SimPy's is. */
function commandLap(): Lap {
  const [, median] = [1, 2, 3].map(() => runCommand(HOURS)).sort((a, b) => a.cpuSeconds - b.cpuSeconds);
  return { ...median, cpuSeconds: median.cpuSeconds - runCommand(1).cpuSeconds };
}

function checked(lap: Lap): Lap {
  const throughput = lap.jobs / HOURS;
  if (Math.abs(throughput / THROUGHPUT - 1) < TOLERANCE) return lap;
  throw new Error(`${lap.name} made ${throughput} jobs an hour, where theory gives ${THROUGHPUT}.`);
}

export function raceSimPy(): { shopfloor: Lap; simPy: Lap } {
  const python = ensureSimPy();
  buildIfStale(cli);
  return { shopfloor: checked(commandLap()), simPy: checked(simPyLap(python)) };
}
