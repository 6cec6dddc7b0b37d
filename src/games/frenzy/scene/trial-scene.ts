/** One room beside the Trackalizer. */
import { glyph, type Glyph, type Pen } from '../../../kit/art/art';
import { boundsOf, centreOf, grown } from '../../../kit/iso';
import { PALETTE, shade } from '../../../kit/palette';
import { linesOf } from '../model/figure';
import { along, type Segment } from '../model/geometry';
import { ENTRANCE, EXIT, segmentOf, type Room } from '../model/room';
import { trainsRun } from '../model/shift';
import { BOT, SPARK } from './art/movers';
import { TILE, placed, trialLayout, type Placing } from './layout';
import { paintDeck, paintWalls } from './paint/deck';
import { strokeLines, within, write } from './paint/pen';
import { paintOneWay, paintTracks, paintVertices } from './paint/rails';
import { FIGURE_GLOW, crossAt, paintMissing, paintReveal } from './paint/reveal';
import { SCREEN_COLOUR, centred, paintCase, paintTrace } from './paint/trackalizer';
import { FLIGHT_MS, REVEAL_MS, type Sight } from './sight';
import { LAYER, type Scene, type Stage } from './stage';
import { putDepartures, putTraffic } from './traffic';

/** A train at rest would otherwise hide its track for as long as the player looked. */
const RESTING_OPACITY = 0.4;
const HAMMER_MS = 130;
const SPARKS_A_TRACK = 5;
/** Further than any canvas reaches. */
const FAR = 2000;

function flyingFigure(lines: Segment[]): Glyph {
  const { x, y, width, height } = grown(boundsOf(lines.flat()), FIGURE_GLOW.width);
  return glyph({ x: x / TILE, y: y / TILE, width: width / TILE, height: height / TILE }, (pen) =>
    within(pen, { x: 0, y: 0, scale: 1 / TILE }, () => strokeLines(pen, lines, { ...FIGURE_GLOW, width: 5 })),
  );
}

export class TrialScene implements Scene {
  readonly scale: number;
  private readonly placing: Placing;
  private readonly trackalizer: Placing;
  private flier: Glyph | undefined;

  constructor(
    private readonly sight: Sight,
    width: number,
    height: number,
  ) {
    ({ room: this.placing, trackalizer: this.trackalizer } = trialLayout(width, height));
    this.scale = this.placing.scale;
  }

  private get room(): Room {
    const { railway, room } = this.sight.shift;
    return railway.rooms[room];
  }

  paintSetting(pen: Pen): void {
    const { vertices } = this.room;
    within(pen, this.placing, () => {
      paintDeck(pen);
      paintWalls(pen, `Room ${this.sight.shift.room + 1}`);
      paintOneWay(pen, [
        [{ x: -FAR, y: 0 }, vertices[ENTRANCE]],
        [vertices[EXIT], { x: FAR, y: 0 }],
      ]);
    });
    within(pen, this.trackalizer, () => paintCase(pen));
  }

  paintState(pen: Pen): void {
    const { room } = this;
    const { shift, shownMs, held } = this.sight;
    const { figure, works } = shift;
    const landed = shift.phase === 'shown' && shownMs >= FLIGHT_MS;
    within(pen, this.placing, () => {
      if (landed) paintReveal(pen, room, figure, works);
      else {
        // Until the figure lands, the room is shown as it was before the answer.
        const before = room.tracks.map((track, index) => ({
          ...track,
          built: works.torn.includes(index) || (track.built && !works.added.includes(index)),
          lit: track.lit && !works.lit.includes(index),
        }));
        paintTracks(pen, room, before);
      }
      paintVertices(pen, room);
    });
    const lines = centred(linesOf(room, figure));
    within(pen, this.trackalizer, () => {
      if (held) return write(pen, 'STAND BY', { x: 0, y: -45 }, 14, PALETTE.glass);
      paintTrace(pen, lines);
      if (landed && figure.missing !== null)
        paintMissing(
          pen,
          lines[figure.tracks.indexOf(figure.missing)],
          crossAt(room, figure.missing),
          SCREEN_COLOUR,
          shade(PALETTE.red, 0.3),
        );
    });
  }

  compose(stage: Stage, plain: boolean): void {
    const { shift, shownMs } = this.sight;
    const opacity = trainsRun(shift) ? 1 : RESTING_OPACITY;
    putTraffic(stage, this.placing, shift.railway, shift.room, { queueEnd: FAR, opacity });
    if (!plain) putDepartures(stage, this.placing, shift.railway, shift.room);
    const shown = shift.phase === 'shown';
    if (shown && shownMs < FLIGHT_MS) return this.putFlight(stage, shownMs / FLIGHT_MS);
    if (this.flier) stage.oven.discard(this.flier);
    this.flier = undefined;
    if (shown) this.putBots(stage, plain ? REVEAL_MS : shownMs);
  }

  private putFlight(stage: Stage, share: number): void {
    const lines = linesOf(this.room, this.sight.shift.figure);
    this.flier ??= flyingFigure(centred(lines));
    const way: Segment = [this.trackalizer, placed(this.placing, centreOf(boundsOf(lines.flat())))];
    const at = along(way, share * share * (3 - 2 * share));
    stage.put(this.flier, { ...at, scale: this.scale }, { x: 0, y: 0 }, LAYER.air);
  }

  private putBots(stage: Stage, shownMs: number): void {
    const { room, placing } = this;
    const { torn, added } = this.sight.shift.works;
    const share = (shownMs - FLIGHT_MS) / (REVEAL_MS - FLIGHT_MS);
    // Those that tear out are gone by the end, since they stand on the figure.
    for (const index of share < 1 ? [...torn, ...added] : added) {
      const line = segmentOf(room, room.tracks[index]);
      stage.put(BOT[Math.floor(shownMs / HAMMER_MS) % BOT.length], placing, along(line, 0.15 + 0.2 * share));
      for (let spark = 0; spark < SPARKS_A_TRACK && share < 1; spark++) {
        const { x, y } = along(line, (spark + 0.5) / SPARKS_A_TRACK);
        const at = { x: x + (spark % 2 ? 9 : -9) * share, y: y - (44 + 5 * spark) * share * (1 - share) };
        stage.put(SPARK, placing, at, LAYER.air, Math.min(1, 3 * (1 - share)));
      }
    }
  }
}
