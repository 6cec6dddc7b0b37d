/** A transport's `capUntil`, which makes its cap count a whole line. */
import { expect, test } from 'vitest';
import { validityPlant } from '../../../../bench/known-answers';
import { obstacleOf } from '../../../../src/games/factory/model/dispatcher';
import { readLevel } from '../../../../src/games/factory/model/format/read';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import { advanceTo } from '../../../../src/games/factory/model/run';
import { unitsIn } from '../../../../src/games/factory/model/stock';
import { HOUR } from '../../../../src/games/factory/model/time';
import { describeFault } from '../../../../src/kit/reading/fault';
import { edited, type Json } from '../builders';

function openLine(cap: number) {
  const plant = validityPlant('conwip-4-exponential');
  const plan = structuredClone(plant.level.defaultPlan);
  plan.activities.release.cap = cap;
  return openFactory(plant, plan, 3);
}

function finishingTimes(factory: ReturnType<typeof openLine>) {
  const times: number[] = [];
  factory.onEvent = (event) => {
    if (event.kind === 'made' && factory.plant.activities[event.activity].id === 'work-3') times.push(event.at);
  };
  advanceTo(factory, 500 * HOUR);
  return times;
}

test.each([2, 4, 10])('on the same luck, a line with %d cards finishes each job when the closed line does', (cards) => {
  const closed = validityPlant(`penny-fab-one-${cards}-exponential`);
  const times = finishingTimes(openLine(cards));
  expect(times.length).toBeGreaterThan(80);
  expect(times).toEqual(finishingTimes(openFactory(closed, closed.level.defaultPlan, 3)));
});

test('the line always holds as many jobs as it has cards, and its feed says what it waits for', () => {
  const factory = openLine(5);
  const { plant, state } = factory;
  const buffers = plant.bins.filter(({ station, part }) => station.id !== 'store' && part.id !== 'job-4');
  const held = new Set<number>();
  factory.onLapse = () => held.add(unitsIn(state, buffers) + state.calendar.length);
  advanceTo(factory, 200 * HOUR);
  expect([...held]).toEqual([5]);
  expect(obstacleOf(factory, plant.activities[0])).toMatchObject({ kind: 'no-card', freedBy: { id: 'work-3' } });
});

function faultsOf(edit: (level: Json) => unknown) {
  const reading = readLevel(edited(edit));
  return reading.ok ? [] : reading.faults.map(describeFault);
}

test.each(['cut', 'stage', 'deliver'])('a line may end at "%s"', (last) => {
  expect(faultsOf((level) => (level.activities[1].capUntil = last))).toEqual([]);
});

test.each([
  [1, 'cutt', 'there is no activity with the id "cutt". Did you mean "cut"?'],
  [1, 'feed', '"feed" cannot end the line. Name an activity that comes after this transport.'],
  [1, 'buy', '"buy" cannot end the line. Name an activity that comes after this transport.'],
  [3, 'deliver', 'a line cannot begin at a dispatch station. Move it to the transport that feeds the line.'],
])('activities[%d] cannot be capped until "%s"', (index, last, message) => {
  expect(faultsOf((level) => (level.activities[index].capUntil = last))).toEqual([
    `activities[${index}].capUntil: ${message}`,
  ]);
});

test.each([
  { kind: 'transport', part: 'bar', from: 'dock', to: 'cutting', equipment: 'trolley', handling: 0 },
  { kind: 'operation', machine: 'saw', inputs: { bracket: 2 }, output: 'bar', time: 1 },
])('a second way into the line, by $kind, is a fault', (rival) => {
  const faults = faultsOf((level) => {
    level.activities[1].capUntil = 'cut';
    level.activities.push({ id: 'rival', ...rival });
  });
  expect(faults).toEqual([
    'activities[1].capUntil: "rival" also feeds this line, past its cap. Let one transport feed it.',
  ]);
});
