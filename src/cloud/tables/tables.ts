/** The port through which a game reaches its online tables. */
import { catchError, map, throwError, type Observable } from 'rxjs';
import type { OnlineTable } from '../../kit/table';
import type { Classmates, Tables } from '../../kit/tables';
import { classNotes } from '../classes/student/notes';
import { codeIn } from '../codes';
import { isRefusal } from '../errors';
import { Listening } from '../listening';
import type { Session } from '../session';
import { Chains } from './chains';
import { Speaker, chatIsOpen, linesOf } from './chat';
import { findClassmates } from './classmates';
import { TABLES, fetchTable, readTable, requireTable, tableRef, uidOf } from './documents';
import { quit, sweep } from './leaving';
import { Lobby } from './lobby';
import { fetchMuted, mute } from './muted';
import { addEntry } from './play';

/** Remembers each answer, since asking again would cost reads. A failure is not remembered. */
function asked<T>(answers: Map<string, Promise<T>>, key: string, ask: () => Promise<T>): Promise<T> {
  const answer = answers.get(key) ?? ask();
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  return answer;
}

function watchTable(line: Listening, code: string): Observable<OnlineTable | undefined> {
  const found$ = line.hear(`${TABLES}/${code}`).pipe(
    map((found) => found?.map(({ data }) => requireTable(code, data))),
    catchError((error: unknown) => {
      if (!isRefusal(error)) return throwError(() => error);
      // The rules refuse a table that has started without this player, which is no fault.
      return fetchTable(line.session, code).then((table): OnlineTable[] | Promise<never> =>
        table ? Promise.reject(error) : [],
      );
    }),
  );
  return line.keep(found$).pipe(map((found) => found.at(0)));
}

export function openTables(session: Session, game: string): Tables {
  const uid = uidOf(session);
  const [chains, speaker] = [new Chains(session), new Speaker(session)];
  const lobby = new Lobby(session, game, chains);
  const line = new Listening(session, tableRef(session, 'none'));
  const [rolls, mutings] = [new Map<string, Promise<Classmates>>(), new Map<string, Promise<string[]>>()];
  return {
    uid,
    trouble$: line.status$.pipe(map((status) => (status.state === 'cut' ? status.why : undefined))),
    retry: () => line.retryNow(),
    mine: () =>
      line.keep(line.hear(TABLES, ['members', 'array-contains', uid])).pipe(
        map((found) => found.flatMap(({ id, data }) => readTable(id, data) ?? [])),
        map((tables) => tables.filter((table) => table.game === game).sort((a, b) => b.movedAt - a.movedAt)),
      ),
    watch: (code) => watchTable(line, code).pipe(map((table) => (table?.game === game ? table : undefined))),
    readCode: (typed) =>
      codeIn(typed, { link: /ladders(?:\/|%2F)online(?:\/|%2F)([a-z\d-]*)/i, of: 'table', giver: 'the host' }),
    classes: async () =>
      (await classNotes(session)).filter(({ ended }) => !ended).sort((a, b) => b.joinedAt - a.joinedAt),
    classmates: (id, starting) => asked(rolls, `${id}/${starting}`, () => findClassmates(session, id, starting)),
    host: (terms) => lobby.host(terms),
    invite: (table, classmate) => lobby.invite(table, classmate),
    join: (table) => lobby.join(table),
    start: (table) => lobby.start(table),
    close: (table) => lobby.close(table),
    rematch: (table) => lobby.rematch(table),
    nextMix: async (table) => (await chains.next(table)).mix,
    add: (table, entry, ends) => addEntry(session, chains, table, entry, ends),
    quit: (table) => quit(session, table),
    sweep: (tables) => sweep(session, tables),
    chat: {
      isOpen: (table) => chatIsOpen(session, table),
      lines: (code) =>
        line
          .keep(line.hear(`${TABLES}/${code}/chat`))
          .pipe(map((found) => found.flatMap(({ id, data }) => linesOf(id, data)).sort((a, b) => a.at - b.at))),
      say: (table, text) => speaker.say(table, text),
      muted: () => asked(mutings, uid, () => fetchMuted(session)),
      mute: (other, muted) => mute(session, other, muted).finally(() => mutings.clear()),
    },
  };
}
