import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replicate } from '../../../src/games/factory/analysis/replications';
import { FORMULAS } from '../../../src/games/factory/model/format/lesson-schema';
import {
  EQUIPMENT_LOOKS,
  MACHINE_LOOKS,
  PART_COLOURS,
  PART_SHAPES,
} from '../../../src/games/factory/model/format/looks';
import { readLevel } from '../../../src/games/factory/model/format/read';
import { describeFault } from '../../../src/kit/reading/fault';
import { plantFrom } from './builders';

const page = readFileSync(new URL('../../../docs/level-format.md', import.meta.url), 'utf8');
const example = String(/```jsonc\n(.*?)```/s.exec(page)?.[1]);

test('the example level is sound, and its default plan wins', () => {
  expect(readLevel(example)).toMatchObject({ ok: true, warnings: [] });
  const plant = plantFrom(example);
  expect(replicate(plant, plant.level.defaultPlan, 1, 1)[0]).toMatchObject({
    result: 'completed',
    orders: { shipped: 6 },
  });
});

test('the example fault is word for word what the checker says', () => {
  const reading = readLevel(example.replace('[10, 6]', '[11, 6]'));
  expect(page).toContain(`pegs.json: ${reading.ok ? 'nothing' : describeFault(reading.faults[0])}\n`);
});

test('the example variants fit the example level', () => {
  const variants = String(/```json\n("variants".*?)```/s.exec(page)?.[1]);
  const reading = readLevel(example.replace(/}\s*$/, `${variants}}`));
  expect(reading).toMatchObject({ ok: true, warnings: [], value: { variants: [{}, {}] } });
});

test('every formula is listed', () => {
  expect(Object.keys(FORMULAS).filter((formula) => !page.includes(`\`${formula}\``))).toEqual([]);
});

test('every look is listed', () => {
  const looks = [...PART_SHAPES, ...PART_COLOURS, ...MACHINE_LOOKS, ...EQUIPMENT_LOOKS];
  expect(looks.filter((look) => !page.includes(`\`${look}\``))).toEqual([]);
});
