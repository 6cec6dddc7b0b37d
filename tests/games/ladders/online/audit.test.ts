import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { botChoice } from '../../../../src/games/ladders/model/bots';
import type { Move } from '../../../../src/games/ladders/model/match';
import { audit, entryFor } from '../../../../src/games/ladders/model/online/audit';
import { resultFor } from '../../../../src/games/ladders/model/online/results';
import { diceOf, readTerms, termsText } from '../../../../src/games/ladders/model/online/terms';
import { DEFAULT_OPTIONS, MODES, type Options } from '../../../../src/games/ladders/model/options';
import { listingsOf } from '../../../../src/games/ladders/ui/online/listing';
import { chainTo, linkBefore, stirred } from '../../../../src/kit/hash-chain';
import { openStream } from '../../../../src/kit/random';
import { LONGEST_LOG, entryText, seatsAfter, type Entry, type OnlineTable } from '../../../../src/kit/table';

/** A started table that takes any entry, as the rules do if it is in turn and reveals the next link. */
function aTable(seats: number, options: Options = DEFAULT_OPTIONS, seed = 0) {
  const players = ['bo', 'cy', 'di', 'ada'].slice(-seats);
  const chains = players.map((uid) => chainTo(linkBefore(uid + seed), 150));
  const opening = linkBefore(String(seed));
  const table: OnlineTable = {
    ...{ code: 'ABCDEFGH', game: 'ladders', terms: termsText(options), class: null, patience: 60, stage: 'playing' },
    ...{ host: 'ada', players, members: players, names: Object.fromEntries(players.map((uid) => [uid, uid])) },
    ...{ links: Object.fromEntries(players.map((uid, seat) => [uid, chains[seat].shift()!])), mix: opening, opening },
    ...{ log: [], turn: 0, out: [], movedAt: 0, rematch: null },
  };
  const audited = () => audit(table, options);
  function add(entry: Entry, ends = false) {
    if (entry.kind === 'move')
      table.mix = stirred(table.mix, (table.links[players[entry.seat]] = chains[entry.seat].shift()!));
    table.log.push(entryText(entry));
    Object.assign(table, seatsAfter(table, entry), { stage: ends ? 'over' : 'playing' });
  }
  function roll(): Move {
    const dice = diceOf(stirred(table.mix, chains[table.turn][0]));
    return {
      kind: 'roll',
      seat: table.turn,
      dice,
      ...botChoice('random', audited().match, dice, openStream(seed, table.log.length)),
    };
  }
  const make = (move: Move) => add(...entryFor(audited().match, move, move.seat));
  return { table, audited, add, roll, make };
}

test('the chain and the mix are SHA-256 of hexadecimal text', () => {
  const sha = (text: string) => createHash('sha256').update(text).digest('hex');
  expect(chainTo('secret', 3)).toEqual([sha(sha('secret')), sha('secret'), 'secret']);
  expect(stirred('mix', 'link')).toBe(sha('mixlink'));
});

test('the 36 throws of two dice are equally likely', () => {
  const counts = new Array<number>(36).fill(0);
  for (const [a, b] of chainTo('seed', 7200).slice(0, -1).map(diceOf)) counts[6 * (a - 1) + b - 1]++;
  // Chi-squared with 35 degrees of freedom passes 66.6 once in 1,000.
  expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(66.6);
});

test('honest play, with skips and drops, replays to the dice that each player saw and is never flagged', () => {
  const kinds = fc.array(fc.constantFrom('roll', 'roll', 'roll', 'roll', 'roll', 'skip', 'drop'), {
    minLength: 30,
    maxLength: 30,
  });
  const property = fc.property(
    fc.integer({ min: 2, max: 4 }),
    fc.constantFrom(...MODES),
    fc.nat(),
    kinds,
    (seats, mode, seed, plan) => {
      const { table, audited, roll, make } = aTable(seats, { ...DEFAULT_OPTIONS, mode, wins: 2 }, seed);
      const made: Move[] = [];
      for (const kind of plan) {
        if (table.stage === 'over') break;
        const anyone = table.players.map((_, seat) => seat).filter((seat) => !table.out.includes(seat));
        made.push(
          kind === 'roll' ? roll() : { kind, seat: kind === 'skip' ? table.turn : anyone[seed % anyone.length] },
        );
        make(made.at(-1)!);
      }
      const { fault, moves, ended } = audited();
      expect([fault, moves, ended]).toEqual([undefined, made, table.stage === 'over']);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 15 });
});

test.each<[string, Options['mode'], Entry, boolean, string]>([
  ['a choice that does not exist', 'tactics', { kind: 'move', seat: 0, choice: 'c' }, false, 'no such choice'],
  ['the second die in Classic', 'classic', { kind: 'move', seat: 0, choice: 'b' }, false, 'Only Tactics'],
  ['a false end', 'classic', { kind: 'move', seat: 0, choice: 'a' }, true, 'claimed that the match was over'],
])('%s is flagged, and forfeits the match', (_, mode, entry, ends, why) => {
  const { table, audited, add } = aTable(2, { ...DEFAULT_OPTIONS, mode });
  add(entry, ends);
  expect(audited()).toMatchObject({ ended: true, fault: { move: 1, by: 0, why: expect.stringContaining(why) } });
  expect(table.players.map((uid) => resultFor(table, audited(), uid)?.won)).toEqual([false, true]);
});

test('a false end in a skip is laid to whoever wrote it, and among three it stops the match with no winner', () => {
  const { table, audited, add } = aTable(3);
  add({ kind: 'skip', seat: 0, by: 2 }, true);
  expect(audited()).toMatchObject({ ended: true, fault: { by: 2 }, match: { winner: undefined } });
  expect(table.players.map((uid) => resultFor(table, audited(), uid)?.won)).toEqual([undefined, undefined, false]);
});

test('playing on past the end is flagged, and changes no result', () => {
  const { table, audited, add, roll, make } = aTable(2);
  while (table.stage !== 'over') make(roll());
  const { match } = audited();
  table.stage = 'playing';
  expect(audited()).toMatchObject({ match, fault: { why: 'It hid the end of the match.' } });
  add({ kind: 'drop', seat: match.winner!, by: 1 - match.winner! }, true);
  expect(audited()).toMatchObject({ match, fault: { move: match.moves } });
});

test.each<[Partial<OnlineTable>, string]>([
  [{ turn: 0 }, 'wrong player'],
  [{ mix: linkBefore('six') }, 'has been altered'],
  [{ log: [] }, 'has been altered'],
  [{ log: ['move 3 a'] }, 'has been altered'],
  [{ log: ['nonsense'] }, 'has been altered'],
])('%j, which only the console can write, is flagged', (change, why) => {
  const { table, audited, roll, make } = aTable(2);
  make(roll());
  Object.assign(table, change);
  expect(audited().fault?.why).toContain(why);
});

test('a full log ends the match with no winner and no fault', () => {
  const { table, audited, add, make } = aTable(2, { ...DEFAULT_OPTIONS, mode: 'classic' });
  while (table.log.length < LONGEST_LOG - 1) add({ kind: 'skip', seat: table.turn, by: 1 - table.turn });
  make({ kind: 'skip', seat: table.turn });
  const { ended, fault, match } = audited();
  expect([table.stage, ended, fault, match.winner]).toEqual(['over', true, undefined, undefined]);
});

test('terms of another version of the rules are not played', () => {
  expect(readTerms(termsText(DEFAULT_OPTIONS))).toEqual(DEFAULT_OPTIONS);
  expect(['{', JSON.stringify({ rules: 0, options: DEFAULT_OPTIONS })].map(readTerms)).toEqual([undefined, undefined]);
});

test('the list puts the player’s turns first, and hides an invitation from someone muted', () => {
  const { table: waiting } = aTable(3);
  const { table: yours } = aTable(2);
  const invitation: OnlineTable = { ...yours, stage: 'lobby', opening: null, players: ['ada'] };
  const statuses = (muted: string[]) =>
    listingsOf([waiting, invitation, yours], 'di', muted).map(({ status }) => status);
  expect(statuses([])).toEqual(['Your turn', 'Invitation', 'cy’s turn']);
  expect(statuses(['ada'])).toEqual(['Your turn', 'cy’s turn']);
});
