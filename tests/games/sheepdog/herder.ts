/** A shepherd with a person's reactions and no foresight: it gets behind the furthest sheep, and walks it home. */
import { command } from '../../../src/games/sheepdog/model/dog';
import { openField, type Field } from '../../../src/games/sheepdog/model/field';
import type { Level } from '../../../src/games/sheepdog/model/level';
import { openRun, type Order } from '../../../src/games/sheepdog/model/run';
import { gapTo } from '../../../src/games/sheepdog/model/shapes';
import { step } from '../../../src/games/sheepdog/model/step';
import type { Point } from '../../../src/kit/iso';

/** A fifth of a second. */
const REACTION_STEPS = 5;
const MOST_STEPS = 25 * 600;
const WAYS: [Order, number, number][] = [
  ['east', 1, 0],
  ['south', 0, 1],
  ['west', -1, 0],
  ['north', 0, -1],
];
const DIAGONALS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));

export function herder({ pasture, run }: Field) {
  const { level, solids } = pasture;
  const columns = level.pasture.width + 1;
  const points = Array.from({ length: columns * (level.pasture.height + 1) }, (_, index) => ({
    x: index % columns,
    y: Math.floor(index / columns),
  }));
  const cellOf = ({ x, y }: Point) => Math.round(y) * columns + Math.round(x);
  const gaps = (kinds: RegExp) =>
    points.map(({ x, y }) => Math.min(...solids.filter(({ kind }) => kinds.test(kind)).map((one) => gapTo(one, x, y))));
  const [walls, pens] = [gaps(/hedge|fence|rock|pond/), gaps(/pen/)];
  const apart = (a: Point, b: Point) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

  function distances(from: number[], costOf: (cell: number) => number, moves: number[][]) {
    const far = points.map(() => Infinity);
    const costs = points.map((_, cell) => costOf(cell));
    for (const cell of from) far[cell] = 0;
    for (const cell of from) {
      for (const [x, y] of moves) {
        const next = cell + y * columns + x;
        const through = far[cell] + costs[next] * (x && y ? 1.41 : 1);
        if (through < far[next]) from.push(((far[next] = through), next));
      }
    }
    return far;
  }
  const straight = WAYS.map(([, x, y]) => [x, y]);
  const anyWay = [...straight, ...DIAGONALS];
  const home = distances(
    points.flatMap((_, cell) => (pens[cell] <= 0 && walls[cell] > 0.6 ? [cell] : [])),
    (cell) => (walls[cell] < 0.6 ? Infinity : 1 + 3 / (walls[cell] * walls[cell])),
    anyWay,
  );
  const around = (cell: number) =>
    [cell, ...anyWay.map(([x, y]) => cell + y * columns + x)].filter((one) => points[one]);
  const downhill = (cell: number) => around(cell).reduce((a, b) => (home[b] < home[a] ? b : a));
  const roomy = (cell: number) => Math.min(walls[cell], pens[cell]) >= pasture.dogRadius + 0.1;
  let target = -1;

  return (): Order => {
    const loose = run.sheep.flatMap((sheep, index) => (sheep.penned ? [] : [index]));
    if (loose.length === 0) return 'halt';
    const need = (index: number) =>
      home[downhill(cellOf(run.sheep[index]))] - 1.2 * apart(run.sheep[index], run.dog) + (index === target ? 4 : 0);
    target = loose.reduce((a, b) => (need(b) > need(a) ? b : a));
    const sheep = run.sheep[target];
    const aim = points[downhill(downhill(downhill(downhill(cellOf(sheep)))))];
    const back = (0.7 * level.sheep[target].reaction) / (apart(aim, sheep) || 1);
    const behind = { x: sheep.x + (sheep.x - aim.x) * back, y: sheep.y + (sheep.y - aim.y) * back };
    const post = points.reduce(
      (best, point, cell) =>
        roomy(cell) && (best < 0 || apart(point, behind) < apart(points[best], behind)) ? cell : best,
      -1,
    );
    if (apart(points[post], run.dog) < 0.8) return 'halt';
    const scares = (cell: number) =>
      loose.some((index) => apart(points[cell], run.sheep[index]) < level.sheep[index].reaction);
    const far = distances([post], (cell) => (roomy(cell) ? (scares(cell) ? 5 : 1) : Infinity), straight);
    const here = cellOf(run.dog);
    const stuck = run.dog.order === 'halt' ? run.orders.at(-1)?.[1] : undefined;
    const slope = ([order, x, y]: (typeof WAYS)[number]) =>
      (far[here + y * columns + x] ?? Infinity) +
      (order === stuck && run.steps % 15 === 0 ? 100 : 0) +
      0.01 * apart({ x: run.dog.x + x, y: run.dog.y + y }, points[post]);
    return WAYS.reduce((a, b) => (slope(b) < slope(a) ? b : a))[0];
  };
}

export function herd(level: Level, seed: number, watch?: (field: Field) => void) {
  const field = openField(level, openRun(level, seed));
  const [{ run }, decide] = [field, herder(field)];
  while (!run.outcome && run.steps < MOST_STEPS) {
    if (run.steps % REACTION_STEPS === 0) command(run, decide());
    step(field);
    watch?.(field);
  }
  return run;
}
