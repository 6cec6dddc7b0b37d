/** An online table as it is stored, and what follows from that alone. `firebase/firestore.rules` holds the same figures. */

export const TABLE_FORMAT = 1;
export const MOST_PLAYERS = 4;
/** Seated, invited or gone. */
export const MOST_NAMED = 12;
/** The entry that fills the log ends the game. */
export const LONGEST_LOG = 3000;
/** Seconds for which a lobby must be idle before a guest may close it. */
export const LOBBY_PATIENCE = 600;

/** People are given by uid. A seat is a place in `players`. */
export interface OnlineTable {
  code: string;
  game: string;
  /** The game's own text for its options. */
  terms: string;
  /** The id of the class whose members can be invited, and whose teacher can turn off the chat. */
  class: string | null;
  /** Seconds for a turn, after which the others may skip or drop the player. */
  patience: number;
  stage: 'lobby' | 'playing' | 'over';
  host: string;
  /** The guests in order of joining, and then the host. */
  players: string[];
  /** Those who have the table on their list: players, and whoever has yet to answer an invitation. */
  members: string[];
  /** Of all who have sat or been invited. Empty for a deleted account. */
  names: Record<string, string>;
  /** The link that each player revealed last. */
  links: Record<string, string>;
  mix: string;
  /** The mix as the start left it. `null` if the game never started. */
  opening: string | null;
  log: string[];
  turn: number;
  /** The seats that have been dropped. */
  out: number[];
  /** Milliseconds since 1970, by the server's clock. */
  movedAt: number;
  /** The code of the table that follows. */
  rematch: string | null;
}

/** A player may drop their own seat at any time. `choice` is the game's own text, of up to eight characters. */
export type Entry =
  { kind: 'move'; seat: number; choice: string } | { kind: 'skip' | 'drop'; seat: number; by: number };

export function entryText(entry: Entry): string {
  return `${entry.kind} ${entry.seat} ${entry.kind === 'move' ? entry.choice : entry.by}`;
}

export function readEntry(text: string): Entry | undefined {
  const [, kind, seat, rest] = /^(move|skip|drop) ([0-3]) (\S+)$/.exec(text) ?? [];
  if (kind === 'move') return { kind, seat: Number(seat), choice: rest };
  if (kind !== 'skip' && kind !== 'drop') return undefined;
  return /^[0-3]$/.test(rest) ? { kind, seat: Number(seat), by: Number(rest) } : undefined;
}

/** The turn goes round the seats that are still in, and only an entry about its holder passes it on. */
export function seatsAfter(
  { players, turn, out: before }: OnlineTable,
  entry: Entry,
): Pick<OnlineTable, 'turn' | 'out'> {
  const out = entry.kind === 'drop' ? [...before, entry.seat] : before;
  const round = players.map((_, step) => (turn + 1 + step) % players.length);
  return { out, turn: entry.seat === turn ? round.find((seat) => !out.includes(seat))! : turn };
}

export function nameAt({ names }: OnlineTable, uid: string): string {
  return names[uid] || 'A former player';
}

/** Invited, and yet to answer. */
export function invitedTo({ members, players }: OnlineTable): string[] {
  return members.filter((uid) => !players.includes(uid));
}

/** Seconds after `movedAt` from which whoever holds up the table can be passed over. */
export function patienceAt({ stage, patience, members, players, turn }: OnlineTable): number {
  if (stage === 'lobby') return LOBBY_PATIENCE;
  return members.includes(players[turn]) ? patience : 0;
}
