/** Where each of a player's tables stands, for their list. */
import { nameAt, type OnlineTable } from '../../../../kit/table';
import { audit, type Audit } from '../../model/online/audit';
import { readTerms } from '../../model/online/terms';
import { rivalsAt } from './words';

/** In the order of the list. */
const KINDS = ['yours', 'invited', 'waiting', 'done'] as const;

export interface Listing {
  table: OnlineTable;
  audited: Audit | undefined;
  kind: (typeof KINDS)[number];
  title: string;
  status: string;
}

function standing(table: OnlineTable, audited: Audit | undefined, uid: string): [Listing['kind'], string] {
  const { stage, host, players } = table;
  if (stage === 'lobby') {
    if (!players.includes(uid)) return ['invited', 'Invitation'];
    if (host !== uid) return ['waiting', 'Waiting for the host'];
    return players.length > 1 ? ['yours', 'Ready to start'] : ['waiting', 'Waiting for guests'];
  }
  if (!audited) return ['done', table.opening === null ? 'Closed' : 'Cannot be opened'];
  const { winner, turn, counters } = audited.match;
  const seat = players.indexOf(uid);
  if (winner !== undefined) return ['done', winner === seat ? 'You won' : `${nameAt(table, players[winner])} won`];
  if (audited.ended) return ['done', 'Stopped'];
  if (counters[seat].dropped) return ['done', 'You are out'];
  return turn === seat ? ['yours', 'Your turn'] : ['waiting', `${nameAt(table, players[turn])}’s turn`];
}

/** An invitation from someone who has been muted is left out. */
export function listingsOf(tables: readonly OnlineTable[], uid: string, muted: readonly string[]): Listing[] {
  return tables
    .filter(({ players, host }) => players.includes(uid) || !muted.includes(host))
    .map((table) => {
      const options = readTerms(table.terms);
      const audited = options && table.opening !== null ? audit(table, options) : undefined;
      const [kind, status] = standing(table, audited, uid);
      const rivals = rivalsAt(table, uid);
      const seated = rivals === '' ? `Table ${table.code}` : `With ${rivals}`;
      return { table, audited, kind, status, title: kind === 'invited' ? `From ${nameAt(table, table.host)}` : seated };
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
