import { model, type Model } from '../../../../kit/art/art';
import { about, box, pair, times, type Solid } from '../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../kit/palette';

export const PALLET_SIDE = 1.16;
export const PALLET_HEIGHT = 0.14;
export const SHELF_THICKNESS = 0.07;

export function pallet(scale: number): Model {
  const half = PALLET_SIDE / 2;
  const bearers = times(3, (index) =>
    box(about(half), about(0.07, (half - 0.07) * (index - 1)), [0, 0.09], shade(PALETTE.timber, -0.15)),
  );
  const boards = times(5, (index) =>
    box(about(0.095, ((half - 0.095) * (index - 2)) / 2), about(half), [0.09, PALLET_HEIGHT], PALETTE.timber),
  );
  return model([...bearers, ...boards], { scale });
}

/** `tall` reaches the next shelf, and `short` stands on the top one. */
interface Posts {
  tall: Model;
  short: Model;
}

export interface RackKit {
  rented: Model;
  /** Bare grey beams with no deck. */
  unrented: Model;
  posts: Posts;
  idlePosts: Posts;
  /** Carries the bay's shadow. */
  feet: Model;
}

/** The pieces of a rack whose slots are `depth` along x, `width` along y and `pitch` apart in height. */
export function rackKit(depth: number, width: number, pitch: number): RackKit {
  const flat = { shadow: false };
  const [x, y] = [about(depth / 2), about(width / 2)];
  const z = [0, SHELF_THICKNESS] as const;
  const post = (height: number, colour: string): Model =>
    model([box(about(0.028), about(0.028), [0, height], colour)], flat);
  const posts = (colour: string): Posts => ({ tall: post(pitch, colour), short: post(pitch * 0.3, colour) });
  const beams = (colour: string): Solid[] =>
    pair((side) => box(about(0.045, (depth / 2 - 0.045) * side), y, z, colour));
  return {
    rented: model([...beams(PALETTE.orange), box(about(depth / 2 - 0.09), y, z, shade(PALETTE.orange, 0.36))], flat),
    unrented: model(beams(PALETTE.steel), flat),
    posts: posts(PALETTE.navy),
    idlePosts: posts(shade(PALETTE.slate, 0.3)),
    feet: model(
      [x[0], x[1]].flatMap((footX) =>
        y.map((footY) => box(about(0.04, footX), about(0.04, footY), [0, 0.12], PALETTE.navy)),
      ),
    ),
  };
}
