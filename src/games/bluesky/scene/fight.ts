/** Everything that moves over the scenery, from back to front. The enemy's bullets come last, so that nothing hides one. */
import type { Sprite } from '../../../kit/art/easel';
import type { Pen } from '../../../kit/art/pen';
import { SpriteBox } from '../../../kit/art/sprite-box';
import { clamp, type Rect } from '../../../kit/iso';
import { WIND_UP } from '../model/gunnery';
import { BOMB_FALL, TOP_SPEED, bombFrom } from '../model/helicopter';
import { CORE_AT, reloadOf } from '../model/mothership';
import type { FoeKind } from '../model/run';
import { GROUND, SECOND, type Body } from '../model/sky';
import { scrollOf } from '../model/stages';
import { BLAST_STEPS } from '../model/step';
import * as art from './paint/craft';
import type { Sight } from './sight';

/** Frames either side of level, and radians between them. */
const TILTS = 4;
const TILT = 0.06;
const WIND_UP_FRAMES = 5;
const BLASTS = { large: { radius: 48, frames: 15 }, small: { radius: 15, frames: 6 } };

const box = (across: number, down: number): Rect => ({ x: -across, y: -down, width: 2 * across, height: 2 * down });
const LOOKS: Record<FoeKind, { bounds: Rect; gun: [number, number] }> = {
  drone: { bounds: box(27, 16), gun: [-14, 2] },
  jet: { bounds: box(48, 19), gun: [-34, 1] },
  gunship: { bounds: box(49, 27), gun: [-28, 21] },
  tank: { bounds: box(32, 28), gun: [-16, -24] },
  battery: { bounds: box(29, 28), gun: [-6, -24] },
};

export type FadingStamp = (sprite: Sprite, x: number, y: number, opacity?: number) => void;

export class Fight {
  readonly sprites = new SpriteBox();

  draw(stamp: FadingStamp, { run, share }: Sight): void {
    const { helicopter, mothership } = run;
    const back = 1 - share;
    const put = (sprite: Sprite, { x, y, dx, dy }: Body, across = 0, down = 0, opacity?: number): void =>
      stamp(sprite, x - dx * back + across, y - dy * back + down, opacity);
    const spin = Math.floor(run.steps / 2) % art.SPIN_FRAMES;
    const windUp = (body: Body, reload: number, across: number, down: number): void => {
      if (reload > WIND_UP) return;
      const frame = Math.floor(WIND_UP_FRAMES * (1 - reload / WIND_UP));
      put(
        this.sprite(`wind-up ${frame}`, 19, (pen) => art.paintWindUp(pen, frame / WIND_UP_FRAMES)),
        body,
        across,
        down,
      );
    };

    for (const crate of run.crates) put(this.sprite('crate', box(22, 31), art.paintCrate), crate);
    if (mothership) {
      const { health, state } = mothership;
      put(
        this.sprite(`ship ${health} ${state === 'open'}`, box(144, 94), (pen) =>
          art.paintMothership(pen, health, state === 'open'),
        ),
        mothership,
      );
      if (state === 'attacking') windUp(mothership, reloadOf(mothership, run), CORE_AT - 16, 0);
    }
    for (const foe of run.foes) {
      const { bounds, gun } = LOOKS[foe.kind];
      put(
        this.sprite(foe.kind + spin, bounds, (pen) => art.FOES[foe.kind](pen, spin)),
        foe,
      );
      windUp(foe, foe.reload, ...gun);
    }
    for (const bomb of run.bombs) {
      const turn = Math.round(4 * Math.atan2(bomb.dy, bomb.dx + 2));
      put(
        this.sprite(`bomb ${turn}`, 15, (pen) => (pen.rotate(turn / 4), art.paintBomb(pen))),
        bomb,
      );
    }
    const shot = this.sprite('shot', box(12, 3), art.paintShot);
    for (const one of run.shots) put(shot, one);
    if (run.lives > 0) {
      const tilt = clamp(Math.round((TILTS * helicopter.dx) / TOP_SPEED), -TILTS, TILTS);
      put(
        this.sprite(
          `helicopter ${tilt} ${spin}`,
          box(62, 38),
          (pen) => (pen.rotate(TILT * tilt), art.paintHelicopter(pen, spin)),
        ),
        helicopter,
      );
      if (helicopter.safe > 0)
        put(
          this.sprite('shield', box(64, 40), art.paintShield),
          helicopter,
          0,
          0,
          Math.min(1, helicopter.safe / SECOND),
        );
      if (run.bombsLeft > 0) {
        // It marks the ground that will be under the bomb when it lands.
        const { y, dx, dy } = bombFrom(helicopter);
        const steps = (Math.sqrt(dy * dy + 2 * BOMB_FALL * (GROUND - y)) - dy) / BOMB_FALL;
        stamp(
          this.sprite('sight', 12, art.paintSight),
          helicopter.x - helicopter.dx * back + (dx + scrollOf(run)) * steps,
          GROUND + 8,
        );
      }
    }
    for (const blast of run.blasts) {
      const size = blast.large ? 'large' : 'small';
      const { radius, frames } = BLASTS[size];
      const frame = Math.floor((frames * blast.age) / BLAST_STEPS[size]);
      put(
        this.sprite(size + frame, radius, (pen) => art.paintBlast(pen, radius, frame / frames)),
        blast,
      );
    }
    const bullet = this.sprite('bullet', 8, art.paintBullet);
    for (const one of run.bullets) put(bullet, one);
  }

  private sprite(key: string, bounds: Rect | number, paint: (pen: Pen) => void): Sprite {
    return this.sprites.find(key) ?? this.sprites.bake(key, bounds, paint);
  }
}
