import { beforeAll, expect, test } from 'vitest';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import { allowChat } from '../../../src/cloud/tables/chat-switch';
import { deleteAccount, exportAccount } from '../../../src/cloud/accounts/own-data';
import { openSession } from '../../../src/cloud/accounts/open-session';
import { emptyClass } from '../../../src/cloud/classes/teacher/removal';
import { nameAt } from '../../../src/kit/table';
import { PASSWORD, aSchool, inConsole, onAnotherPc, setInConsole } from '../emulators';
import { aProxy, type Fate } from '../proxy';
import {
  TERMS,
  aClassOf,
  aGame,
  aLobby,
  behind,
  idle,
  move,
  playerOn,
  somePlayers,
  until,
  type Player,
} from './players';

const DAY = 86_400;
let school: SchoolSettings, ada: Player, bo: Player, cy: Player;

beforeAll(async () => {
  school = await aSchool();
  [ada, bo, cy] = await somePlayers(school, 'Ada', 'Bo', 'Cy');
});

const idsIn = async (path: string) => [...(await inConsole(school, path)).keys()];

async function expectGone(code: string) {
  expect(await idsIn('tables')).not.toContain(code);
  expect([await idsIn(`tables/${code}/chains`), await idsIn(`tables/${code}/chat`)]).toEqual([[], []]);
}

test('classmates are invited, accept or decline, and carry on from another PC', async () => {
  const { id } = await aClassOf(school, ada, bo, cy);
  const code = await aLobby(ada, [], { class: id });
  const { people } = await ada.tables.classmates(id, '');
  expect(people.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
  for (const person of people) await ada.tables.invite(await ada.look(code), person);
  await bo.tables.join((await until(bo.tables.mine()))[0]);
  await cy.tables.quit((await until(cy.tables.mine()))[0]);
  expect(await until(cy.tables.mine())).toEqual([]);
  await ada.tables.start(await ada.look(code));

  const [table, elsewhere] = [await bo.look(code), playerOn(await onAnotherPc(bo.session))];
  const mix = await bo.tables.nextMix(table);
  await move(elsewhere, code);
  expect(await ada.look(code)).toMatchObject({ mix, log: ['move 0 a'], turn: 1 });
});

test('a large class is searched by the start of a name, in any case', async () => {
  const { id } = await aClassOf(school, ada);
  const names = [...Array.from({ length: 41 }, (_, index) => `Al ${index}`), 'Zoe Ray', 'zoe lee'];
  await Promise.all(
    names.map((name) => setInConsole(school, `classes/${id}/members/${name}`, { name: { stringValue: name } })),
  );
  expect((await ada.tables.classmates(id, '')).more).toBe(true);
  expect(await ada.tables.classmates(id, 'ZO')).toMatchObject({
    people: [{ name: 'zoe lee' }, { name: 'Zoe Ray' }],
    more: false,
  });
});

test('a code is read from a link or as people type it, and a table that has started is not found', async () => {
  const code = await aGame(ada, [bo]);
  const typed = [
    ` ${code.slice(0, 4)}-${code.slice(4).toLowerCase()}\n`,
    `https://a.example/online/#/ladders/online/${code}.`,
  ];
  expect(typed.map((one) => cy.tables.readCode(one))).toEqual([code, code]);
  expect(() => cy.tables.readCode('ABCD')).toThrow('has 8 letters and digits');
  expect(await until(cy.tables.watch(code))).toBeUndefined();
});

test('two who join at once both sit, and two who ask for a rematch meet at one table with new chains', async () => {
  const code = await aLobby(ada);
  const empty = await ada.look(code);
  for (const { tables } of [bo, cy]) await tables.join(empty);
  await ada.tables.start(await ada.look(code));
  await move(bo, code, true);
  const over = await ada.look(code);
  const [next, same] = [await bo.tables.rematch(over), await ada.tables.rematch(over)];
  expect(same).toBe(next);
  expect(await cy.look(next)).toMatchObject({
    stage: 'lobby',
    players: [ada.uid, bo.uid],
    members: expect.arrayContaining([cy.uid]),
  });
  const secrets = await Promise.all(
    [code, next].map(async (one) => (await inConsole(school, `tables/${one}/chains`)).get(ada.uid)!.secret),
  );
  expect(secrets[0]).not.toEqual(secrets[1]);
});

test.each<[string, Fate, Fate]>([
  ['a lost request', 'cut-before', 'pass'],
  ['a lost answer', 'cut-after', 'pass'],
  ['a lost answer and then no connection', 'cut-after', 'cut-before'],
])('after %s, asking again doubles nothing', async (_, fate, afterwards) => {
  const [proxy, [host]] = [await aProxy(school), await somePlayers(school, 'Host')];
  const { tables } = await behind(proxy, host);
  async function persist<T>(ask: () => Promise<T>) {
    let cut = false;
    proxy.set(({ verb }) => {
      if (cut) return afterwards;
      cut = verb === 'commit';
      return cut ? fate : 'pass';
    });
    const answer = await ask().catch((error: Error) => {
      expect(error.message).toMatch(/Check the connection, and try again/);
      proxy.set('pass');
      return ask();
    });
    expect(cut).toBe(true);
    return answer;
  }
  const code = await persist(() => tables.host(TERMS));
  await bo.tables.join(await bo.look(code));
  const lobby = await host.look(code);
  await persist(() => tables.start(lobby));
  await move(bo, code);
  const seen = await host.look(code);
  await persist(() => tables.add(seen, { kind: 'move', seat: 1, choice: 'b' }, false));
  await persist(() => tables.chat.say(seen, ' Good\nluck\u202e '));
  expect(await until(host.tables.mine())).toMatchObject([{ log: ['move 0 a', 'move 1 b'] }]);
  expect(await until(bo.tables.chat.lines(code))).toMatchObject([{ uid: host.uid, text: 'Good luck' }]);
  proxy.set('quota');
  await expect(tables.quit(seen)).rejects.toThrow('used up its allowance');
  proxy.close();
});

test('a stalled player and a vanished host are passed over when their time is up, and one who has quit at once', async () => {
  const code = await aGame(ada, [bo, cy]);
  const pass = async (kind: 'skip' | 'drop', seat: number) =>
    ada.tables.add(await ada.look(code), { kind, seat, by: 2 }, false);
  await expect(pass('skip', 0)).rejects.toThrow('their time is not up yet');
  await idle(school, code, 61);
  await pass('skip', 0);
  await cy.tables.quit(await cy.look(code));
  await pass('drop', 1);
  expect(await ada.look(code)).toMatchObject({ turn: 2, out: [1] });

  const lobby = await aLobby(ada, [bo]);
  await idle(school, lobby, 601);
  await bo.tables.close(await bo.look(lobby));
  expect(await bo.look(await bo.tables.rematch(await bo.look(lobby)))).toMatchObject({ host: bo.uid, stage: 'lobby' });
});

test('a guest can leave a lobby and come back, a host who leaves closes it, and the last to go deletes it', async () => {
  const code = await aLobby(ada, [bo]);
  await bo.tables.chat.say(await bo.look(code), 'Back soon');
  await bo.tables.quit(await bo.look(code));
  await bo.tables.join(await bo.look(code));
  const seen = await ada.look(code);
  await ada.tables.quit(seen);
  expect(await bo.look(code)).toMatchObject({ stage: 'over', members: [bo.uid] });
  await bo.tables.quit(seen);
  await expectGone(code);
});

test('a sweep lets go of what is two days finished or thirty days idle', async () => {
  const codes = await Promise.all([1, 2, 3].map(() => aGame(ada, [bo])));
  await move(bo, codes[0], true);
  await Promise.all([3, 29, 31].map((days, index) => idle(school, codes[index], days * DAY)));
  const tables = await Promise.all(codes.map(ada.look));
  // The second, as a PC whose clock is far ahead would see it.
  await ada.tables.sweep([...tables, { ...tables[1], movedAt: 0 }]);
  expect((await bo.look(codes[0])).members).toEqual([bo.uid]);
  expect((await bo.look(codes[1])).members).toHaveLength(2);
  await expectGone(codes[2]);
});

test('a class’s switch reaches its students at other tables, and deleting the class takes its tables', async () => {
  const [di] = await somePlayers(school, 'Di');
  const { id, teacher } = await aClassOf(school, di);
  const [inside, outside] = [await aGame(di, [bo], { class: id }), await aGame(bo, [di])];
  await bo.tables.chat.say(await bo.look(inside), 'Hello');
  await allowChat(teacher, id, false);
  const table = await di.look(outside);
  expect([await di.tables.chat.isOpen(table), await bo.tables.chat.isOpen(table)]).toEqual([false, true]);
  await expect(di.tables.chat.say(table, 'Psst')).rejects.toThrow('turned off the chat');
  await emptyClass(teacher, id);
  await expectGone(inside);
  expect(await idsIn(`classes/${id}/switches`)).toEqual([]);
  expect(await idsIn('tables')).toContain(outside);
});

test('an account’s export has its tables, and deleting it leaves no name, secret or line', async () => {
  const [di] = await somePlayers(school, 'Di');
  const [playing, left, alone] = await Promise.all([aGame(ada, [di]), aLobby(ada, [di]), aLobby(di)]);
  await di.tables.quit(await di.look(left));
  await di.tables.chat.say(await di.look(playing), 'Mine');
  await di.tables.chat.mute(ada.uid, true);
  const { connection, store, account$ } = di.session;
  const session = await openSession(connection, store, account$.value);
  const own = expect.objectContaining({ code: playing, said: [expect.objectContaining({ text: 'Mine' })] });
  expect(await exportAccount(session)).toMatchObject({
    onlinePlay: { tables: expect.arrayContaining([own]), muted: [ada.uid] },
  });

  await deleteAccount(session, PASSWORD);
  await expectGone(alone);
  for (const code of [playing, left]) expect(nameAt(await ada.look(code), di.uid)).toBe('A former player');
  expect(await idsIn(`tables/${playing}/chains`)).toEqual([ada.uid]);
  expect([await idsIn(`tables/${playing}/chat`), await idsIn(`users/${di.uid}/chat`)]).toEqual([[], []]);
});
