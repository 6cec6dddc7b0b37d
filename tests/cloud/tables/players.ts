/** Players with the product's own client, and what a console or an altered client can do to their tables. */
import { serverTimestamp, updateDoc } from 'firebase/firestore/lite';
import { filter, firstValueFrom, type Observable } from 'rxjs';
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { fetchTable, tableRef } from '../../../src/cloud/tables/documents';
import { openTables } from '../../../src/cloud/tables/tables';
import { termsText } from '../../../src/games/ladders/model/online/terms';
import { DEFAULT_OPTIONS } from '../../../src/games/ladders/model/options';
import type { TableTerms } from '../../../src/kit/tables';
import { aUser, onAnotherPc, setInConsole } from '../emulators';
import type { Proxy } from '../proxy';

export const TERMS: TableTerms = { terms: termsText(DEFAULT_OPTIONS), class: null, patience: 60 };

export function playerOn(session: Session) {
  const { uid, name } = session.account$.value;
  const look = async (code: string) => (await fetchTable(session, code))!;
  /** As an altered client would. */
  const force = (code: string, fields: object) => updateDoc(tableRef(session, code), { ...fields });
  const forceNow = (code: string, fields: object) => force(code, { movedAt: serverTimestamp(), ...fields });
  return { uid, name, session, tables: openTables(session, 'ladders'), look, force, forceNow };
}

export type Player = ReturnType<typeof playerOn>;

export function somePlayers(school: SchoolSettings, ...names: string[]) {
  return Promise.all(names.map(async (name) => playerOn(await aUser(school, name))));
}

/** The same account on another PC, whose requests go through the proxy. */
export async function behind(proxy: Proxy, { session }: Player) {
  const again = await onAnotherPc(session, undefined, proxy.school);
  // In Node, listeners speak gRPC, which the proxy does not.
  again.connection.settings = session.connection.settings;
  return playerOn(again);
}

export async function aClassOf(school: SchoolSettings, ...students: Pick<Player, 'session'>[]) {
  const teacher = await aUser(school, 'Teacher', { verified: true });
  const { id, code } = await createClass(teacher, 'Operations');
  await Promise.all(students.map(({ session }) => joinClass(session, code)));
  return { teacher, id };
}

export async function aLobby(host: Player, guests: Player[] = [], terms: Partial<TableTerms> = {}) {
  const code = await host.tables.host({ ...TERMS, ...terms });
  for (const guest of guests) await guest.tables.join(await guest.look(code));
  return code;
}

/** The guests move first, in order. */
export async function aGame(host: Player, guests: Player[], terms: Partial<TableTerms> = {}) {
  const code = await aLobby(host, guests, terms);
  await host.tables.start(await host.look(code));
  return code;
}

/** With the first die. */
export async function move(player: Player, code: string, ends = false) {
  const table = await player.look(code);
  await player.tables.add(table, { kind: 'move', seat: table.turn, choice: 'a' }, ends);
}

/** Changes one field, and leaves the rest. */
export function alterInConsole(school: SchoolSettings, code: string, field: string, value: Record<string, unknown>) {
  return setInConsole(school, `tables/${code}?updateMask.fieldPaths=${field}`, { [field]: value });
}

/** As if nothing had happened at the table for so long. */
export function idle(school: SchoolSettings, code: string, seconds: number) {
  const timestampValue = new Date(Date.now() - 1000 * seconds).toISOString();
  return alterInConsole(school, code, 'movedAt', { timestampValue });
}

export function until<T>(source$: Observable<T>, wanted: (value: T) => boolean = () => true) {
  return firstValueFrom(source$.pipe(filter(wanted)));
}
