/** A draft drawn with the game's own layers, and the editor's marks among them. */
import { memo, type Art } from '../../../../kit/art/art';
import { Backdrop } from '../../../../kit/art/backdrop';
import { Damage, repaint } from '../../../../kit/art/damage';
import { contains, type Point, type Rect } from '../../../../kit/iso';
import { buildPlant } from '../../model/build-plant';
import type { Level, Tile } from '../../model/format/level-schema';
import { equipFactory } from '../../model/open-factory';
import { Heaps } from '../../scene/art/heaps';
import { Camera } from '../../scene/camera';
import type { Lettering } from '../../scene/captions/pill';
import type { Subject } from '../../scene/floor-view';
import { Assets, type MachineFrames } from '../../scene/layers/assets';
import { paintGround } from '../../scene/layers/ground';
import type { Layer, Scene } from '../../scene/layers/layer';
import { Piles } from '../../scene/layers/piles';
import { Racks } from '../../scene/layers/racks';
import { sceneryOf, type Prop } from '../../scene/layers/scenery';
import { Traffic } from '../../scene/layers/traffic';
import { workers } from '../../scene/layers/workers';
import { areaOf } from '../../scene/layout/frame';
import { layOutSite } from '../../scene/layout/site';
import { Motion } from '../../scene/motion/motion';
import { Stage } from '../../scene/stage';
import { Captions } from './captions';
import { blockOf } from './layout';
import { Marks } from './marks';
import type { Showing } from './showing';
import { Strokes } from './strokes';

/** Whatever stands in a dragged piece goes along with it. */
class CarryingStage extends Stage {
  carried: { area: Rect; by: Point } | undefined;

  override put(
    art: Art,
    at: Point,
    z: number,
    facing: number,
    subject?: Subject,
    bias?: number,
    opacity?: number,
  ): void {
    const by = this.carried && !bias && contains(this.carried.area, at.x, at.y) && this.carried.by;
    super.put(art, by ? { x: at.x + by.x, y: at.y + by.y } : at, z, facing, subject, bias, opacity);
  }
}

function carriedIn({ layout, drag }: Showing): CarryingStage['carried'] {
  if (drag?.proposal.kind !== 'place') return undefined;
  const [from, to] = [blockOf(layout, drag.proposal.piece), drag.proposal.block];
  if (!from || from.size.join() !== to.size.join()) return undefined;
  return { area: areaOf(from), by: { x: to.at[0] - from.at[0], y: to.at[1] - from.at[1] } };
}

interface Furnishing {
  scene: Scene;
  layers: Layer[];
  scenery: (turns: number) => Prop[];
  backdrop: Backdrop;
}

/** For one size of floor. Its camera and its sprites last from one change of the draft to the next. */
export class Sketch {
  readonly camera: Camera;
  readonly stage: CarryingStage;
  readonly captions: Captions;
  private readonly heaps = new Heaps();
  private readonly machines: MachineFrames = new Map();
  private readonly damage = new Damage();
  private readonly under = new Strokes();
  private readonly over = new Strokes();
  private furnished: Furnishing | undefined;
  private painted = { look: '', origin: '' };

  constructor([width, height]: Tile, lettering: Lettering) {
    this.camera = new Camera({ x: 0, y: 0, width, height });
    this.stage = new CarryingStage(this.camera, this.camera.floor);
    this.captions = new Captions(this.stage.oven.easel, lettering);
  }

  furnish(level: Level): void {
    const { camera, stage, heaps } = this;
    const plant = buildPlant(level);
    const site = layOutSite(plant);
    const motion = new Motion(site, equipFactory(plant, level.defaultPlan, 1));
    motion.update();
    this.furnished?.backdrop.empty();
    this.furnished = {
      scene: { stage, motion, selected: undefined, calm: true },
      layers: [
        new Piles(site, heaps),
        new Racks(site, heaps),
        new Assets(plant, heaps, this.machines),
        workers,
        new Traffic(site),
      ],
      scenery: memo((turns: number) => sceneryOf(site, turns)),
      backdrop: new Backdrop((pen, area) => paintGround(pen, area, site, [], camera)),
    };
    this.damage.spoil();
  }

  compose(showing: Showing): void {
    const { camera, stage, under, over } = this;
    const { scene, layers, scenery } = this.furnished!;
    stage.begin();
    stage.carried = carriedIn(showing);
    for (const prop of scenery(camera.turns)) stage.put(prop.art, prop, prop.z, prop.facing, undefined, prop.bias);
    for (const layer of layers) layer.draw(scene);
    for (const strokes of [under, over]) strokes.begin(camera.density);
    new Marks(camera, under, over).draw(showing);
    this.captions.compose(showing, camera);
  }

  /** Paints only what differs from the last frame. */
  paint(context: CanvasRenderingContext2D): void {
    const { damage } = this;
    const { backdrop } = this.furnished!;
    const { width, height, originX, originY, unit, turns } = this.camera;
    const view = { look: `${unit} ${turns}`, origin: `${originX} ${originY}` };
    if (view.look !== this.painted.look) backdrop.empty();
    if (view.look !== this.painted.look || view.origin !== this.painted.origin) {
      backdrop.changeView();
      damage.spoil();
    }
    this.painted = view;
    const sheets = [this.under, this.stage.list, this.over, this.captions.list];
    damage.begin(width, height);
    for (const sheet of sheets) sheet.close(damage);
    repaint(context, damage.finish(), (patch) => {
      backdrop.draw(context, patch, originX, originY);
      for (const sheet of sheets) sheet.draw(context, patch);
    });
  }

  /** The station whose machine or rack shows at a canvas pixel. */
  stationAt({ x, y }: Point): number | undefined {
    const subject = this.stage.list.tagAt(x, y, this.stage.oven.easel);
    const { fleet } = this.furnished!.scene.motion;
    if (subject?.kind === 'asset') return fleet.units[subject.index]?.spot?.type.station.index;
    return subject?.kind === 'station' ? subject.index : undefined;
  }

  /** For when the canvas has been cleared. */
  spoil(): void {
    this.captions.empty();
    this.damage.spoil();
  }

  destroy(): void {
    this.stage.oven.empty();
    this.furnished?.backdrop.empty();
    this.captions.empty();
  }
}
