/** The pills on the floor: names, distances, problems, and what a drag would do. */
import { DrawList } from '../../../../kit/art/draw-list';
import type { Easel, Sprite } from '../../../../kit/art/easel';
import { counted } from '../../../../kit/format';
import { RISE, centreOf, overlaps, type Point } from '../../../../kit/iso';
import type { Camera } from '../../scene/camera';
import { bakePill, type Lettering, type Tone } from '../../scene/captions/pill';
import { settle, type Placed } from '../../scene/captions/placing';
import { areaOf, middleOf } from '../../scene/layout/frame';
import { sameThing } from '../draft/draft';
import { nameOf } from '../references/names';
import { blockOf, piecesOf, sameTile, type Block } from './layout';
import { pixelOf } from './marks';
import { distanceWords, onLink, type Badge, type Showing, type Spot } from './showing';
import { lengthOf, type Way } from './ways';

/** CSS pixels of floor that each name needs. With less, only what is selected or wrong has one. */
const ROOM_FOR_A_NAME = 5000;
const MOST_SPRITES = 400;

interface Caption {
  at: Point;
  /** Tiles above the floor. */
  z: number;
  text: string;
  detail?: string;
  tone: Tone;
  spot?: Spot;
  /** It shows on a crowded floor too, and chooses its place first. */
  urgent: boolean;
}

/** A distance that had to make way would seem to belong to another walk. */
const keepsItsPlace = ({ urgent, spot }: Caption): boolean => !urgent && spot?.list === 'activities';

function trouble(badges: Badge[]): Pick<Caption, 'tone' | 'detail'> {
  const count = badges.reduce((total, { faults, warnings }) => total + faults + warnings, 0);
  if (count === 0) return { tone: 'plain' };
  return { tone: badges.some(({ faults }) => faults > 0) ? 'alarm' : 'warning', detail: counted(count, 'problem') };
}

/** Above a station's machines, clear of its door and the ways to it. */
const over = (block: Block): Pick<Caption, 'at' | 'z'> => ({
  at: centreOf(areaOf(block)),
  z: block.door ? 1.2 + Math.min(...block.size) / 4 : 1.7,
});

function pieceCaptions({ draft, layout, selected, badges, drag }: Showing): Caption[] {
  return piecesOf(layout).flatMap((spot) => {
    const { tone, detail } = trouble(badges.filter((badge) => sameThing(badge.spot, spot)));
    const urgent = tone !== 'plain' || sameThing(spot, selected);
    if (spot.list === 'walls' && !urgent) return [];
    if (drag?.proposal.kind === 'place' && sameThing(spot, drag.proposal.piece)) return [];
    const text = spot.list === 'entrance' ? 'Entrance' : nameOf(draft, spot);
    const block = blockOf(layout, spot)!;
    const { at, z } = over(block);
    // Clear of the knob on its far corner.
    const least = sameThing(spot, selected) ? (block.size[0] + block.size[1]) / 4 / RISE + 0.8 : 0;
    return { at, z: Math.max(z, least), text, detail, tone, spot, urgent };
  });
}

function wayCaption({ ways, selected, badges }: Showing, way: Way, index: number): Caption {
  const { link, ends, path } = way;
  const [a, b] = (path ? [path[(path.length - 1) >> 1], path[path.length >> 1]] : ends).map(middleOf);
  const change = (lengthOf(way) ?? NaN) - (lengthOf(ways[index]) ?? NaN);
  const { tone, detail } = trouble(badges.filter(({ spot }) => spot.list === 'activities' && onLink(link, spot)));
  return {
    at: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    z: 0,
    text: distanceWords(way),
    detail: change ? `(${change > 0 ? '+' : '−'}${Math.abs(change)})` : detail,
    tone: path ? tone : 'alarm',
    spot: { list: 'activities', index: link.transports[0] },
    urgent: !path || tone !== 'plain' || Boolean(change) || onLink(link, selected),
  };
}

function dragCaptions({ draft, layout, drag }: Showing): Caption[] {
  const proposal = drag?.proposal;
  if (!proposal) return [];
  if (proposal.kind === 'connect') {
    const text = `Carry parts to ${nameOf(draft, { list: 'stations', index: proposal.to })}`;
    return [{ ...over(layout.stations[proposal.to]), text, tone: 'income', urgent: true }];
  }
  const { piece, block, obstacle } = proposal;
  const resizing = !sameTile(block.size, blockOf(layout, piece)?.size);
  const text = obstacle ?? (resizing ? block.size.join(' × ') : nameOf(draft, piece));
  return [{ ...over(block), text, tone: obstacle === undefined ? 'income' : 'alarm', urgent: true }];
}

export class Captions {
  readonly list = new DrawList<Spot>();
  private readonly sprites = new Map<string, Sprite>();

  constructor(
    private readonly easel: Easel,
    private readonly lettering: Lettering,
  ) {}

  compose(showing: Showing, camera: Camera): void {
    if (this.sprites.size > MOST_SPRITES) this.empty();
    const ways = (showing.drag?.ways ?? showing.ways).map((way, index) => wayCaption(showing, way, index));
    const all = [...dragCaptions(showing), ...pieceCaptions(showing), ...ways];
    const floorPixels = camera.floor.width * camera.floor.height * (camera.unit / camera.density) ** 2;
    const roomy = showing.layout.stations.length * ROOM_FOR_A_NAME < floorPixels;
    const wanted = (caption: Caption): boolean => roomy && !(showing.selected && keepsItsPlace(caption));
    const spare = all.filter((caption) => !caption.urgent && wanted(caption));
    const placed: Placed[] = [];
    this.list.clear();
    for (const caption of [...all.filter(({ urgent }) => urgent), ...spare]) {
      const { x, y } = pixelOf(camera, caption.at, caption.z);
      if (x < 0 || y < -2 * camera.unit || x > camera.width || y > camera.height + 2 * camera.unit) continue;
      const sprite = this.sprite(caption);
      const { width, height } = sprite;
      const pill = { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height, shown: false };
      if (keepsItsPlace(caption) && placed.some((other) => other.shown && overlaps(other, pill))) continue;
      placed.push(pill);
      settle(pill, placed, -1, camera);
      if (pill.shown) this.list.add(sprite, pill.x - sprite.x, pill.y - sprite.y, 0, caption.spot);
    }
  }

  empty(): void {
    for (const { image } of this.sprites.values()) image.close();
    this.sprites.clear();
  }

  private sprite({ text, detail = '', tone }: Caption): Sprite {
    const key = [tone, text, detail].join('\n');
    const sprite = this.sprites.get(key) ?? bakePill(this.easel, text, detail, tone, this.lettering);
    this.sprites.set(key, sprite);
    return sprite;
  }
}
