/** The sprites of one frame: the animals and the gates. */
import { DrawList } from '../../../kit/art/draw-list';
import type { Sprite } from '../../../kit/art/easel';
import { SpriteBox } from '../../../kit/art/sprite-box';
import { clamp, grown, wrap, type Point } from '../../../kit/iso';
import { dogRadius, extentOf } from '../model/bounds';
import { LEAP_STEPS } from '../model/dog';
import type { Feature, Level } from '../model/level';
import { HEADINGS, type Animal, type Run, type Sheep } from '../model/run';
import { PENNING_STEPS, gateTimer } from '../model/step';
import { DEGREE, paintAlarm, paintDog, paintShadow, paintSheep } from './paint/animals';
import { paintDial, paintShutGate } from './paint/features';
import type { Sight } from './sight';

const FACINGS = HEADINGS.length;
const GAIT_FRAMES = 4;
const [STANDING, EATING, LEAPING] = [GAIT_FRAMES, GAIT_FRAMES + 1, GAIT_FRAMES + 2];
const DIAL_FRAMES = 24;
/** Facings a step by which a sheep's picture follows its heading. */
const TURNING = 1.6;
/** Metres. */
const STALL = 1.05;
const DEPTH = { gate: 0, sheep: 1, dog: 2, leaping: 3, sign: 4 };

export function between({ x, y, dx, dy }: Animal, share: number): Point {
  return { x: x - dx * (1 - share), y: y - dy * (1 - share) };
}

/** Where a penned sheep stands. Once a pen is full, later ones land in its middle and are not drawn again. */
function stallOf(pen: Feature, stall: number): Point & { full: boolean } {
  const [width, height] = extentOf(pen);
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor((side - 0.5) / STALL)));
  if (stall >= columns * rows) return { x: pen.x + width / 2, y: pen.y + height / 2, full: true };
  // A prime larger than any pen, so that every stall gets its turn and the pen fills unevenly.
  const place = ((stall + 1) * 104_729) % (columns * rows);
  const x = pen.x + width / 2 + ((place % columns) - (columns - 1) / 2) * STALL;
  return { x, y: pen.y + height / 2 + (Math.floor(place / columns) - (rows - 1) / 2) * STALL, full: false };
}

export class Movers {
  readonly list = new DrawList<never>();
  private readonly flock = new SpriteBox();
  /** Those that depend on the level. */
  private readonly own = new SpriteBox();
  private shown: { level: Level; run: Run; time: number; facings: number[] } | undefined;
  private origin: Point = { x: 0, y: 0 };
  private scale = 1;

  /** `origin` is the canvas pixel at the pasture's corner, and `scale` is canvas pixels to a metre. */
  compose({ level, run, share, camera }: Sight, origin: Point, scale: number, plain: boolean): void {
    Object.assign(this, { origin, scale });
    for (const box of [this.flock, this.own]) box.setScale(scale);
    if (this.shown?.level !== level) this.own.empty();
    const time = run.steps + share;
    if (this.shown?.run !== run) this.shown = { level, run, time, facings: run.sheep.map(({ heading }) => heading) };
    const { facings } = this.shown;
    const turn = TURNING * (time - this.shown.time);
    Object.assign(this.shown, { level, time });

    this.list.clear();
    level.features.forEach((feature, index) => feature.kind === 'gate' && this.addGate(feature, index, run));
    const seen = grown(camera.view, 1);
    run.sheep.forEach((sheep, index) => {
      facings[index] += clamp(wrap(sheep.heading - facings[index] + FACINGS / 2, FACINGS) - FACINGS / 2, -turn, turn);
      const facing = wrap(Math.round(facings[index]), FACINGS);
      if (sheep.penned) return this.addPenned(sheep, level.features[sheep.penned.pen], facing, time);
      const { x, y, fright, following } = sheep;
      if (x < seen.x || y < seen.y || x > seen.x + seen.width || y > seen.y + seen.height) return;
      const hurried = fright > 0 || following > 0;
      const gait = Math.floor(time / (hurried ? 1.5 : 5) + index) % GAIT_FRAMES;
      const resting = hurried || plain || (run.steps + 11 * index) % 50 < 20 ? STANDING : EATING;
      const at = between(sheep, share);
      this.add(this.sheep(facing, sheep.dx === 0 && sheep.dy === 0 ? resting : gait), at.x, at.y, DEPTH.sheep);
      if (fright > 0 && !plain)
        this.add(this.flock.find('!') ?? this.flock.bake('!', 0.35, paintAlarm), at.x, at.y - 0.75, DEPTH.sign);
    });
    this.addDog(level, run, share);
  }

  empty(): void {
    this.flock.empty();
    this.own.empty();
  }

  private add(sprite: Sprite, x: number, y: number, depth: number): void {
    const { origin, scale } = this;
    this.list.add(sprite, origin.x + Math.round(x * scale), origin.y + Math.round(y * scale), depth);
  }

  private sheep(facing: number, frame: number): Sprite {
    const key = frame * FACINGS + facing;
    return (
      this.flock.find(key) ??
      this.flock.bake(key, 0.62, (pen) => {
        const angle = (2 * Math.PI * facing) / FACINGS;
        if (frame !== LEAPING) paintShadow(pen, angle, 0.46, 0.34);
        paintSheep(
          pen,
          angle,
          frame === STANDING ? 'standing' : frame === EATING ? 'eating' : (frame % GAIT_FRAMES) / GAIT_FRAMES,
        );
      })
    );
  }

  private addPenned({ x, y, penned }: Sheep, pen: Feature, facing: number, time: number): void {
    const stall = stallOf(pen, penned!.stall);
    const share = clamp((time - penned!.at - 1) / PENNING_STEPS, 0, 1);
    if (share === 1 && stall.full) return;
    if (share === 1) return this.add(this.sheep(facing, EATING), stall.x, stall.y, DEPTH.sheep);
    const [atX, atY] = [x + (stall.x - x) * share, y + (stall.y - y) * share];
    const shadow =
      this.flock.find('shadow') ?? this.flock.bake('shadow', 0.6, (brush) => paintShadow(brush, 0, 0.36, 0.3));
    this.add(shadow, atX, atY, DEPTH.gate);
    this.add(this.sheep(facing, LEAPING), atX, atY - 4 * share * (1 - share), DEPTH.leaping);
  }

  private addDog({ dog: plan }: Level, { dog }: Run, share: number): void {
    const leap = dog.dx === 0 && dog.dy === 0 ? undefined : 1 - dog.stride / LEAP_STEPS;
    const key = `dog ${dog.rotation} ${leap}`;
    const sprite =
      this.own.find(key) ??
      this.own.bake(key, dogRadius(plan) + 0.4 * plan.size, (pen) => paintDog(pen, plan, dog.rotation * DEGREE, leap));
    const { x, y } = between(dog, share);
    this.add(sprite, x, y, DEPTH.dog);
  }

  private addGate(gate: Feature & { kind: 'gate' }, index: number, run: Run): void {
    const [width, height] = extentOf(gate);
    if (!run.open[index]) {
      const bounds = { x: 0, y: 0, width: width + 0.3, height: height + 0.3 };
      this.add(
        this.own.find(index) ?? this.own.bake(index, bounds, (pen) => paintShutGate(pen, gate)),
        gate.x,
        gate.y,
        DEPTH.gate,
      );
    }
    const { open, left } = gateTimer(gate, run.steps);
    const frame = Math.ceil(left * DIAL_FRAMES);
    const key = `dial ${open} ${frame}`;
    const dial = this.flock.find(key) ?? this.flock.bake(key, 0.55, (pen) => paintDial(pen, open, frame / DIAL_FRAMES));
    const [x, y] = gate.direction === 'horizontal' ? [-0.3, 0.25] : [0.25, -0.3];
    this.add(dial, gate.x + x, gate.y + y, DEPTH.sign);
  }
}
