import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { launch } from '../../../src/games/bluesky/model/foes';
import { aimed, fire } from '../../../src/games/bluesky/model/gunnery';
import { HANDS_OFF, type Controls } from '../../../src/games/bluesky/model/helicopter';
import { summon } from '../../../src/games/bluesky/model/mothership';
import { outcomeOf, readResult, readSave } from '../../../src/games/bluesky/model/records';
import { DIFFICULTIES, FOE_KINDS, MODES, type Run, type RunEvent } from '../../../src/games/bluesky/model/run';
import { HEIGHT, SECOND, WIDTH, met } from '../../../src/games/bluesky/model/sky';
import { STAGES, WAVES, pressureOf } from '../../../src/games/bluesky/model/stages';
import { step } from '../../../src/games/bluesky/model/step';
import { USUAL_KEYS, rebound } from '../../../src/games/bluesky/ui/bindings';
import { aFlight, flyOut, idle, scripted } from './pilot';

/** With no waves or crates of its own. The helicopter is at 170, 220. */
const emptySky = (change: Partial<Run> = {}): Run => ({ ...aFlight(), nextWave: 1e9, nextCrate: 1e9, ...change });
const play = (run: Run, count: number, controls: Partial<Controls> = {}) =>
  Array.from({ length: count }, () => step(run, { ...HANDS_OFF, ...controls })).flat();
const bullet = (x: number, y: number, dx: number) => ({ x, y, dx, dy: 0, fall: 0 });

test('a scripted pilot finishes the campaign on easy, through three stages of about three minutes and a fight of five hits', () => {
  const run = aFlight({ difficulty: 'easy' });
  const [marks, healths, kinds] = [[0], new Set<number>(), new Set<string>()];
  flyOut(run, scripted(), (events) => {
    if (events.some((event) => /cleared|won|mothership/.test(event))) marks.push(run.steps / SECOND);
    if (run.mothership) healths.add(run.mothership.health);
    for (const { kind } of run.foes) kinds.add(kind);
  });
  expect(outcomeOf(run)).toMatchObject({ won: true, stars: 1, data: { stage: 2 } });
  expect(marks.slice(0, 4)).toEqual([0, 180, 360, 520]);
  expect(marks[4] - marks[3]).toBeGreaterThan(40);
  expect([...healths]).toEqual([5, 4, 3, 2, 1, 0]);
  expect(kinds).toEqual(new Set(FOE_KINDS));
});

test.each(DIFFICULTIES)('one who does nothing loses on %s, in either mode and from any stage', (difficulty) => {
  for (const mode of MODES) {
    for (const from of [0, 1, 2])
      expect(flyOut(aFlight({ mode, difficulty, from }, from), idle)).toMatchObject({ phase: 'lost', score: 0 });
  }
});

test('with nothing left to fire, the mothership can still be beaten', () => {
  const run = Object.assign(aFlight({ difficulty: 'hard', from: 2 }), {
    rounds: 0,
    bombsLeft: 0,
    nextCrate: 1e9,
    lives: 50,
  });
  summon(run);
  expect(flyOut(run, scripted(), undefined, 400).phase).toBe('won');
  expect(outcomeOf(run).stars).toBe(0);
});

test('the waves name only known foes, each stage is faster than the last, and survival never stops getting harder', () => {
  expect(new Set(Object.values(WAVES).flatMap(({ foes }) => foes.map(([kind]) => kind)))).toEqual(new Set(FOE_KINDS));
  expect(new Set(STAGES.flatMap(({ opening, waves }) => [...opening, ...waves]))).toEqual(new Set(Object.keys(WAVES)));
  const rises = (values: number[]) => values.slice(1).every((value, index) => value > values[index]);
  expect(rises([0, 1, 2].map((from) => flyOut(aFlight({ from }), idle, undefined, 1).flown))).toBe(true);
  expect(
    rises(
      [0, 1, 10, 100].map((minutes) => pressureOf({ ...aFlight({ mode: 'survival' }), clock: minutes * 60 * SECOND })),
    ),
  ).toBe(true);
});

test('a seed gives one flight, even through a save, and another seed another', () => {
  const [run, other] = [1, 2].map((seed) => flyOut(aFlight({ from: 1 }, seed), scripted(), undefined, 20));
  const copy = readSave(JSON.parse(JSON.stringify({ format: 1, id: 'a', run }))).run;
  const [first, second] = [run, copy].map((one): unknown =>
    JSON.parse(JSON.stringify(flyOut(one, scripted(), undefined, 20))),
  );
  expect(second).toEqual(first);
  expect(flyOut(other, scripted(), undefined, 20).deck).not.toEqual(run.deck);
});

test.each(FOE_KINDS)('one hit downs a %s for 40 points: a shot if it flies, and else only a bomb', (kind) => {
  const run = emptySky();
  launch(run, kind, 226);
  const [foe] = run.foes;
  Object.assign(foe, { x: 500, dy: 0, reload: 1e9 });
  run.shots.push({ x: 470, y: foe.y, dx: 18, dy: 0 });
  play(run, 3);
  expect(run.score).toBe(kind === 'tank' || kind === 'battery' ? 0 : 40);
  run.bombs.push({ x: foe.x, y: foe.y - 30, dx: 0, dy: 8 });
  play(run, 4);
  expect(run).toMatchObject({ foes: [], score: 40, kills: 1 });
});

test('shooting down a bullet scores 10, and each thousand adds a life', () => {
  const run = emptySky({ score: 990, bullets: [bullet(500, 226, -5)] });
  expect(play(run, 1, { fire: true }).concat(play(run, 30))).toEqual(['shot', 'pop', 'extra-life']);
  expect(run).toMatchObject({ score: 1000, lives: 6, rounds: 199, bullets: [] });
});

test('a bullet or a collision costs one life and brings a moment of safety, and a near miss costs none', () => {
  const run = emptySky({ bullets: [bullet(200, 220, -5), bullet(300, 220, -5), bullet(900, 236, -5)] });
  expect(play(run, 200).filter((event) => event === 'hit')).toHaveLength(1);
  launch(run, 'jet', 220);
  Object.assign(run.foes[0], { x: 260, reload: 1e9 });
  play(run, 30);
  expect(run).toMatchObject({ lives: 3, score: 0, foes: [] });
});

test('no bullet is too fast to hit, whatever cells it crosses', () => {
  const property = fc.property(fc.integer({ min: 1, max: 800 }), fc.integer({ min: 1, max: 99 }), (speed, share) => {
    const run = emptySky({ bullets: [bullet(170 + (speed * share) / 100, 220, -speed)] });
    expect(play(run, 1)).toContain('hit');
  });
  fc.assert(property, { seed: 11, numRuns: 100 });
  // This one's swept box covers the other, but its path does not.
  expect(met({ x: 100, y: 100, dx: 100, dy: 100 }, [2, 2], { x: 20, y: 80, dx: 0, dy: 0 }, [10, 10])).toBe(false);
});

test('a gun holds its fire off screen, at point-blank range, and where there would be no escape', () => {
  const fires = (volley: Run['bullets']) => {
    const run = emptySky();
    fire(run, volley, []);
    return run.bullets.length > 0;
  };
  const at = (x: number) => [aimed({ x, y: 220 }, { x: 170, y: 220 }, 6)];
  const wall = Array.from({ length: 22 }, (_, row) => bullet(600, 22 + 20 * row, -7));
  expect([at(600), at(1005), at(280), wall].map(fires)).toEqual([true, false, false, false]);
  expect(fires(wall.filter(({ y }) => y > 60))).toBe(true);
});

test('in whole fights on hard, every bullet starts in view, half a second or more from the helicopter', () => {
  const run = Object.assign(aFlight({ difficulty: 'hard', from: 2 }), { clock: 100 * SECOND, lives: 50 });
  const seen = new Set<object>();
  flyOut(
    run,
    scripted(),
    () => {
      for (const one of run.bullets.filter((each) => !seen.has(each))) {
        seen.add(one);
        const seconds =
          Math.hypot(one.x - run.helicopter.x, one.y - run.helicopter.y) / Math.hypot(one.dx, one.dy) / SECOND;
        if (one.x > WIDTH || one.x < 0 || one.y < 0 || one.y > HEIGHT || seconds < 0.5)
          throw new Error(JSON.stringify(one));
      }
    },
    150,
  );
  expect(seen.size).toBeGreaterThan(300);
});

test('the mothership is hurt only while it lies open, and once in each opening', () => {
  const run = emptySky({ nextCrate: 1e9 });
  summon(run);
  const events: RunEvent[] = [];
  flyOut(
    run,
    () => {
      Object.assign(run, { rounds: 9 }).helicopter.safe = 9;
      run.helicopter.y = run.mothership!.y;
      return { ...HANDS_OFF, fire: true };
    },
    (some) => {
      events.push(...some);
      expect(5 - run.mothership!.health).toBeLessThanOrEqual(events.filter((event) => event === 'opening').length);
    },
    25,
  );
  expect(run.mothership!.health).toBe(3);
});

test('crates come more often and bring more on easy, and an empty gun fires nothing', () => {
  const supply = DIFFICULTIES.map((difficulty) => {
    const run = Object.assign(aFlight({ difficulty }), { nextWave: 1e9, rounds: 1 });
    flyOut(
      run,
      () => (Object.assign(run.helicopter, run.crates[0] && { x: run.crates[0].x, y: run.crates[0].y }), HANDS_OFF),
      undefined,
      34,
    );
    return run.rounds;
  });
  expect(supply).toEqual([181, 151, 81]);
  const dry = emptySky({ rounds: 0, bombsLeft: 0 });
  expect(play(dry, 1, { fire: true, bomb: true })).toEqual(['dry', 'dry']);
});

test('a key that is taken changes places, and no move is left without one', () => {
  expect(rebound(USUAL_KEYS, 'shoot', 0, 'x')).toMatchObject({ shoot: ['x', 'Control'], bomb: ['z', 'Shift'] });
  expect(rebound(USUAL_KEYS, 'shoot', 1, '')).toMatchObject({ shoot: ['z', ''] });
  expect([rebound(USUAL_KEYS, 'up', 0, ''), rebound(USUAL_KEYS, 'down', 1, 'ArrowUp')]).toEqual([undefined, undefined]);
});

test('the first stored formats open whole, and a damaged or newer record says so', () => {
  const { save, result }: Record<string, object> = JSON.parse(
    readFileSync('tests/games/bluesky/samples/records-1.json', 'utf8'),
  );
  expect([readSave(save), readResult(result)]).toEqual([save, result]);
  expect(() => readSave({ ...save, run: {} })).toThrow('damaged');
  expect(() => readResult({ ...result, format: 2 })).toThrow('newer version');
});
