import { expect, test } from 'vitest';
import { audit } from '../../../src/games/ladders/model/online/audit';
import { resultSchema } from '../../../src/games/ladders/model/online/results';
import { readTerms } from '../../../src/games/ladders/model/online/terms';
import { aSchool, setInConsole } from '../emulators';
import { move, somePlayers, until } from './players';
import result from './samples/result-1.json' with { type: 'json' };
import sample from './samples/table-1.json' with { type: 'json' };

test('a game stored in format 1 replays to the same squares, and carries on', async () => {
  const school = await aSchool();
  const [ada, bo] = await somePlayers(school, 'Ada', 'Bo');
  const text = JSON.stringify(sample.documents).replaceAll('UID_ADA', ada.uid).replaceAll('UID_BO', bo.uid);
  const documents = JSON.parse(text) as Record<string, Parameters<typeof setInConsole>[2]>;
  for (const [path, fields] of Object.entries(documents)) await setInConsole(school, path, fields);

  const table = await ada.look(sample.code);
  const options = readTerms(table.terms)!;
  expect(audit(table, options).match.counters.map(({ square }) => square)).toEqual(sample.squares);
  expect(await until(ada.tables.chat.lines(sample.code))).toMatchObject([{ uid: bo.uid, text: 'Sorry, I was away' }]);
  expect([await ada.tables.chat.muted(), await bo.tables.chat.isOpen(table)]).toEqual([[bo.uid], false]);
  await move(bo, sample.code);
  const { fault, moves } = audit(await ada.look(sample.code), options);
  expect([fault, moves.length]).toEqual([undefined, 5]);
});

test('a result stored in format 1 is read whole', () => {
  expect(resultSchema.parse(result)).toEqual(result);
});
