/** A level's file. Lengths are metres from the pasture's top left corner, and angles are degrees clockwise from east. */
import * as z from 'zod/mini';

export const LEVEL_FORMAT = 1;

export type Range = readonly [least: number, most: number];

export const RANGES = {
  difficulty: [1, 5],
  side: [16, 120],
  place: [0, 120],
  extent: [2, 120],
  length: [1, 120],
  rock: [1, 8],
  seconds: [1, 60],
  speed: [1, 6],
  reaction: [2, 12],
  rotation: [0, 360],
  dogSize: [0.6, 2],
  endurance: [10, 500],
  limbPlace: [-0.6, 0.6],
  limbRotation: [-90, 90],
  limbSize: [0.5, 2],
} as const satisfies Record<string, Range>;

export const MOST = { features: 300, sheep: 1000, title: 60, hint: 300 } as const;

function within([least, most]: Range, whole: boolean = false): z.ZodMiniNumber<number> {
  const error = `must be ${whole ? 'a whole number' : 'a number'} from ${least} to ${most}.`;
  const fits = (value: number): boolean => value >= least && value <= most && (!whole || Number.isInteger(value));
  return z.number().check(z.refine(fits, { error }));
}

function words(most: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(most, { error: `is too long. Keep it to ${most} characters.` }));
}

const place = { x: within(RANGES.place), y: within(RANGES.place) };
const area = { ...place, width: within(RANGES.extent), height: within(RANGES.extent) };
const rail = { ...place, length: within(RANGES.length), direction: z.enum(['horizontal', 'vertical']) };

/** A feature's place is its top left corner. */
const feature = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('pen'), ...area }),
  z.strictObject({ kind: z.literal('pond'), ...area }),
  z.strictObject({ kind: z.literal('rock'), ...place, size: within(RANGES.rock) }),
  z.strictObject({ kind: z.literal('fence'), ...rail }),
  z.strictObject({ kind: z.literal('gate'), ...rail, shut: within(RANGES.seconds), open: within(RANGES.seconds) }),
]);

/** An animal's place is its middle. `speed` is in metres a second, when it flees. */
const sheep = z.strictObject({ ...place, speed: within(RANGES.speed), reaction: within(RANGES.reaction) });

/** Where it joins a dog of size 1: `x` towards the nose, and `y` to the dog's right. */
const limb = z.strictObject({
  x: within(RANGES.limbPlace),
  y: within(RANGES.limbPlace),
  rotation: within(RANGES.limbRotation),
  size: within(RANGES.limbSize),
});

const dog = z.strictObject({
  ...place,
  rotation: within(RANGES.rotation),
  size: within(RANGES.dogSize),
  endurance: within(RANGES.endurance, true),
  limbs: z.strictObject({ head: limb, frontLeft: limb, frontRight: limb, hindLeft: limb, hindRight: limb, tail: limb }),
});

export const levelSchema = z.strictObject({
  format: z.literal(LEVEL_FORMAT),
  title: words(MOST.title),
  series: z.optional(words(MOST.title)),
  hint: z.optional(words(MOST.hint)),
  difficulty: within(RANGES.difficulty, true),
  pasture: z.strictObject({ width: within(RANGES.side, true), height: within(RANGES.side, true) }),
  features: z.array(feature),
  sheep: z.array(sheep),
  dog,
});

export type Level = z.infer<typeof levelSchema>;
export type Feature = Level['features'][number];
export type SheepPlan = Level['sheep'][number];
export type DogPlan = Level['dog'];
export type LimbName = keyof DogPlan['limbs'];
export type Limb = DogPlan['limbs'][LimbName];

/** One of the things on a pasture. The dog's index is 0. */
export interface Thing {
  list: 'features' | 'sheep' | 'dog';
  index: number;
}

export const THE_DOG: Thing = { list: 'dog', index: 0 };

export function sameThing(a: Thing | undefined, b: Thing | undefined): boolean {
  return a?.list === b?.list && a?.index === b?.index;
}

export function thingsOf({ features, sheep: flock }: Level): Thing[] {
  return [
    ...features.map((_, index): Thing => ({ list: 'features', index })),
    ...flock.map((_, index): Thing => ({ list: 'sheep', index })),
    THE_DOG,
  ];
}

export function planOf(level: Level, { list, index }: Thing): Feature | SheepPlan | DogPlan {
  return list === 'dog' ? level.dog : level[list][index];
}

/** Such as "fence 2", "sheep 5" or "the dog". */
export function nameOf({ features }: Level, { list, index }: Thing): string {
  if (list !== 'features') return list === 'dog' ? 'the dog' : `sheep ${index + 1}`;
  const { kind } = features[index];
  return `${kind} ${features.slice(0, index + 1).filter((other) => other.kind === kind).length}`;
}
