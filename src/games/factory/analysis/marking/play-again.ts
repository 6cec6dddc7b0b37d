/** Plays a handed-in script as the game would have let it be played, and compares the result with its report. */
import { exactMoney } from '../../../../kit/format';
import { quoted } from '../../../../kit/reading/fault';
import { decide, type Command } from '../../model/commands';
import { own } from '../../model/format/own';
import { playOn, type Playback, type Script } from '../../model/replay';
import { reportOn, type Report } from '../../model/report';
import { mayDecide } from '../course/fixed-decisions';
import { findingsOf } from '../debrief/findings';
import { openRecording } from '../debrief/recorder';
import type { Steps } from '../experiments/steps';
import type { MarkingCache, Played } from './cache';
import { digestOf } from './claim';
import type { Version } from './versions';

/** A few real milliseconds of work. */
const INSTANTS_IN_A_STEP = 200;

/** A run need not reach its horizon, so the share done is a low guess. */
function* playTo(playback: Playback, until: number): Steps<void> {
  const { state, plant } = playback.factory;
  while (!playOn(playback, until, INSTANTS_IN_A_STEP)) yield state.now / plant.horizonMs;
}

/** The game records only the decisions that it carried out. */
function give({ factory }: Playback, command: Command): string | undefined {
  if (!mayDecide(factory, command)) return 'changes what the level fixes.';
  const refusal = decide(factory, command);
  return refusal && `would have been refused. ${refusal}`;
}

/** What the run came to, or why it could not have been played. */
export function* playAgain({ plant, hash }: Version, script: Script, cache: MarkingCache): Steps<Played | string> {
  const key = digestOf(hash, script);
  const known = cache.get(key)?.played;
  if (known) return known;
  const recording = openRecording(plant, { ...script, commands: [] });
  for (const [index, command] of script.commands.entries()) {
    yield* playTo(recording, command.at);
    const fault = give(recording, command);
    if (fault !== undefined) return `Decision ${index + 1} ${fault}`;
    yield recording.factory.state.now / plant.horizonMs;
  }
  yield* playTo(recording, Infinity);
  const played = {
    report: reportOn(recording.factory),
    findings: findingsOf(recording.record).map(({ kind }) => kind),
  };
  cache.set(key, { played });
  return played;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  return typeof value === 'number' ? String(value) : 'nothing';
}

/** Goes by our own fields, since a later release may add some. */
function firstDifference(ours: unknown, theirs: unknown, place: string): string | undefined {
  if (!isRecord(ours)) {
    return ours === theirs
      ? undefined
      : `Its report has ${shown(theirs)} for ${place}, and a replay gives ${shown(ours)}.`;
  }
  for (const [field, value] of Object.entries(ours)) {
    const claimed = isRecord(theirs) ? own(theirs, field) : undefined;
    const difference = firstDifference(value, claimed, place === '' ? field : `${place}.${field}`);
    if (difference !== undefined) return difference;
  }
  return undefined;
}

export function reportDifference(replayed: Report, claimed: Report): string | undefined {
  const [ours, theirs] = [replayed, claimed].map(({ score }) => exactMoney(score));
  if (ours !== theirs) return `Its report claims a score of ${theirs}, and a replay gives ${ours}.`;
  return firstDifference(replayed, claimed, '');
}
