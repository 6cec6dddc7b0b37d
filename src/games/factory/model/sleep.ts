/** What an activity that cannot start sleeps on. */
import type { Agenda } from './agenda';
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

/** What must happen before the obstacle can be gone, if that is anything but a decision or a pool's call. */
function signalFor(agenda: Agenda, turn: Turn, obstacle: Obstacle): Signal | undefined {
  if (obstacle.kind === 'no-cash') return agenda.cashEarned;
  if (obstacle.kind === 'no-card') return finishOf(agenda.turns[obstacle.freedBy.index]);
  if (obstacle.kind === 'no-bay') return finishOf(turn);
  if (obstacle.kind === 'off' || obstacle.kind === 'no-asset' || obstacle.kind === 'no-worker') return undefined;
  const bin = agenda.bins[obstacle.bin.index];
  // How much these two need depends on the orders and on more than one bin.
  if (turn.kind === 'shipping' || (turn.kind === 'transport' && turn.toDispatch)) return bin.partChanged;
  if (obstacle.kind === 'no-stock') return bin.unitsArrived;
  return obstacle.kind === 'no-room' ? bin.roomMade : bin.unitsLeft;
}

/** It waits at the pools that it found empty. Where it leaves anyone idle, the next in line is called. */
function leavePools({ assets, teams }: Labour, rank: number, kind: Obstacle['kind']): void {
  if (kind === 'no-asset') waitAt(assets, rank);
  else callNext(assets);
  for (let index = 0; index < teams.length; index++) {
    if (kind === 'no-worker') waitAt(teams[index], rank);
    else callNext(teams[index]);
  }
}

export function sleep(agenda: Agenda, turn: Turn, rank: number, obstacle: Obstacle): void {
  removeRank(agenda.awake, rank);
  const signal = signalFor(agenda, turn, obstacle);
  if (signal) sleepOn(signal, rank);
  if (turn.kind === 'transport' || turn.kind === 'operation') leavePools(turn.labour, rank, obstacle.kind);
}
