/** Each stage's scenery: a sky, and layers of pieces that stand on the origin. Its colours are soft, so that the fight stands out. */
import { disc, line, oval, placed, polygon, scatter, slab, type Pen } from '../../../../kit/art/pen';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import { GROUND, HEIGHT, WIDTH } from '../../model/sky';

const {
  asphalt,
  blue,
  card,
  glass,
  green,
  leaf,
  navy,
  orange,
  plaster,
  purple,
  red,
  slate,
  teal,
  white,
  wood,
  yellow,
} = PALETTE;

export interface Layer {
  /** Its share of the ground's speed, the units from one piece to the next, and the most room that a piece takes. */
  speed: number;
  gap: number;
  width: number;
  height: number;
  /** `luck` gives the same numbers, from 0 to 1, for the same piece. */
  paint: (pen: Pen, luck: (salt: number) => number, variant: number) => void;
}

export interface Land {
  sky: [top: string, horizon: string];
  /** What never moves, over the sky. */
  heavens: (pen: Pen) => void;
  cloud: string;
  layers: Layer[];
  ground: [top: string, body: string];
}

function hill(pen: Pen, width: number, height: number, top: number, colour: string): void {
  polygon(
    pen,
    [-width, 0, -0.45 * width, -0.4 * height, -top, -height, top, -height, 0.5 * width, -0.45 * height, width, 0],
    colour,
  );
  polygon(
    pen,
    [0.3 * top, -height, top, -height, 0.5 * width, -0.45 * height, width, 0, 0.25 * width, 0],
    shade(colour, -0.07),
  );
}

function tower(
  pen: Pen,
  luck: (salt: number) => number,
  width: number,
  height: number,
  colour: string,
  lit: string,
): void {
  slab(pen, [-width / 2, -height, width, height + 20], colour);
  slab(pen, [0.22 * width, -height, 0.28 * width, height + 20], shade(colour, -0.12));
  polygon(
    pen,
    [-width / 2, 1 - height, -width / 2, -height - 22 * luck(5), 0, -height - 8, 0.3 * width, 1 - height],
    colour,
  );
  for (let row = 0; row < height / 20 - 1; row++) {
    for (let column = 0; column < (0.7 * width) / 14 - 0.6; column++) {
      slab(
        pen,
        [6 - width / 2 + 14 * column, 10 - height + 20 * row, 7, 10],
        luck(9 * row + column) < 0.16 ? lit : shade(colour, -0.16),
      );
    }
  }
}

const MESA = mix(card, glass, 0.55);
const COAST: Land = {
  sky: [mix(blue, glass, 0.3), mix(glass, white, 0.65)],
  heavens(pen) {
    disc(pen, 760, 110, 52, faded(white, 0.35));
    disc(pen, 836, 66, 13, faded(white, 0.45));
    slab(pen, [0, GROUND - 46, WIDTH, 46], mix(teal, glass, 0.6));
  },
  cloud: faded(white, 0.8),
  layers: [
    {
      speed: 0.15,
      gap: 300,
      width: 340,
      height: 170,
      paint: (pen, luck) => hill(pen, 120 + 48 * luck(0), 90 + 75 * luck(1), 20 + 35 * luck(2), MESA),
    },
    {
      speed: 0.45,
      gap: 170,
      width: 220,
      height: 150,
      paint(pen, luck, variant) {
        if (variant % 3 === 0) {
          polygon(pen, [-3.5, 0, -1.5, -105, 1.5, -105, 3.5, 0], white);
          for (const blade of [0, 1, 2])
            placed(pen, 0, -105, 2.09 * blade + luck(0), () => oval(pen, 20, 0, 21, 2.6, white));
        } else {
          const [x, height] = [40 * luck(1) - 20, 55 + 25 * luck(2)];
          line(pen, [x, 0, x + 3, -0.6 * height, x + 10, -height], mix(card, slate, 0.3), 5);
          for (const angle of [-0.5, 0.15, 0.8, 2.4, 3, 3.7])
            placed(pen, x + 10, -height, angle, () => oval(pen, 14, 0, 16, 4, mix(leaf, glass, 0.2)));
        }
        oval(pen, 0, 4, 80 + 28 * luck(3), 22 + 12 * luck(4), mix(wood, plaster, 0.45));
      },
    },
  ],
  ground: [mix(green, wood, 0.4), wood],
};

const HAZE = mix(mix(purple, orange, 0.35), plaster, 0.4);
const WORKS = mix(slate, HAZE, 0.55);
const FOUNDRIES: Land = {
  sky: [mix(purple, blue, 0.35), mix(orange, plaster, 0.5)],
  heavens(pen) {
    disc(pen, 640, 330, 110, faded(plaster, 0.25));
    disc(pen, 640, 330, 74, mix(yellow, plaster, 0.6));
  },
  cloud: faded(mix(plaster, red, 0.18), 0.55),
  layers: [
    {
      speed: 0.15,
      gap: 250,
      width: 360,
      height: 200,
      paint: (pen, luck) => hill(pen, 140 + 38 * luck(0), 100 + 95 * luck(1), 3, HAZE),
    },
    {
      speed: 0.45,
      gap: 165,
      width: 150,
      height: 200,
      paint(pen, luck, variant) {
        if (variant % 3 === 2) {
          line(pen, [-20, 0, 0, -140, 20, 0, -15, -35, 11, -62, -8, -86, 5, -105], WORKS, 3);
          return [-100, -120].forEach((y) => line(pen, [-26, y, 26, y], WORKS, 3));
        }
        const [x, height] = [80 * luck(0) - 45, 100 + 45 * luck(1)];
        for (let puff = 0; puff < 3; puff++)
          disc(pen, x + 6 - 7 * puff, -height - 9 - 14 * puff, 7 + 3 * puff, faded(plaster, 0.3));
        slab(pen, [x, -height, 14, height], shade(WORKS, -0.08));
        slab(pen, [x, 10 - height, 14, 7], mix(WORKS, plaster, 0.5));
        if (variant % 3 === 1) return [-62, 4].forEach((left) => slab(pen, [left, -58, 56, 80], WORKS, 20));
        polygon(pen, [-70, 0, -70, -68, -24, -46, -24, -68, 22, -46, 22, -68, 68, -46, 68, 0], WORKS);
        for (let pane = 0; pane < 6; pane++)
          slab(pen, [-60 + 21 * pane, -34, 12, 13], mix(WORKS, yellow, luck(pane) < 0.6 ? 0.6 : 0.1));
      },
    },
  ],
  ground: [shade(asphalt, 0.25), mix(asphalt, slate, 0.6)],
};

const MIST = mix(teal, glass, 0.55);
const SUNKEN_CITY: Land = {
  sky: [mix(navy, teal, 0.3), mix(MIST, plaster, 0.45)],
  heavens(pen) {
    for (let star = 0; star < 50; star++)
      disc(pen, WIDTH * scatter(star, 0), 190 * scatter(star, 1), 0.6 + 0.7 * scatter(star, 2), faded(white, 0.6));
    disc(pen, 300, 120, 58, mix(MIST, white, 0.35));
    for (const [x, y, radius] of [
      [282, 104, 12],
      [322, 140, 8],
      [314, 92, 5],
    ])
      disc(pen, x, y, radius, faded(teal, 0.18));
    disc(pen, 410, 70, 14, mix(MIST, white, 0.5));
  },
  cloud: faded(glass, 0.22),
  layers: [
    {
      speed: 0.15,
      gap: 105,
      width: 90,
      height: 260,
      paint: (pen, luck) => tower(pen, luck, 50 + 36 * luck(0), 100 + 135 * luck(1), MIST, mix(MIST, white, 0.4)),
    },
    {
      speed: 0.45,
      gap: 215,
      width: 170,
      height: 200,
      paint(pen, luck) {
        placed(pen, 0, 0, 0.44 * luck(2) - 0.22, () => {
          const [width, height] = [58 + 26 * luck(0), 75 + 90 * luck(1)];
          tower(pen, luck, width, height, mix(mix(teal, slate, 0.5), MIST, 0.4), mix(yellow, MIST, 0.4));
          line(
            pen,
            [-width / 2, -height, -width / 2 + 4, 22 - height, -width / 2 - 1, 44 - height],
            mix(leaf, MIST, 0.25),
            5,
          );
        });
        oval(pen, 0, 0, 82, 13, mix(teal, MIST, 0.45));
      },
    },
  ],
  ground: [mix(plaster, slate, 0.35), mix(teal, navy, 0.45)],
};

export const LANDS = [COAST, FOUNDRIES, SUNKEN_CITY];

export function paintSky(pen: Pen, { sky, heavens }: Land): void {
  const gradient = pen.createLinearGradient(0, 0, 0, GROUND);
  sky.forEach((colour, stop) => gradient.addColorStop(stop, colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, WIDTH + 1, HEIGHT);
  heavens(pen);
}

export function paintCloud(pen: Pen, { cloud }: Land, luck: (salt: number) => number): void {
  pen.beginPath();
  pen.roundRect(-70, -16, 140, 16, 8);
  for (const x of [-36, -4, 30]) pen.roundRect(x - 22, -24 - 18 * luck(x), 48, 24 + 18 * luck(x), [22, 22, 0, 0]);
  pen.fillStyle = cloud;
  pen.fill();
}

/** A stretch of ground from the origin, whose ends match any other's. */
export function paintGround(
  pen: Pen,
  { ground: [top, body] }: Land,
  length: number,
  luck: (salt: number) => number,
): void {
  slab(pen, [0, 0, length + 2, HEIGHT], body);
  slab(pen, [0, 0, length + 2, 12], shade(body, -0.2));
  slab(pen, [0, 0, length + 2, 8], top);
  for (let mark = 0; mark < 9; mark++) {
    slab(
      pen,
      [(length - 40) * luck(mark), 18 + 26 * luck(mark + 20), 10 + 28 * luck(mark + 40), 3],
      shade(body, mark % 2 ? 0.2 : -0.14),
      1.5,
    );
  }
}
