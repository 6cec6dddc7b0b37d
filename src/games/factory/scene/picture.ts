import { memo } from '../../../kit/art/art';
import { Backdrop } from '../../../kit/art/backdrop';
import { Damage, repaint } from '../../../kit/art/damage';
import { centreOf, contains, type Point } from '../../../kit/iso';
import type { FactoryEvent } from '../model/events';
import { NONE, type Factory } from '../model/state';
import { Heaps } from './art/heaps';
import { Camera } from './camera';
import { Floaters } from './captions/floaters';
import { Labels } from './captions/labels';
import type { Lettering } from './captions/pill';
import type { Subject } from './floor-view';
import { Assets } from './layers/assets';
import { paintGround } from './layers/ground';
import { outlineStation } from './layers/highlight';
import type { Layer, Scene } from './layers/layer';
import { haulageLanes } from './layers/markings';
import { Piles } from './layers/piles';
import { Racks } from './layers/racks';
import { sceneryOf } from './layers/scenery';
import { Traffic } from './layers/traffic';
import { workers } from './layers/workers';
import { areaOf } from './layout/frame';
import { layOutSite, type Site } from './layout/site';
import { Motion } from './motion/motion';
import { Stage } from './stage';

/** One plant as it is drawn: its camera, its layers and everything baked for it. */
export class Picture {
  readonly camera: Camera;
  readonly scene: Scene;
  readonly labels: Labels;
  readonly floaters: Floaters;
  private readonly site: Site;
  private readonly layers: Layer[];
  private readonly backdrop: Backdrop;
  private readonly stationCentres: Point[];
  private readonly scenery = memo((turns: number) => sceneryOf(this.site, turns));
  private readonly damage = new Damage();
  private painted = { unit: 0, turns: 0, originX: 0, originY: 0, station: NONE };

  constructor(factory: Factory, lettering: Lettering) {
    const { plant } = factory;
    const site = layOutSite(plant);
    const camera = new Camera(site.floor);
    const stage = new Stage(camera, site.floor);
    const [heaps, lanes] = [new Heaps(), haulageLanes(plant)];
    this.site = site;
    this.camera = camera;
    this.scene = { stage, motion: new Motion(site, factory), selected: undefined, calm: false };
    this.labels = new Labels(stage.oven.easel, lettering);
    this.floaters = new Floaters(stage.oven.easel, lettering);
    this.layers = [
      new Piles(site, heaps),
      new Racks(site, heaps),
      new Assets(plant, heaps),
      workers,
      new Traffic(site),
      this.labels,
      this.floaters,
    ];
    this.backdrop = new Backdrop((pen, area) => paintGround(pen, area, site, lanes, camera));
    this.stationCentres = plant.stations.map(({ spec }) => centreOf(areaOf(spec)));
  }

  get factory(): Factory {
    return this.scene.motion.factory;
  }

  /** Another run in the same plant. */
  follow(factory: Factory): void {
    this.scene.motion = new Motion(this.site, factory);
    this.floaters.empty();
  }

  notice(event: FactoryEvent): void {
    this.scene.motion.yard.notice(event);
    if (event.kind !== 'shipped') return;
    const activity = this.site.plant.activities[event.activity];
    if (activity.kind === 'shipping')
      this.floaters.add(this.stationCentres[activity.source.station.index], event.income);
  }

  /** Works out the frame's sprites, baking any that are new. */
  compose(): void {
    const { stage, motion } = this.scene;
    motion.update();
    stage.begin();
    for (const prop of this.scenery(this.camera.turns))
      stage.put(prop.art, prop, prop.z, prop.facing, undefined, prop.bias);
    for (const layer of this.layers) layer.draw(this.scene);
  }

  /** Paints what differs from the last frame, which the canvas must still hold. */
  paint(context: CanvasRenderingContext2D): void {
    const { width, height, originX, originY } = this.camera;
    const { list } = this.scene.stage;
    this.checkView();
    this.damage.begin(width, height);
    list.close(this.damage);
    repaint(context, this.damage.finish(), (patch) => {
      this.backdrop.draw(context, patch, originX, originY);
      if (this.painted.station !== NONE)
        outlineStation(context, this.site.plant.stations[this.painted.station], this.camera);
      list.draw(context, patch);
    });
  }

  /** For when the canvas has been cleared. */
  spoil(): void {
    this.damage.spoil();
  }

  /** What shows at a canvas pixel in the frame last painted. */
  subjectAt(x: number, y: number): Subject | undefined {
    const { list, oven } = this.scene.stage;
    const subject = list.tagAt(x, y, oven.easel);
    if (subject) return { ...subject };
    const ground = this.camera.groundUnder(x, y);
    const station = this.site.plant.stations.find(({ spec }) => contains(areaOf(spec), ground.x, ground.y));
    return station && { kind: 'station', index: station.index };
  }

  destroy(): void {
    this.scene.stage.oven.empty();
    this.backdrop.empty();
    this.labels.empty();
    this.floaters.empty();
  }

  /** Notices changes to what lies under the sprites. */
  private checkView(): void {
    const { unit, turns, originX, originY } = this.camera;
    const { painted, scene } = this;
    const station =
      scene.selected?.kind === 'station' && scene.selected.index in this.site.plant.stations
        ? scene.selected.index
        : NONE;
    const rebake = painted.unit !== unit || painted.turns !== turns;
    if (!rebake && painted.originX === originX && painted.originY === originY && painted.station === station) return;
    if (rebake) this.backdrop.empty();
    this.backdrop.changeView();
    this.damage.spoil();
    this.painted = { unit, turns, originX, originY, station };
  }
}
