import { collection, deleteDoc, doc, getDoc, getDocs, query, serverTimestamp } from 'firebase/firestore/lite';
import { Timestamp, deleteField, setDoc, where, writeBatch } from 'firebase/firestore/lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { newCode } from '../../../src/cloud/codes';
import { connect } from '../../../src/cloud/connection';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import { Chains } from '../../../src/cloud/tables/chains';
import { allowChat } from '../../../src/cloud/tables/chat-switch';
import { ownRef, tableRef } from '../../../src/cloud/tables/documents';
import { mutedRef } from '../../../src/cloud/tables/muted';
import { linkBefore, stirred } from '../../../src/kit/hash-chain';
import { LONGEST_LOG } from '../../../src/kit/table';
import { aSchool, setInConsole } from '../emulators';
import {
  TERMS,
  aClassOf,
  aGame,
  aLobby,
  alterInConsole,
  idle,
  move,
  somePlayers,
  type Player,
} from '../tables/players';

const HASH = 'a'.repeat(64);
let school: SchoolSettings, ada: Player, bo: Player, cy: Player, di: Player, eve: Player;
let taught: Awaited<ReturnType<typeof aClassOf>>;

beforeAll(async () => {
  school = await aSchool();
  [ada, bo, cy, di, eve] = await somePlayers(school, 'Ada', 'Bo', 'Cy', 'Di', 'Eve');
  taught = await aClassOf(school, ada, bo);
});

/** One at a time, since writes to one document wait for each other. */
async function expectRefused(tries: Record<string, () => Promise<unknown>>) {
  for (const [what, attempt] of Object.entries(tries)) {
    await expect(attempt(), what).rejects.toMatchObject({ code: 'permission-denied' });
  }
}

/** Each change spoils a write that is then made unspoilt, so nothing else can be why it was refused. */
async function expectOnly(write: (change: object) => Promise<unknown>, spoilt: Record<string, object>) {
  await expectRefused(Object.fromEntries(Object.entries(spoilt).map(([what, change]) => [what, () => write(change)])));
  await write({});
}

const reveal = async (player: Player, code: string) => new Chains(player.session).reveal(await player.look(code));

function laid({ uid, name }: Player, code: string) {
  const people = { host: uid, players: [uid], members: [uid], named: [uid], names: { [uid]: name } };
  const chance = { links: { [uid]: HASH }, mix: stirred(code, HASH), opening: null };
  const play = { stage: 'lobby', log: [], turn: 0, out: [], movedAt: serverTimestamp(), rematch: null };
  return { format: 1, game: 'ladders', ...TERMS, follows: null, ...people, ...chance, ...play };
}

describe('the lobby', () => {
  test('a new table is bounded, and seats only its host', async () => {
    const code = newCode();
    await expectRefused({ 'a chosen name': () => setDoc(tableRef(ada.session, 'ada'), laid(ada, 'ada')) });
    const both = [ada.uid, bo.uid];
    await expectOnly((change) => setDoc(tableRef(ada.session, code), { ...laid(ada, code), ...change }), {
      'another field': { extra: 1 },
      'another format': { format: 2 },
      'long terms': { terms: 'x'.repeat(201) },
      'a long name': { names: { [ada.uid]: 'x'.repeat(101) } },
      'no time for a turn': { patience: 59 },
      'endless time': { patience: 86_401 },
      'a chosen mix': { mix: HASH },
      'a seated guest': { players: both },
      'a stranger invited': { members: both, named: both, names: { [ada.uid]: 'Ada', [bo.uid]: 'Bo' } },
      'a log': { log: ['move 0 a'] },
      'a class that she is not in': { class: 'other-class' },
    });
  });

  test('codes cannot be listed, and a started table is closed to outsiders', async () => {
    const code = await aLobby(ada, [bo], { class: taught.id });
    const all = collection(eve.session.connection.db, 'tables');
    expect((await eve.look(code)).host).toBe(ada.uid);
    await expectRefused({
      'signed out': () => getDoc(doc(connect(school).db, 'tables', code)),
      all: () => getDocs(all),
      lobbies: () => getDocs(query(all, where('stage', '==', 'lobby'))),
      'another’s': () => getDocs(query(all, where('members', 'array-contains', ada.uid))),
      'a class’s': () => getDocs(query(all, where('class', '==', taught.id))),
      'a secret': () => getDoc(ownRef(bo.session, code, 'chains', ada.uid)),
      'a new secret': () => setDoc(ownRef(bo.session, code, 'chains'), { format: 1, secret: HASH }),
      'a secret with no seat': () => setDoc(ownRef(eve.session, code, 'chains'), { format: 1, secret: HASH }),
      'losing another’s secret': () => deleteDoc(ownRef(bo.session, code, 'chains', ada.uid)),
    });
    await ada.tables.start(await ada.look(code));
    await expectRefused({ started: () => getDoc(tableRef(eve.session, code)) });
  });

  test('only the host invites, and only members of the class, by their own names', async () => {
    const code = await aLobby(ada, [cy], { class: taught.id });
    const inviting = ({ uid }: Player, name: string) => {
      const people = [ada.uid, cy.uid, uid];
      return { members: people, named: people, [`names.${uid}`]: name };
    };
    await expectRefused({
      'by a guest': () => cy.forceNow(code, inviting(bo, 'Bo')),
      'a stranger': () => ada.forceNow(code, inviting(eve, 'Eve')),
      'a false name': () => ada.forceNow(code, inviting(bo, 'Fool')),
    });
    await ada.forceNow(code, inviting(bo, 'Bo'));
  });

  test('joining stirs the mix, and ends at four players or at the start', async () => {
    async function joining(code: string, { uid, name }: Player) {
      const { players, members, mix } = await ada.look(code);
      const people = { players: [...players.slice(0, -1), uid, ada.uid], members: [...members, uid] };
      const own = { [`names.${uid}`]: name, [`links.${uid}`]: HASH };
      const named = (await getDoc(tableRef(ada.session, code))).get('named') as string[];
      return { ...people, ...own, named: [...named, uid], mix: stirred(mix, HASH) };
    }
    const code = await aLobby(ada, [bo, cy]);
    const fields = await joining(code, di);
    await expectOnly((change) => di.forceNow(code, { ...fields, ...change }), {
      'a chosen mix': { mix: HASH },
      'the first seat': { players: [di.uid, bo.uid, cy.uid, ada.uid] },
      'another’s link': { [`links.${ada.uid}`]: HASH },
      'another’s name': { [`names.${ada.uid}`]: 'Fool' },
      'other terms': { terms: '' },
    });
    const started = await aGame(ada, [bo]);
    await expectRefused({
      fifth: async () => eve.forceNow(code, await joining(code, eve)),
      late: async () => eve.forceNow(started, await joining(started, eve)),
    });
  });

  test('only the host starts, with a guest, by revealing a link', async () => {
    async function starting(player: Player, code: string, change = {}) {
      const [revealed, { players }] = [await reveal(player, code), await ada.look(code)];
      await player.forceNow(code, {
        stage: 'playing',
        members: players,
        opening: revealed.mix,
        ...revealed,
        ...change,
      });
    }
    const code = await aLobby(ada);
    await expectRefused({ alone: () => starting(ada, code) });
    await bo.tables.join(await bo.look(code));
    await expectRefused({ 'by a guest': () => starting(bo, code) });
    const { mix, links } = await ada.look(code);
    await expectOnly((change) => starting(ada, code, change), {
      'no link': { mix, opening: mix, [`links.${ada.uid}`]: links[ada.uid] },
      'a chosen board': { opening: HASH },
      'the host first': { turn: 1 },
    });
  });

  test('a guest can close a lobby only after ten minutes, and remove nobody', async () => {
    const code = await aLobby(ada, [bo]);
    const closing = { stage: 'over', members: [bo.uid, ada.uid] };
    await idle(school, code, 540);
    await expectRefused({
      early: () => bo.forceNow(code, closing),
      'removing the host': () => bo.force(code, { members: [bo.uid] }),
      'removing a guest': () => ada.force(code, { members: [ada.uid], players: [ada.uid] }),
      'keeping a seat': () => bo.force(code, { members: [ada.uid], [`links.${bo.uid}`]: deleteField() }),
      deleting: () => deleteDoc(tableRef(ada.session, code)),
    });
    await idle(school, code, 601);
    await expectRefused({ outsider: () => eve.forceNow(code, closing) });
    await bo.forceNow(code, closing);
  });
});

describe('play', () => {
  test('a move is the next link of the player in turn, added to the log', async () => {
    const code = await aGame(ada, [bo, cy]);
    await move(bo, code);
    const { mix, links } = await cy.look(code);
    const fair = { ...(await reveal(cy, code)), log: ['move 0 a', 'move 1 b+'], turn: 2 };
    const link = (value: string) => ({ [`links.${cy.uid}`]: value, mix: stirred(mix, value) });
    await expectRefused({
      'from an outsider': () => eve.forceNow(code, fair),
      'for another': async () => ada.forceNow(code, { ...fair, ...(await reveal(ada, code)) }),
      'out of turn': async () => ada.forceNow(code, { ...(await reveal(ada, code)), log: ['move 0 a', 'move 2 a'] }),
    });
    await expectOnly((change) => cy.forceNow(code, { ...fair, ...change }), {
      'a chosen mix': { mix: HASH },
      'a chosen link': link(HASH),
      'the last link again': link(links[cy.uid]),
      'an earlier link': link(linkBefore(links[cy.uid])),
      'a rewritten log': { log: ['move 0 b', 'move 1 b+'] },
      'a shortened log': { log: ['move 1 b+'] },
      'no entry': { log: ['move 0 a'] },
      'two entries': { log: ['move 0 a', 'move 1 b+', 'move 2 a'] },
      'a long entry': { log: ['move 0 a', 'move 1 aaaaaaaaa'] },
      'keeping the turn': { turn: 1 },
      'passing over a player': { turn: 0 },
      'dropping a player': { out: [0] },
      'another board': { opening: HASH },
      'a false time': { movedAt: Timestamp.fromMillis(0) },
      'back to the lobby': { stage: 'lobby' },
    });
    await expectRefused({
      resent: () => cy.forceNow(code, fair),
      'rolled again': async () => cy.forceNow(code, { ...fair, ...(await reveal(cy, code)) }),
    });
  });

  test('a skip or a drop waits for the server’s clock, and leaves the mix alone', async () => {
    const code = await aGame(ada, [bo, cy]);
    const skip = { log: ['skip 0 2'], turn: 1 };
    await idle(school, code, 30);
    await expectRefused({
      'an early skip': () => ada.forceNow(code, skip),
      'an early drop': () => ada.forceNow(code, { log: ['drop 0 2'], turn: 1, out: [0] }),
    });
    await idle(school, code, 61);
    await expectRefused({
      'by an outsider': () => eve.forceNow(code, skip),
      'of oneself': () => bo.forceNow(code, { log: ['skip 0 0'], turn: 1 }),
    });
    await expectOnly((change) => ada.forceNow(code, { ...skip, ...change }), {
      stirring: await reveal(ada, code),
      'in another’s name': { log: ['skip 0 1'] },
      'of one who is not in turn': { log: ['drop 1 2'], turn: 0, out: [1] },
    });
    await idle(school, code, 61);
    const log = ['skip 0 2', 'drop 1 2'];
    await ada.forceNow(code, { log, turn: 2, out: [1] });
    await idle(school, code, 61);
    await expectRefused({ 'by one who is out': () => cy.forceNow(code, { log: [...log, 'skip 2 1'], turn: 0 }) });
    const givingUp = { log: [...log, 'drop 0 0'], out: [1, 0], stage: 'over' };
    await expectOnly((change) => bo.forceNow(code, { ...givingUp, ...change }), { 'playing on': { stage: 'playing' } });
    await expectRefused({
      'after the end': async () =>
        ada.forceNow(code, { ...(await reveal(ada, code)), log: [...givingUp.log, 'move 2 a'] }),
    });
  });

  test('the entry that fills the log must end the game', async () => {
    const code = await aGame(ada, [bo]);
    const values = Array.from({ length: LONGEST_LOG - 1 }, () => ({ stringValue: 'skip 0 1' }));
    await alterInConsole(school, code, 'log', { arrayValue: { values } });
    await expectRefused({ 'playing on': () => move(bo, code) });
    await move(bo, code, true);
  });

  test('a rematch invites only the last players, to the same class, once the game is over', async () => {
    const last = await aGame(ada, [bo], { class: taught.id });
    function offer(player: Player, change: object, guest = ada) {
      const [code, people] = [newCode(), [player.uid, guest.uid]];
      const names = { [player.uid]: player.name, [guest.uid]: guest.name };
      const next = { ...laid(player, code), class: taught.id, follows: last, members: people, named: people, names };
      return writeBatch(player.session.connection.db)
        .update(tableRef(player.session, last), { rematch: code })
        .set(tableRef(player.session, code), { ...next, ...change })
        .commit();
    }
    await expectRefused({ early: () => offer(bo, {}) });
    await move(bo, last, true);
    await expectRefused({ 'by an outsider': () => offer(eve, {}), 'to a stranger': () => offer(bo, {}, eve) });
    await expectOnly((change) => offer(bo, change), {
      'outside the class': { class: null },
      'a false name': { names: { [bo.uid]: 'Bo', [ada.uid]: 'Fool' } },
    });
    await expectRefused({ twice: () => offer(bo, {}) });
  });
});

describe('chat', () => {
  function speak(player: Player, code: string, count: number, change: object = {}, as = player) {
    const lines = { [(count - 1) % 20]: { text: 'x'.repeat(200), at: serverTimestamp() } };
    return setDoc(
      ownRef(player.session, code, 'chat', as.uid),
      { format: 1, count, lines, ...change },
      { merge: true },
    );
  }
  function spokeLongAgo({ uid }: Player, code: string, count: number) {
    const line = {
      mapValue: { fields: { text: { stringValue: 'Hi' }, at: { timestampValue: '2020-01-01T00:00:00Z' } } },
    };
    const lines = { mapValue: { fields: { [(count - 1) % 20]: line } } };
    return setInConsole(school, `tables/${code}/chat/${uid}`, {
      format: { integerValue: 1 },
      count: { integerValue: count },
      lines,
    });
  }
  const overhear = ({ connection }: Player['session'], code: string) =>
    getDocs(collection(connection.db, 'tables', code, 'chat'));

  test('is for the players alone, and is limited in length, rate and amount', async () => {
    const code = await aLobby(ada, [cy], { class: taught.id });
    await ada.tables.invite(await ada.look(code), bo);
    const at = serverTimestamp();
    await expectOnly((change) => speak(ada, code, 1, change), {
      long: { lines: { 0: { text: 'x'.repeat(201), at } } },
      'not text': { lines: { 0: { text: 1, at } } },
      'two lines': { lines: { 0: { text: 'a', at }, 1: { text: 'b', at } } },
      backdated: { lines: { 0: { text: 'a', at: Timestamp.fromMillis(0) } } },
      'another field': { lines: { 0: { text: 'a', at, more: 1 } } },
    });
    // A time ahead of the server's keeps this from depending on how fast the machine is.
    const soon = { mapValue: { fields: { at: { timestampValue: new Date(Date.now() + 600_000).toISOString() } } } };
    await setInConsole(school, `tables/${code}/chat/${ada.uid}?updateMask.fieldPaths=lines`, {
      lines: { mapValue: { fields: { 0: soon } } },
    });
    await expectRefused({
      'too soon': () => speak(ada, code, 2),
      'starting the count again': () => deleteDoc(ownRef(ada.session, code, 'chat')),
      'as another': () => speak(ada, code, 1, {}, cy),
      'by an outsider': () => speak(eve, code, 1),
      'read by an outsider': () => overhear(eve.session, code),
      'read by one who is only invited': () => overhear(bo.session, code),
      'read by the teacher': () => overhear(taught.teacher, code),
    });
    expect((await overhear(cy.session, code)).size).toBe(1);
    await spokeLongAgo(ada, code, 199);
    await speak(ada, code, 200);
    await spokeLongAgo(ada, code, 200);
    await expectRefused({ 'too many': () => speak(ada, code, 201) });
  });

  test('only the teacher turns it off, which silences the class’s tables, guests and all', async () => {
    const code = await aLobby(ada, [cy], { class: taught.id });
    await expectRefused({ 'off by a student': () => allowChat(ada.session, taught.id, false) });
    await allowChat(taught.teacher, taught.id, false);
    await expectRefused({
      member: () => speak(ada, code, 1),
      guest: () => speak(cy, code, 1),
      'on by a student': () => allowChat(ada.session, taught.id, true),
      'leaving the class behind': () => ada.forceNow(code, { class: null }),
    });
    await allowChat(taught.teacher, taught.id, true);
    await speak(cy, code, 1);
  });

  test('whom a player mutes is private and bounded', async () => {
    const ref = mutedRef(ada.session);
    await expectOnly((change) => setDoc(ref, { format: 1, uids: [bo.uid], ...change }), {
      many: { uids: Array.from({ length: 201 }, String) },
      long: { uids: ['x'.repeat(8001)] },
      nested: { uids: [{ large: 'x'.repeat(9000) }] },
    });
    await expectRefused({ read: () => getDoc(doc(bo.session.connection.db, ref.path)) });
  });
});
