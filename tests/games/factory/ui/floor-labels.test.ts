import { expect, test } from 'vitest';
import { standingsOf } from '../../../../src/games/factory/analysis/stalls';
import { troublesOf } from '../../../../src/games/factory/analysis/troubles';
import { decide } from '../../../../src/games/factory/model/commands';
import { advanceTo } from '../../../../src/games/factory/model/run';
import type { Factory } from '../../../../src/games/factory/model/state';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { floorLabels } from '../../../../src/games/factory/ui/floor-labels';
import { aFactory } from '../builders';

function labelsAt(factory: Factory, minute: number) {
  advanceTo(factory, minute * MINUTE);
  return floorLabels(factory, troublesOf(factory, standingsOf(factory))).map(
    ({ subject, text, detail }) => `${subject.kind} ${subject.index}: ${[text, detail].join(' ').trim()}`,
  );
}

test('stations show their stock, and a starved machine says what it waits for', () => {
  const factory = aFactory();
  expect(labelsAt(factory, 30)).toContain('station 1: Waiting for bars');
  expect(labelsAt(factory, 66)).toContain('station 1: Cutting 5 in · 0 out');
  expect(labelsAt(factory, 101)).toContain('station 2: Ship 10');
});

test('the broken, the fired and the sold are marked until they are mended or gone', () => {
  const factory = aFactory((level) => (level.machines[0].failures = { uptime: 20, repair: 10 }));
  advanceTo(factory, 70 * MINUTE);
  decide(factory, { kind: 'fire', worker: 1 });
  decide(factory, { kind: 'sell', asset: { kind: 'machine', id: 'saw', unit: 1 } });
  const marksAt = (minute: number) => labelsAt(factory, minute).filter((label) => !label.startsWith('station'));
  expect(marksAt(90)).toEqual(['asset 0: Broken for 2 min', 'worker 1: Fired', 'asset 0: To be sold']);
  expect(marksAt(104)).toEqual([]);
});
