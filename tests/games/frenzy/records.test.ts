import { expect, test } from 'vitest';
import { RESULT_FORMAT, SAVE_FORMAT, readResult, readSave, resultOf } from '../../../src/games/frenzy/model/records';
import { playOut, rightAnswer } from '../../../src/games/frenzy/model/score';
import { look, openShift } from '../../../src/games/frenzy/model/shift';
import { trialRows } from '../../../src/games/frenzy/ui/trial-rows';
import { playerOf } from './players';
import result1 from './samples/result-1.json';
import save1 from './samples/save-1.json';

/** One for each format ever released. A sample is never edited. */
const SAVES = [save1];
const RESULTS = [result1];

test('every format has a sample', () => {
  expect([SAVES.length, RESULTS.length]).toEqual([SAVE_FORMAT, RESULT_FORMAT]);
});

test.each(SAVES)('a save of format $format opens whole, and plays to its end', (sample) => {
  const { shift } = readSave(sample);
  expect(shift).toMatchObject(sample.shift);
  expect(resultOf(playOut(shift, rightAnswer)).log.slice(0, 6)).toEqual(sample.shift.log);
});

test.each(RESULTS)('a result of format $format opens whole', (sample) => {
  expect(readResult(sample)).toMatchObject(sample);
});

test('a shift saved at any trial goes on as it would have', () => {
  const saves: string[] = [];
  const player = playerOf(0.8, 1);
  const whole = playOut(openShift(3, { rooms: 4, timed: true }), (shift) => {
    look(shift, 2000);
    saves.push(JSON.stringify({ format: SAVE_FORMAT, id: 'a', shift }));
    return player(shift);
  });
  for (const save of saves.filter((_, at) => at % 5 === 0)) {
    const resumed = playOut(readSave(JSON.parse(save)).shift, (shift) => {
      look(shift, 2000 - shift.lookedMs);
      return whole.log[shift.log.length].answer;
    });
    expect(resumed).toEqual(whole);
  }
});

test('a damaged record and one from a newer version each say so', () => {
  expect(() => readSave({ ...save1, shift: { ...save1.shift, railway: null } })).toThrow('The save is damaged');
  expect(() => readResult({ format: RESULT_FORMAT + 1 })).toThrow('newer version');
});

test('the CSV has a row for each trial, with no time for one that was not answered', () => {
  const trial = { room: 1, size: 5, clutter: 8, present: false };
  const log = [
    { ...trial, answer: 'yes', responseMs: 4200 },
    { ...trial, answer: 'none', responseMs: 15_000 },
  ];
  expect(trialRows(readResult({ ...result1, timed: true, log, shipped: [15_000, 15_001, 40_000] })).slice(1)).toEqual([
    [1, 2, 5, 8, 0, 'yes', 'false-alarm', 0, 4200, 1, 1],
    [2, 2, 5, 8, 0, 'none', 'out-of-time', 0, null, 2, 1],
  ]);
});
