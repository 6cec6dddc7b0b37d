/** Who plays on this PC, and what they are called. */
import type { Player } from '../model/records';
import { BOT_WORDS } from './words';

export const LONGEST_NAME = 16;

export const DEFAULT_PLAYERS: Player[] = [
  { name: '', bot: null },
  { name: '', bot: 'furthest' },
];

export function usualName({ bot }: Player, seat: number): string {
  return bot ? BOT_WORDS[bot].name : `Player ${seat + 1}`;
}

/** Everyone has a name, and no two the same, since messages and the record of wins go by them. */
export function named(players: readonly Player[]): Player[] {
  const taken = new Set<string>();
  return players.map((player, seat) => {
    const wanted = (player.bot ? '' : player.name.trim()) || usualName(player, seat);
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
    taken.add(name);
    return { ...player, name };
  });
}
