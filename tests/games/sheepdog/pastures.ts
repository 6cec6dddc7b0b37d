import { readFileSync, readdirSync } from 'node:fs';
import { emptyPasture } from '../../../src/games/sheepdog/designer/pieces';
import { openField, type Field } from '../../../src/games/sheepdog/model/field';
import type { DogPlan, Feature, Level } from '../../../src/games/sheepdog/model/level';
import { openRun } from '../../../src/games/sheepdog/model/run';
import { step } from '../../../src/games/sheepdog/model/step';

export const FILES = readdirSync('levels/sheepdog').sort();
export const textOf = (file: string) => readFileSync(`levels/sheepdog/${file}`, 'utf8');
export const builtIn = (file: string): Level => JSON.parse(textOf(file)) as Level;
export const WINS = 'tests/games/sheepdog/samples/wins.json';

export const pen = (x: number, y: number, width = 4, height = 4): Feature => ({ kind: 'pen', x, y, width, height });
export const across = (x: number, y: number, length: number) =>
  ({ kind: 'fence', x, y, length, direction: 'horizontal' }) as const;
export const down = (x: number, y: number, length: number) =>
  ({ ...across(x, y, length), direction: 'vertical' }) as const;
export const ewe = (x: number, y: number, speed = 3, reaction = 5) => ({ x, y, speed, reaction });

/** 36 by 24 metres, with the dog at 3, 12 unless it is moved. */
export function aLevel(features: Feature[], sheep: Level['sheep'], dog: Partial<DogPlan> = {}): Level {
  const empty = emptyPasture();
  return { ...empty, features, sheep, dog: { ...empty.dog, ...dog } };
}

export const aField = (level: Level, seed = 1) => openField(level, openRun(level, seed));

export function steps(field: Field, count: number, watch?: () => void) {
  return Array.from({ length: count }, () => {
    const events = step(field);
    watch?.();
    return events;
  }).flat();
}

/** A square pasture with 14 square metres for each sheep, a rock for every twenty, and the dog in the middle. */
export function aCrowd(count: number): Level {
  const rows = Math.ceil(Math.sqrt(count * 1.1));
  const side = Math.round(Math.sqrt(14.4 * count));
  const spots = Array.from({ length: rows * rows }, (_, at) =>
    [at % rows, Math.floor(at / rows)].map((n) => ((n + 0.5) * side) / rows),
  );
  const [[x, y]] = spots.splice(Math.floor(rows / 2) * (rows + 1), 1);
  const rocks = spots
    .filter((_, at) => at % 21 === 10)
    .map(([left, top]): Feature => ({ kind: 'rock', x: left - 1, y: top - 1, size: 2 }));
  const flock = spots.filter((_, at) => at % 21 !== 10 && at > 0).slice(0, count);
  const level = aLevel(
    [pen(0, 0, 2, 2), ...rocks],
    flock.map(([a, b]) => ewe(a, b)),
    { x, y, endurance: 500 },
  );
  return { ...level, pasture: { width: side, height: side } };
}
