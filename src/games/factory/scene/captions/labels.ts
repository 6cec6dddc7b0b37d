import type { Easel, Sprite } from '../../../../kit/art/easel';
import { RISE, type Point } from '../../../../kit/iso';
import type { FloorLabel, Subject } from '../floor-view';
import { topOf } from '../layers/assets';
import { isSelected, type Layer, type Scene } from '../layers/layer';
import { WORKER_TOP } from '../layers/workers';
import { DEPTH } from '../stage';
import { bakeStaff, fliesFlags, hoist } from './flags';
import { bakePill, type Lettering } from './pill';
import { settle, type Placed } from './placing';

/** Stations never move, so they choose first and the others make way. */
const PRECEDENCE: Subject['kind'][] = ['station', 'asset', 'worker'];
/** Screen units that a pointer or a sign takes over someone's head. */
const MARK_ROOM = 0.85;

/** With more labels than this, seen from further than this many CSS pixels to half a tile, only troubles show. */
const CROWD = 24;
const DISTANT = 8;

interface Pill extends Placed {
  label: FloorLabel;
  key: string;
  sprite: Sprite | undefined;
}

function keyOf({ subject, text, detail = '', tone }: FloorLabel): string {
  return [subject.kind, subject.index, tone, text, detail].join('\n');
}

const anchor: Point = { x: 0, y: 0 };

/** Finds the pixel that a subject's labels hang from, or stand on. False for one that is not on the floor. */
function findAnchor(scene: Scene, subject: Subject): boolean {
  const { stage, motion } = scene;
  const { camera } = stage;
  if (subject.kind === 'station') {
    const spec = motion.factory.plant.stations.at(subject.index)?.spec;
    if (!spec) return false;
    const [x, y] = [spec.at[0] + spec.size[0] / 2, spec.at[1] + spec.size[1] / 2];
    anchor.x = camera.canvasX(x, y);
    anchor.y = camera.canvasY(x, y, 0) + (Math.min(spec.size[0], spec.size[1]) / 2) * camera.unit;
    return true;
  }
  const person = subject.kind === 'worker' ? motion.crew.people[subject.index] : undefined;
  const unit = subject.kind === 'asset' ? motion.fleet.units[subject.index] : undefined;
  const at = person ?? unit;
  if (!at) return false;
  const leaving = person !== undefined && motion.factory.state.workers[subject.index].leaving;
  const marks = Number(leaving) + Number(isSelected(scene, subject));
  anchor.x = camera.canvasX(at.x, at.y);
  anchor.y = camera.canvasY(at.x, at.y, (unit?.spot ? topOf(unit) : WORKER_TOP) + (marks * MARK_ROOM) / RISE);
  return true;
}

/** The pills. Each is baked when its words change, and only moved after that. */
export class Labels implements Layer {
  private pills: Pill[] = [];
  /** By length. */
  private readonly staffs = new Map<number, Sprite>();

  constructor(
    private readonly easel: Easel,
    private readonly lettering: Lettering,
  ) {}

  /** Whether anything changed. */
  set(labels: FloorLabel[]): boolean {
    const rank = ({ subject }: FloorLabel): number => PRECEDENCE.indexOf(subject.kind);
    // Labels over a head are stacked upwards, so the last is placed first.
    const ordered = [
      ...labels.filter((label) => rank(label) === 0),
      ...labels.filter((label) => rank(label) > 0).reverse(),
    ];
    ordered.sort((a, b) => rank(a) - rank(b));
    const keys = ordered.map(keyOf);
    if (keys.length === this.pills.length && keys.every((key, index) => key === this.pills[index].key)) return false;

    const spare = new Set(this.pills);
    const byKey = new Map(this.pills.map((pill) => [pill.key, pill]));
    this.pills = ordered.map((label, index) => {
      const kept = byKey.get(keys[index]);
      if (kept && spare.delete(kept)) return kept;
      return { label, key: keys[index], sprite: undefined, x: 0, y: 0, width: 0, height: 0, shown: false };
    });
    for (const { sprite } of spare) sprite?.image.close();
    return true;
  }

  /** Frees the sprites, which are baked again if they are needed. */
  empty(): void {
    for (const pill of this.pills) {
      pill.sprite?.image.close();
      pill.sprite = undefined;
    }
    for (const { image } of this.staffs.values()) image.close();
    this.staffs.clear();
  }

  draw(scene: Scene): void {
    const { camera, list } = scene.stage;
    const crowded = this.pills.length > CROWD && camera.unit < DISTANT * camera.density;
    const { stations } = scene.motion.factory.plant;
    const flags = fliesFlags(camera, stations.length);
    for (const pill of this.pills) {
      const { subject, text, detail = '', tone } = pill.label;
      pill.shown = false;
      if (crowded && tone === 'plain' && !isSelected(scene, subject)) continue;
      if (!findAnchor(scene, subject)) continue;
      const slack = 2 * camera.unit;
      if (anchor.x < -slack || anchor.x > camera.width + slack || anchor.y < -slack || anchor.y > camera.height + slack)
        continue;

      const sprite = (pill.sprite ??= bakePill(this.easel, text, detail, tone, this.lettering));
      const hangs = subject.kind === 'station';
      pill.width = sprite.width;
      pill.height = sprite.height;
      pill.x = Math.round(anchor.x - sprite.width / 2);
      pill.y = Math.round(anchor.y - (hangs ? 0 : sprite.height));
      const side = hangs && flags ? hoist(pill, anchor, stations[subject.index].spec, camera) : 0;
      settle(pill, this.pills, side || (hangs ? 1 : -1), camera);
      if (!pill.shown) continue;
      list.add(sprite, pill.x - sprite.x, pill.y - sprite.y, DEPTH.caption, subject);
      if (side === 0) continue;
      const staff = this.staff(Math.round(pill.y + pill.height / 2 - anchor.y), camera.density);
      list.add(staff, anchor.x, anchor.y, DEPTH.caption - 1);
    }
  }

  private staff(length: number, density: number): Sprite {
    const sprite = this.staffs.get(length) ?? bakeStaff(this.easel, length, density);
    this.staffs.set(length, sprite);
    return sprite;
  }
}
