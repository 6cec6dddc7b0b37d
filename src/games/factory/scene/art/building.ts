/** Pieces of the building. An outer wall's piece is anchored on the floor's edge, and faces +x, into the room. */
import { memo, model, type Model } from '../../../../kit/art/art';
import {
  about,
  box,
  cylinder,
  dome,
  painted,
  pair,
  patch,
  spot,
  times,
  type Decal,
  type Span,
} from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';

export const WALL_HEIGHT = 2.5;
export const WALL_THICKNESS = 0.2;
/** Tiles that the floor stands above the yard. */
export const PLINTH = 0.25;

export type WallPiece = 'plain' | 'window' | 'pier' | 'clock' | 'board' | 'extinguisher';

const { glass, ink, navy, plaster, red, slate, steel, success, white, yellow } = PALETTE;
const DADO = '#5b8db5';
const FIXED = { shadow: false, seamless: true };
/** Pieces overlap a little, so that no hairline shows between them. */
const PIECE: Span = about(0.54);

const FITTINGS: Record<WallPiece, Decal[]> = {
  plain: [],
  pier: [patch(about(0.13), [0.55, WALL_HEIGHT], shade(plaster, -0.07))],
  window: [
    patch(about(0.46), [1.2, 2.1], white),
    patch(about(0.41), [1.26, 2.04], glass),
    {
      outline: [
        [-0.41, 1.26],
        [-0.2, 1.26],
        [0.3, 2.04],
        [0.05, 2.04],
        [-0.41, 1.4],
      ],
      colour: shade(glass, 0.35),
    },
    patch(about(0.41), [1.76, 1.8], white),
  ],
  clock: [
    spot([0, 1.75], 0.3, slate),
    spot([0, 1.75], 0.25, white),
    patch(about(0.02), [1.73, 1.95], ink),
    patch([0, 0.15], about(0.02, 1.75), ink),
  ],
  board: [
    patch(about(0.42), [0.95, 1.6], PALETTE.timber),
    ...[white, yellow, white].map((colour, index) =>
      patch(about(0.09, 0.25 * (index - 1)), about(0.15, 1.24 + 0.06 * (index % 2)), colour),
    ),
  ],
  extinguisher: [
    patch(about(0.09), [0.7, 1.1], red),
    patch(about(0.05), [1.1, 1.2], ink),
    patch(about(0.12), [1.35, 1.6], red),
    spot([0, 1.475], 0.06, white),
  ],
};

function wall(x: Span, y: Span, height: number, fittings: Decal[] = []): Model {
  const dado = Math.min(0.55, height * 0.4);
  return model(
    [box(x, y, [0, dado], DADO), painted(box(x, y, [dado - 0.02, height], plaster), '+x', ...fittings)],
    FIXED,
  );
}

function kerb(x: Span, y: Span): Model {
  return model([painted(box(x, y, [-PLINTH, 0.05], PALETTE.kerb), '+z', patch(x, y, plaster))], FIXED);
}

const THROUGH: Span = [-WALL_THICKNESS, 0];
const CORNER = about(WALL_THICKNESS / 2 + 0.01);

export const outerWall = memo((piece: WallPiece) => wall(THROUGH, PIECE, WALL_HEIGHT, FITTINGS[piece]));
export const cornerPost = wall(CORNER, CORNER, WALL_HEIGHT);
export const partition = wall(PIECE, PIECE, 0.9);
/** What is left of a wall that is cut away to show the floor. */
export const lowWall = kerb(THROUGH, PIECE);
export const lowCorner = kerb(CORNER, CORNER);

const DOOR_HALF = 0.8;
const DOOR_TOP = 2;

function rollerDoorAt(sill: number): Model {
  const slats = times(Math.round((DOOR_TOP - sill) / 0.18), (index) =>
    patch(about(DOOR_HALF), about(0.015, sill + 0.18 * index + 0.12), slate),
  );
  const opening = [
    patch(about(DOOR_HALF), [0, DOOR_TOP], '#2b3342'),
    ...pair((side) => patch(about(0.22, 0.3 * side), [0, 0.5 + 0.12 * side], shade(PALETTE.card, -0.35))),
  ];
  const curtain = [
    patch(about(DOOR_HALF), [sill, DOOR_TOP], steel),
    ...slats,
    patch(about(DOOR_HALF), [sill, sill + 0.08], yellow),
  ];
  const frame = painted(box([0, 0.04], about(DOOR_HALF + 0.09), [0, DOOR_TOP], slate), '+x', ...opening, ...curtain);
  return model([frame, box([0, 0.16], about(DOOR_HALF + 0.09), [DOOR_TOP, DOOR_TOP + 0.2], slate)], { shadow: false });
}

/** From shut to open. */
export const ROLLER_DOOR = [0, 0.55, 1.1, 1.65].map(rollerDoorAt);

export const staffDoor = model(
  [
    painted(
      box([0, 0.04], about(0.46), [0, 1.75], white),
      '+x',
      patch(about(0.39), [0, 1.68], navy),
      patch(about(0.22), [1, 1.5], glass),
      spot([0.28, 0.82], 0.045, yellow),
    ),
    painted(box([0, 0.06], about(0.24), [1.88, 2.1], success), '+x', patch(about(0.14), about(0.03, 1.99), white)),
  ],
  { shadow: false },
);

export const bollard = model([
  cylinder('z', [0, 0], 0.08, [0, 0.25], yellow),
  cylinder('z', [0, 0], 0.08, [0.25, 0.4], ink),
  cylinder('z', [0, 0], 0.08, [0.4, 0.55], yellow),
  dome([0, 0, 0.55], 0.08, yellow),
]);
