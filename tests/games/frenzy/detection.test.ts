import { expect, test } from 'vitest';
import { detectionOf, medianResponseMs } from '../../../src/games/frenzy/model/detection';
import type { Answer, TrialRecord } from '../../../src/games/frenzy/model/trial';

const trials = (count: number, present: boolean, answer: Answer, responseMs = 1000): TrialRecord[] =>
  Array.from({ length: count }, () => ({ room: 0, size: 4, clutter: 9, present, answer, responseMs }));

test('9 hits of 10 and 2 false alarms of 9 give the known figures, whatever ran out of time', () => {
  const log = [
    trials(9, true, 'yes'),
    trials(1, true, 'no'),
    trials(2, false, 'yes'),
    trials(7, false, 'no'),
    trials(3, true, 'none'),
  ];
  const { sensitivity, criterion } = detectionOf(log.flat())!;
  expect([sensitivity.toFixed(4), criterion.toFixed(4)]).toEqual(['1.7713', '-0.2112']);
});

test('a faultless 10 and 10 give a finite d′', () => {
  const { sensitivity, criterion } = detectionOf([...trials(10, true, 'yes'), ...trials(10, false, 'no')])!;
  expect(sensitivity.toFixed(4)).toBe('3.3812');
  expect(criterion).toBeCloseTo(0, 10);
});

test('there is no d′ without answers to both kinds of figure', () => {
  expect(detectionOf([...trials(5, true, 'yes'), ...trials(5, false, 'none')])).toBeUndefined();
});

test('the median response time is the middle one, or halfway between two', () => {
  const median = (...times: number[]) => medianResponseMs(times.flatMap((ms) => trials(1, true, 'yes', ms)));
  expect([median(900, 10_000, 2000), median(900, 10_000, 2000, 3000), median()]).toEqual([2000, 2500, undefined]);
});
