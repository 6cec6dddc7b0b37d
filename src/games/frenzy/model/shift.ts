/** A shift from its first trial to its last. It is plain data, and a function of its seed, answers and choices of room. */
import { openStream, type Stream } from '../../../kit/random';
import { NO_WORKS, layMore, tearOut, type Works } from './bots';
import { between, shuffled } from '../../../kit/chance';
import { drawFigure, type Figure } from './figure';
import { layRoom } from './lay-room';
import { clutterOf, isClean } from './room';
import { openRailway, reroute, runTrains, type Railway } from './trains';
import { outcomeOf, sizeAfter, type Answer, type TrialRecord } from './trial';

export const ROOM_COUNTS = [3, 4, 5] as const;
export const TRIALS_A_ROOM = 10;
export const TRIALS_A_VISIT = 4;
/** Factory milliseconds that each trial grants. In a timed shift, it is also the real time allowed. */
export const TRIAL_MS = 15_000;
/** Real milliseconds on a timed shift's clock for each of its trials. */
export const CLOCK_MS_A_TRIAL = 10_000;
/** Half of each deck of trials is present, so that no shift is starved of them. */
const DECK = 10;

export interface Terms {
  rooms: number;
  timed: boolean;
}

/** `overtime` is the time granted for cleaning every room early. */
export type Phase = 'looking' | 'shown' | 'choosing' | 'overtime' | 'over';

export interface Shift extends Terms {
  seed: number;
  trials: number;
  phase: Phase;
  railway: Railway;
  room: number;
  /** Answered since this room was chosen. */
  visitTrials: number;
  figure: Figure;
  /** Real milliseconds for which the figure has been in view. */
  lookedMs: number;
  /** What the last answer did. */
  works: Works;
  log: TrialRecord[];
  factoryMs: number;
  /** The factory millisecond of each finished product. */
  shipped: number[];
  /** Whether each coming figure is present. */
  deck: boolean[];
  luck: Stream;
}

function dealFigure(shift: Pick<Shift, 'deck' | 'luck' | 'railway' | 'room' | 'log'>): Figure {
  const { deck, luck, railway, room, log } = shift;
  const halves = Array.from({ length: DECK }, (_, index) => index % 2 === 0);
  if (deck.length === 0) deck.push(...shuffled(luck, halves));
  return drawFigure(luck, railway.rooms[room], sizeAfter(log), deck.shift() === true);
}

function open(seed: number, terms: Terms, nodes: number[], trials: number, deck: boolean[]): Shift {
  const rooms = nodes.map((count, index) => layRoom(openStream(seed, 'room', index), count));
  const railway = openRailway(seed, rooms, 2 * rooms.length + 2);
  const start = { railway, room: 0, log: [], deck, luck: openStream(seed, 'trials') };
  const figure = dealFigure(start);
  const nothingYet = { visitTrials: 0, lookedMs: 0, works: NO_WORKS, factoryMs: 0, shipped: [] };
  return { ...terms, ...start, ...nothingYet, seed, trials, figure, phase: 'looking' };
}

export function openShift(seed: number, { rooms, timed }: Terms): Shift {
  const luck = openStream(seed, 'nodes');
  // The first room is an easy one, and the rest come in any order, so that choosing among them matters.
  const nodes = Array.from({ length: rooms }, (_, index) => (index === 0 ? between(luck, 2, 3) : between(luck, 3, 6)));
  return open(seed, { rooms, timed }, nodes, rooms * TRIALS_A_ROOM, []);
}

/** One small room, whose first figure is there and whose second is not. */
export function openPractice(seed: number): Shift {
  const deck = [true, false, ...shuffled(openStream(seed, 'practice'), [true, false])];
  return open(seed, { rooms: 1, timed: false }, [2], deck.length, deck);
}

/** The trial after a false alarm passes with the trains standing still. */
export function isStalled({ log, phase }: Shift): boolean {
  const last = log.at(-1);
  return phase !== 'over' && last !== undefined && outcomeOf(last) === 'false-alarm';
}

/** Factory milliseconds still to run in this trial, or in overtime. */
export function timeToRun({ phase, trials, log, factoryMs }: Shift): number {
  if (phase === 'overtime') return trials * TRIAL_MS - factoryMs;
  return phase === 'looking' ? (log.length + 1) * TRIAL_MS - factoryMs : 0;
}

export function trainsRun(shift: Shift): boolean {
  return timeToRun(shift) > 0 && !isStalled(shift);
}

/** Real milliseconds left on a timed shift's clock, which runs only while a figure waits for its answer. */
export function clockLeft({ timed, trials, log, phase, lookedMs }: Shift): number {
  const used = log.reduce((sum, { responseMs }) => sum + responseMs, phase === 'looking' ? lookedMs : 0);
  return timed ? trials * CLOCK_MS_A_TRIAL - used : Infinity;
}

/** Real milliseconds in which to answer. */
export function timeToAnswer(shift: Shift): number {
  return shift.timed ? Math.min(TRIAL_MS - shift.lookedMs, clockLeft(shift)) : Infinity;
}

/** Spends up to `ms` of the factory time that has been granted. */
export function runFactory(shift: Shift, ms: number): void {
  const spent = Math.min(ms, timeToRun(shift));
  if (trainsRun(shift)) shift.shipped.push(...runTrains(shift.railway, spent).map((at) => shift.factoryMs + at));
  shift.factoryMs += spent;
  if (shift.phase === 'overtime' && timeToRun(shift) === 0) shift.phase = 'over';
}

/** The player looks at the figure for `ms`, or until a timed trial runs out. */
export function look(shift: Shift, ms: number): void {
  if (shift.phase !== 'looking') return;
  const looked = Math.min(ms, timeToAnswer(shift));
  shift.lookedMs += looked;
  runFactory(shift, looked);
  if (timeToAnswer(shift) === 0) answer(shift, 'none');
}

export function answer(shift: Shift, given: Answer): void {
  if (shift.phase !== 'looking') return;
  runFactory(shift, Infinity);
  const { figure, railway, lookedMs: responseMs } = shift;
  const room = railway.rooms[shift.room];
  const present = figure.missing === null;
  const size = figure.tracks.length;
  shift.log.push({ room: shift.room, size, clutter: clutterOf(room), present, answer: given, responseMs });
  if (given === 'yes') shift.works = present ? tearOut(room, figure) : layMore(shift.luck, room, figure);
  for (const index of figure.missing === null ? shift.works.torn : [figure.missing]) room.tracks[index].exposed = true;
  reroute(railway, shift.room);
  shift.visitTrials++;
  shift.phase = 'shown';
}

function nextTrial(shift: Shift): void {
  Object.assign(shift, { figure: dealFigure(shift), lookedMs: 0, phase: 'looking' });
}

/** Moves on from the picture of the last answer. */
export function goOn(shift: Shift): void {
  if (shift.phase !== 'shown') return;
  const { rooms } = shift.railway;
  shift.works = NO_WORKS;
  if (shift.log.length === shift.trials) shift.phase = 'over';
  else if (rooms.every(isClean)) shift.phase = 'overtime';
  else if (clockLeft(shift) === 0) shift.phase = 'over';
  else if (shift.visitTrials === TRIALS_A_VISIT || isClean(rooms[shift.room])) shift.phase = 'choosing';
  else nextTrial(shift);
}

/** A clean room has no figures to give, and cannot be chosen. */
export function chooseRoom(shift: Shift, room: number): void {
  if (shift.phase !== 'choosing' || isClean(shift.railway.rooms[room])) return;
  Object.assign(shift, { room, visitTrials: 0 });
  nextTrial(shift);
}

export function trainsIn({ railway }: Shift, room: number): number {
  return railway.trains.filter((train) => train.room === room).length;
}

/** Of the rooms that still have surplus, the one that holds most trains. */
export function busiestRoom(shift: Shift): number {
  const waiting = shift.railway.rooms.map((room, index) => (isClean(room) ? -1 : trainsIn(shift, index)));
  return waiting.indexOf(Math.max(...waiting));
}
