/** A player's hash chains: one for each table, from a secret that only they can read. */
import { getDoc, type WriteBatch } from 'firebase/firestore/lite';
import { chainTo, stirred } from '../../kit/hash-chain';
import { randomId } from '../../kit/random-id';
import { LONGEST_LOG, TABLE_FORMAT, type OnlineTable } from '../../kit/table';
import { answered } from '../errors';
import type { Session } from '../session';
import { ownRef, uidOf } from './documents';

/** For joining, starting and every entry that a log can hold, so the chain cannot run out first. */
const CHAIN_LENGTH = LONGEST_LOG + 2;

const LOST =
  'The secret behind your dice at this table is missing, so you cannot roll. Leave the game, and start another.';

export class Chains {
  private readonly known = new Map<string, string[]>();

  constructor(private readonly session: Session) {}

  /** Adds a fresh secret to the commit that seats the player, and returns the first link of its chain. */
  forge(batch: WriteBatch, code: string): string {
    const secret = randomId(32);
    const chain = chainTo(secret, CHAIN_LENGTH);
    this.known.set(code, chain);
    batch.set(ownRef(this.session, code, 'chains'), { format: TABLE_FORMAT, secret });
    return chain[0];
  }

  /** The player's next link, and the mix that it makes. */
  async next({ code, links, mix }: OnlineTable): Promise<{ link: string; mix: string }> {
    const last = links[uidOf(this.session)];
    // The seat may have been taken on another PC, or before a reload.
    if (!this.known.get(code)?.includes(last)) {
      const secret: unknown = (await answered(getDoc(ownRef(this.session, code, 'chains')))).get('secret');
      this.known.set(code, typeof secret === 'string' ? chainTo(secret, CHAIN_LENGTH) : []);
    }
    const chain = this.known.get(code)!;
    if (!chain.includes(last)) throw new Error(LOST);
    const link = chain[chain.indexOf(last) + 1];
    return { link, mix: stirred(mix, link) };
  }

  /** The fields of a write that reveals it. */
  async reveal(table: OnlineTable): Promise<{ mix: string }> {
    const { link, mix } = await this.next(table);
    return { [`links.${uidOf(this.session)}`]: link, mix };
  }
}
