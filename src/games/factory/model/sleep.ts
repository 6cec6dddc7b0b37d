/** What an activity that cannot start sleeps on. */
import type { Agenda } from './agenda';
import type { LiveBin } from './live-bins';
import type { Obstacle } from './obstacle';
import { callNext, waitAt } from './pool';
import { removeRank } from './rank-set';
import { sleepOn, type Signal } from './signal';
import type { Labour, Turn } from './turns';

/** Raised as an instance of the activity finishes. */
function finishOf(turn: Turn): Signal {
  if (turn.kind === 'shipping') return turn.source.unitsLeft;
  if (turn.kind === 'purchase') return turn.dock.unitsArrived;
  return (turn.kind === 'operation' ? turn.output : turn.destination).unitsArrived;
}

/** What must happen before an obstacle in a bin can be gone. */
function binSignal(turn: Turn, kind: Obstacle['kind'], bin: LiveBin): Signal {
  // How much these two need depends on the orders and on more than one bin.
  if (turn.kind === 'transport' ? turn.toDispatch : turn.kind === 'shipping') return bin.partChanged;
  if (kind === 'no-stock') return bin.unitsArrived;
  return kind === 'no-room' ? bin.roomMade : bin.unitsLeft;
}

function waitForWorker(turn: Turn, rank: number): void {
  if (turn.kind !== 'transport' && turn.kind !== 'operation') return;
  for (const team of turn.labour.teams) waitAt(team, rank);
}

/** Arranges for the activity to be woken when its obstacle may have gone. */
function waitOut(agenda: Agenda, turn: Turn, rank: number, obstacle: Obstacle): void {
  switch (obstacle.kind) {
    case 'no-stock':
    case 'no-room':
    case 'at-cap':
    case 'no-order':
    case 'not-needed':
      return sleepOn(binSignal(turn, obstacle.kind, agenda.bins[obstacle.bin.index]), rank);
    case 'no-asset':
      return waitAt(agenda.assetPools[obstacle.type.index], rank);
    case 'no-worker':
      return waitForWorker(turn, rank);
    case 'no-cash':
      return sleepOn(agenda.cashEarned, rank);
    case 'no-card':
      return sleepOn(finishOf(agenda.turns[obstacle.freedBy.index]), rank);
    case 'no-bay':
      return sleepOn(finishOf(turn), rank);
    case 'off':
      // Only a decision can change this, and a decision wakes everything.
      return;
  }
}

/** Where it leaves anyone idle, the next in line is called. */
function leavePools({ assets, teams }: Labour): void {
  callNext(assets);
  for (let index = 0; index < teams.length; index++) callNext(teams[index]);
}

export function sleep(agenda: Agenda, turn: Turn, rank: number, obstacle: Obstacle): void {
  removeRank(agenda.awake, rank);
  waitOut(agenda, turn, rank, obstacle);
  if (turn.kind === 'transport' || turn.kind === 'operation') leavePools(turn.labour);
}
