/** Measures the game against its budgets, and fails if one is missed. Arguments name the groups to run. */
import { cpus } from 'node:os';
import { chromium, type Browser } from '@playwright/test';
import { chromiumLaunchOptions, ensureChromium } from '../scripts/chromium.js';
import { SITE } from '../scripts/paths.js';
import { startEmulators } from '../scripts/emulators.js';
import { main } from '../scripts/run.js';
import { buildIfStale, site } from '../scripts/targets.js';
import { serve } from '../src/cli/serve';
import { figure, listed, percent } from '../src/kit/format';
import { messageOf } from '../src/kit/message-of';
import { bluesky as blueSkyGame, sheepdog as sheepdogGame, type Game } from '../tests/browser/games';
import { flockCosts, measureFlight, measureHerding, measureVisit } from './arcade';
import type { ArcadeFigures } from './arcade-page';
import { measureDragging } from './editor';
import { measureFrameCost } from './floor';
import { measureFrenzy } from './frenzy';
import { measurePlayers } from './frenzy-players';
import { measureHandIns, simulateClass } from './hand-ins';
import { MOST_READS, MOST_WRITES, billForLadders } from './ladders-bill';
import { bestAgainst, measureFairness } from './ladders-bots';
import { measureLab } from './lab';
import { billForLesson } from './lesson';
import { measureLongPlay, measureRestarts, type Growth } from './memory';
import { measurePlay } from './play';
import { chartBytes, lengthRatio, stationsRatio } from './scaling';
import { raceSimPy, type Lap } from './simpy';
import { HEAVY_GAMES } from './slow-games';
import { measurePaces, measureShedding } from './slow-pc';
import { weatherStorm } from './storm';

const CPU_SLOWDOWN = 4;

let missed = 0;

function report(name: string, value: number, side: 'at least' | 'at most' | 'under', budget: number): void {
  const met = { 'at least': value >= budget, 'at most': value <= budget, under: value < budget }[side];
  if (!met) missed++;
  console.log(`${met ? 'met   ' : 'MISSED'} ${name.padEnd(60)} ${value.toFixed(2).padStart(7)}  (${side} ${budget})`);
}

const note = (text: string): void => console.log(`       ${text}`);

async function inBrowser(measure: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  process.env.SHOPFLOOR_CHROMIUM = await ensureChromium();
  buildIfStale(site);
  const browser = await chromium.launch(await chromiumLaunchOptions());
  try {
    note(`Chromium ${browser.version()}, no GPU, slowed ${CPU_SLOWDOWN}×`);
    await measure(browser, await serve({ root: SITE, port: 0 }));
  } finally {
    await browser.close();
  }
}

function simpy(): void {
  const { shopfloor, simPy } = raceSimPy();
  const rate = ({ jobs, cpuSeconds }: Lap): number => jobs / cpuSeconds;
  for (const lap of [shopfloor, simPy])
    note(`${lap.name}: ${figure(lap.jobs)} jobs in ${figure(lap.cpuSeconds)} CPU s`);
  report("Penny Fab One, jobs a CPU second over SimPy's", rate(shopfloor) / rate(simPy), 'at least', 5);
}

function length(): void {
  report('Time of a run ten times as long', lengthRatio(false), 'at most', 11);
  report('The same while recording the charts', lengthRatio(true), 'at most', 11);
}

function stations(): void {
  const name = 'Cost of a step, ten times the stations';
  report(`${name}, dedicated crews`, stationsRatio({ stations: 200, crews: 'dedicated' }), 'at most', 3);
  report(`${name}, a scarce pool`, stationsRatio({ stations: 200, crews: 'scarce' }), 'at most', 3);
  report(`${name}, an ample pool`, stationsRatio({ stations: 200, crews: 'ample' }), 'at most', 3);
  // Three activities a station reach the limit on activities first.
  report(`${name}, one warehouse`, stationsRatio({ stations: 160, crews: 'ample', warehouse: true }), 'at most', 3);
}

function charts(): void {
  const short = chartBytes(1);
  note(`The charts of the short run take ${figure(short / 1000)} kB`);
  // The buckets fill and then merge in pairs, so a bounded record still varies by a factor of two.
  for (const times of [10, 100]) {
    report(`The charts' memory, a run ${times} times as long`, chartBytes(times) / short, 'at most', 2);
  }
}

async function lab(browser: Browser, url: string): Promise<void> {
  const { seconds } = await measureLab(browser, url, CPU_SLOWDOWN);
  report('Thirty replications of the capstone, seconds', seconds, 'at most', 2);
}

async function play(browser: Browser, url: string): Promise<void> {
  const figures = await measurePlay(browser, url, CPU_SLOWDOWN);
  for (const [zoom, rate] of figures.framesPerSecond.entries()) {
    report(`Frames a second, level 5 at 8×, zoom step ${zoom}`, rate, 'at least', 50);
  }
  report('Paused, % of a core', 100 * figures.pausedCpuShare, 'under', 2);
  report('Loaded before play, kB gzipped', figures.gzippedBytes / 1000, 'at most', 700);
  report('Heap and textures, MB', figures.memoryBytes / 1e6, 'under', 150);
}

async function floor(browser: Browser): Promise<void> {
  for (const { zoom, ratio, panningRatio } of await measureFrameCost(browser, CPU_SLOWDOWN)) {
    report(`Frame cost over a bare canvas, zoom step ${zoom}`, ratio, 'at most', 1.5);
    report(`The same while panning, zoom step ${zoom}`, panningRatio, 'at most', 1.5);
  }
}

async function frenzy(browser: Browser, url: string): Promise<void> {
  const { looking, answering, overview, frameCost, pausedCpuShare, gzippedBytes } = await measureFrenzy(
    browser,
    url,
    CPU_SLOWDOWN,
  );
  report('Frenzy: frames a second, looking', looking, 'at least', 50);
  report('Frenzy: frames a second, answering every two seconds', answering, 'at least', 50);
  report('Frenzy: frames a second, five rooms in overtime', overview, 'at least', 50);
  report('Frenzy: frame cost over a bare canvas', frameCost, 'at most', 1.5);
  report('Frenzy: paused, % of a core', 100 * pausedCpuShare, 'under', 2);
  report('Frenzy: loaded before play, kB gzipped', gzippedBytes / 1000, 'at most', 700);
}

function reportFrames(name: string, { framesPerSecond, frameCost, moving, pixelsAcross }: ArcadeFigures): void {
  report(
    `${name}, ${Math.round(moving)} in view: frames a second (${pixelsAcross} px)`,
    framesPerSecond,
    'at least',
    50,
  );
  report('  frame cost over a bare canvas', frameCost, 'at most', 1.5);
}

async function reportVisit(browser: Browser, url: string, game: Game): Promise<void> {
  const { pausedCpuShare, gzippedBytes } = await measureVisit(browser, url, game);
  report(`${game.title}: paused, % of a core`, 100 * pausedCpuShare, 'under', 2);
  report(`${game.title}: loaded before play, kB gzipped`, gzippedBytes / 1000, 'at most', 700);
}

async function sheepdog(browser: Browser, url: string): Promise<void> {
  const { few, many } = flockCosts();
  note(`A step takes ${figure(few)} µs with 100 sheep, and ${figure(many)} µs with 1,000`);
  report('Sheepdog: cost of a step with ten times the sheep', many / few, 'at most', 15);
  for (const zoomsOut of [0, 3]) reportFrames('200 sheep', await measureHerding(browser, CPU_SLOWDOWN, zoomsOut));
  await reportVisit(browser, url, sheepdogGame);
}

async function blueSky(browser: Browser, url: string): Promise<void> {
  reportFrames('Blue Sky', await measureFlight(browser, CPU_SLOWDOWN));
  await reportVisit(browser, url, blueSkyGame);
}

async function editor(browser: Browser, url: string): Promise<void> {
  const { framesPerSecond, updatedShare } = await measureDragging(browser, url, CPU_SLOWDOWN);
  report('Frames a second, dragging among 50 stations', framesPerSecond, 'at least', 30);
  report('Share of those frames with new distances', updatedShare, 'at least', 0.9);
}

function skill(): void {
  for (const rooms of [3, 4, 5]) {
    const players = measurePlayers(rooms);
    note(players.map(({ name, products, won }) => `${name} ${products.toFixed(1)} (${percent(won)} won)`).join(', '));
    const blind = Math.max(...players.slice(-3).map(({ products }) => products));
    report(`Frenzy: perfect output over blind play's best, ${rooms} rooms`, players[0].products / blind, 'at least', 2);
  }
}

function laddersBots(): void {
  report('Ladders: % won by the best bot against a random chooser', 100 * bestAgainst('random'), 'at least', 85);
  report('Ladders: the same against the furthest landing', 100 * bestAgainst('furthest'), 'at least', 60);
  note(`The same against the good bot: ${(100 * bestAgainst('careful')).toFixed(1)}`);
  for (const { mode, size, firstSeat, rounds } of measureFairness()) {
    const [two, three, four] = firstSeat.map((share) => 100 * share);
    report(`Ladders: % won by the first of two, ${mode}, ${size} squares`, two, 'under', 58);
    note(`Of three ${three.toFixed(1)}, of four ${four.toFixed(1)}; a game for two lasts ${rounds.toFixed(1)} rounds`);
  }
}

async function handIns(browser: Browser, url: string): Promise<void> {
  const conditions = { slowdown: CPU_SLOWDOWN, workers: true };
  for (const basis of ['run', 'plan'] as const) {
    const all = simulateClass(basis, 400);
    const few = await measureHandIns(browser, url, all.slice(0, 100), conditions);
    const many = await measureHandIns(browser, url, all, conditions);
    note(`Graded on the ${basis}: 100 hand-ins verified in ${figure(few.seconds)} s, 400 in ${figure(many.seconds)} s`);
    report('Time for 400 hand-ins over that for 100', many.seconds / few.seconds, 'at most', 4.6);
    report('Steps of the progress bar', many.barSteps, 'at least', 10);
    report('Longest wait for a frame, ms', many.longestFrameMs, 'at most', 500);
    if (basis === 'plan') continue;
    const { seconds, longestFrameMs } = await measureHandIns(browser, url, all, { slowdown: 1, workers: false });
    note(`With workers barred, at full speed: ${figure(seconds)} s, longest wait ${figure(longestFrameMs)} ms`);
  }
}

async function slowPc(browser: Browser, url: string): Promise<void> {
  for (const game of HEAVY_GAMES) {
    const [four, six] = await measurePaces(browser, url, game, [4, 6]);
    report(`${game.title}: frames a second, slowed 4× (${four.look})`, four.framesPerSecond, 'at least', 50);
    report(`${game.title}: frames a second, slowed 6× (${six.look})`, six.framesPerSecond, 'at least', 30);
  }
  const { shedding, keeping } = await measureShedding(browser, url, HEAVY_GAMES[0], { rate: 12, density: 1.5 });
  const rates = [shedding, keeping].map(({ framesPerSecond, look }) => `${framesPerSecond.toFixed(1)} ${look}`);
  note(`Slowed 12× on a screen at 150%, frames a second: ${rates.join(', and with shedding barred ')}`);
  report(
    'Frame rate with shedding over that without',
    shedding.framesPerSecond / keeping.framesPerSecond,
    'at least',
    1,
  );
}

function reportGrowth(name: string, { early, late }: Growth): void {
  note(
    `${name}: heap ${late.heapMb.toFixed(1)} MB, ${late.nodes} nodes, ${late.listeners} listeners, textures ${late.texturesMb.toFixed(1)} MB`,
  );
  report('  growth of the heap, MB', late.heapMb - early.heapMb, 'under', 3);
  report('  of DOM nodes, %', 100 * (late.nodes / early.nodes - 1), 'under', 10);
  report('  of listeners', late.listeners - early.listeners, 'under', 25);
  report('  of textures, MB', late.texturesMb - early.texturesMb, 'under', 2);
}

async function memory(browser: Browser, url: string): Promise<void> {
  // Nothing here is timed, so the games run side by side.
  const restarts = await Promise.all(HEAVY_GAMES.map((game) => measureRestarts(browser, url, game)));
  const hours = await Promise.all(HEAVY_GAMES.map((game) => measureLongPlay(browser, url, game, 60)));
  for (const [index, { title }] of HEAVY_GAMES.entries()) {
    reportGrowth(`${title}, fifty restarts`, restarts[index]);
    reportGrowth(`${title}, an hour of ${hours[index].plays} plays`, hours[index]);
  }
}

async function onEmulators(measure: () => Promise<void>): Promise<void> {
  process.env.SHOPFLOOR_EMULATORS ||= JSON.stringify((await startEmulators()).addresses);
  await measure();
}

async function lesson(): Promise<void> {
  const { writes, reads, verified } = await billForLesson(40);
  note(
    `${verified} attempts verified. Reads: ${reads[0]} requested, ${reads[1]} by listeners, ${reads[2]} by the rules`,
  );
  if (reads.includes(0)) throw new Error('One kind of read was not counted.');
  report('A lesson for 40 students, writes', writes, 'at most', 4000);
  report('The same, reads', reads[0] + reads[1] + reads[2], 'at most', 5000);
}

async function storm(): Promise<void> {
  const { attempts, cuts, closings, lost, doubled } = await weatherStorm(400);
  note(`400 students finished ${attempts} attempts, through ${cuts} cut connections and ${closings} closed tabs`);
  report('Attempts lost', lost, 'at most', 0);
  report('Attempts doubled', doubled, 'at most', 0);
}

async function laddersBill(): Promise<void> {
  const bills = await billForLadders();
  for (const { options, games, modelled } of bills) {
    const mean = (of: 'moves' | 'writes' | 'reads'): string =>
      (games.reduce((sum, game) => sum + game[of], 0) / games.length).toFixed(1);
    note(
      `${options.mode}${options.exact ? ', exact' : ''}: mean ${mean('moves')} moves, ${mean('writes')} writes, ${mean('reads')} reads`,
    );
    const priced = (['mean', 'percentile99', 'worst'] as const).map(
      (which) => `${which} ${modelled[which].writes} writes, ${modelled[which].reads} reads`,
    );
    note(`Of ${modelled.games} modelled games, ${modelled.overBudget} are over the budget: ${priced.join('; ')}`);
  }
  const games = bills.flatMap((bill) => bill.games);
  report(
    `The dearest of ${games.length} online games for two, writes`,
    Math.max(...games.map(({ writes }) => writes)),
    'at most',
    MOST_WRITES,
  );
  report('The same, reads', Math.max(...games.map(({ reads }) => reads)), 'at most', MOST_READS);
}

const GROUPS: Record<string, () => void | Promise<void>> = {
  simpy,
  length,
  stations,
  charts,
  lab: () => inBrowser(lab),
  'hand-ins': () => inBrowser(handIns),
  play: () => inBrowser(play),
  floor: () => inBrowser(floor),
  editor: () => inBrowser(editor),
  'slow-pc': () => inBrowser(slowPc),
  memory: () => inBrowser(memory),
  lesson: () => onEmulators(lesson),
  storm: () => onEmulators(storm),
  'ladders-bill': () => onEmulators(laddersBill),
  skill,
  'ladders-bots': laddersBots,
  frenzy: () => inBrowser(frenzy),
  sheepdog: () => inBrowser(sheepdog),
  bluesky: () => inBrowser(blueSky),
};

await main(async () => {
  const known = Object.keys(GROUPS);
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no group "${unknown}". Choose from ${listed(known)}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}`);
  for (const name of asked.length > 0 ? asked : known) {
    try {
      await GROUPS[name]();
    } catch (error) {
      missed++;
      console.error(`FAILED ${name}: ${messageOf(error)}`);
    }
  }
});
// The server would keep the process alive.
process.exit(missed > 0 ? 1 : 0);
