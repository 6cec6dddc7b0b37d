/** From opening a table to starting its game. */
import { arrayUnion, serverTimestamp, writeBatch, type WriteBatch } from 'firebase/firestore/lite';
import { stirred } from '../../kit/hash-chain';
import { MOST_NAMED, MOST_PLAYERS, TABLE_FORMAT, type OnlineTable } from '../../kit/table';
import type { Person, TableTerms } from '../../kit/tables';
import { displayName } from '../classes/student/joining';
import { newCode } from '../codes';
import { answered, isRefusal } from '../errors';
import type { Session } from '../session';
import { NO_TABLE, amend } from './amend';
import type { Chains } from './chains';
import { fetchTable, tableRef, uidOf } from './documents';
import { TOO_SOON } from './play';

const NOT_IN_CLASS = 'You are no longer in that class. Open Homework to bring your classes up to date, and try again.';

function admitting(table: OnlineTable, { uid, name }: Person): object {
  if (table.stage !== 'lobby') throw new Error(NO_TABLE);
  if (table.players.length === MOST_PLAYERS) throw new Error('That table is full. Open one of your own.');
  if (Object.keys({ ...table.names, [uid]: name }).length > MOST_NAMED) {
    throw new Error(`${MOST_NAMED} people have been at that table or asked to it, which is its limit. Open another.`);
  }
  return { members: arrayUnion(uid), named: arrayUnion(uid), [`names.${uid}`]: name, movedAt: serverTimestamp() };
}

export class Lobby {
  /** The code of a table that may have been opened, though no answer came. */
  private unanswered?: string;

  constructor(
    private readonly session: Session,
    private readonly game: string,
    private readonly chains: Chains,
  ) {}

  async host(terms: TableTerms): Promise<string> {
    const { session, unanswered } = this;
    const opened = unanswered !== undefined && (await fetchTable(session, unanswered)) !== undefined;
    const code = unanswered ?? newCode();
    this.unanswered = undefined;
    if (opened) return code;
    const batch = writeBatch(session.connection.db);
    this.lay(batch, code, terms);
    try {
      await answered(batch.commit());
      return code;
    } catch (error) {
      if (!isRefusal(error)) this.unanswered = code;
      // Asking for the table throws if it is the rules or the sign-in that are at fault.
      else if (!(await fetchTable(session, code)) && terms.class) throw new Error(NOT_IN_CLASS);
      throw error;
    }
  }

  invite(seen: OnlineTable, guest: Person): Promise<void> {
    return amend(this.session, seen, {
      isDone: (table) => table?.members.includes(guest.uid) === true,
      write: (batch, table) => batch.update(tableRef(this.session, table.code), admitting(table, guest)),
      refusal: `${guest.name} has left the class or changed their name. Reload the page to see who is in it.`,
    });
  }

  join(seen: OnlineTable): Promise<void> {
    const { session } = this;
    const uid = uidOf(session);
    return amend(session, seen, {
      isDone: (table) => table?.players.includes(uid) === true,
      write: (batch, table) => {
        const admitted = admitting(table, { uid, name: displayName(session) });
        const link = this.chains.forge(batch, table.code);
        batch.update(tableRef(session, table.code), {
          ...admitted,
          players: [...table.players.slice(0, -1), uid, table.host],
          [`links.${uid}`]: link,
          mix: stirred(table.mix, link),
        });
      },
    });
  }

  start(seen: OnlineTable): Promise<void> {
    return amend(this.session, seen, {
      isDone: (table) => Boolean(table?.opening),
      write: async (batch, table) => {
        if (table.stage !== 'lobby') throw new Error('This table has closed. Open another.');
        if (table.players.length < 2) throw new Error('Nobody else is at the table. Wait for a guest to join.');
        const revealed = await this.chains.reveal(table);
        const started = { stage: 'playing', members: table.players, opening: revealed.mix, movedAt: serverTimestamp() };
        batch.update(tableRef(this.session, table.code), { ...revealed, ...started });
      },
    });
  }

  close(seen: OnlineTable): Promise<void> {
    return amend(this.session, seen, {
      isDone: (table) => table?.stage !== 'lobby',
      write: (batch, { code, players }) =>
        batch.update(tableRef(this.session, code), { stage: 'over', members: players, movedAt: serverTimestamp() }),
      refusal: TOO_SOON,
    });
  }

  /** Everyone sits down afresh, with a new chain. */
  async rematch(last: OnlineTable): Promise<string> {
    const { session } = this;
    let code = newCode();
    await amend(session, last, {
      isDone(table) {
        code = table?.rematch ?? code;
        return Boolean(table?.rematch);
      },
      write: (batch, table) => {
        batch.update(tableRef(session, table.code), { rematch: code });
        this.lay(batch, code, table, table);
      },
    });
    const next = await fetchTable(session, code);
    if (!next) throw new Error(NO_TABLE);
    await this.join(next);
    return code;
  }

  private lay(batch: WriteBatch, code: string, terms: TableTerms, last?: OnlineTable): void {
    const uid = uidOf(this.session);
    const link = this.chains.forge(batch, code);
    const guests = last?.players.filter((one) => last.names[one]).map((one) => [one, last.names[one]] as const) ?? [];
    const names = { ...Object.fromEntries(guests), [uid]: displayName(this.session) };
    batch.set(tableRef(this.session, code), {
      format: TABLE_FORMAT,
      game: this.game,
      terms: terms.terms,
      class: terms.class,
      patience: terms.patience,
      follows: last?.code ?? null,
      stage: 'lobby',
      host: uid,
      players: [uid],
      members: Object.keys(names),
      named: Object.keys(names),
      names,
      links: { [uid]: link },
      mix: stirred(code, link),
      opening: null,
      log: [],
      turn: 0,
      out: [],
      movedAt: serverTimestamp(),
      rematch: null,
    });
  }
}
