/** Workers. A handler wears a striped vest, an operator an apron and ear defenders, a versatile worker a tool belt. */
import { memo, model, type Model } from '../../../../kit/art/art';
import {
  about,
  ball,
  banded,
  box,
  cylinder,
  dome,
  painted,
  pair,
  patch,
  rod,
  times,
  type Solid,
  type Vec3,
} from '../../../../kit/art/solids';
import { PALETTE, SKIN_TONES, shade } from '../../../../kit/palette';
import type { Role } from '../../model/format/plan-schema';

export type Action = 'stand' | 'walk' | 'push' | 'load' | 'work' | 'drive';

/** Each action's frames, in order. */
export type Figure = Record<Action, Model[]>;

/** `hand` is the right hand's x and z; the left's is `otherHand`. */
interface Pose {
  stride: number;
  lean: number;
  /** Tiles that the hips are above their standing height. */
  bob: number;
  hand: [number, number];
  otherHand: [number, number];
}

const { black, blue, navy, orange, success, white, yellow, timber, steel, red } = PALETTE;
const HIP = 0.56;
const CLOTHES: Record<Role, { shirt: string; trousers: string; hat: string }> = {
  handler: { shirt: orange, trousers: '#39496b', hat: yellow },
  operator: { shirt: blue, trousers: navy, hat: white },
  versatile: { shirt: shade(success, 0.15), trousers: black, hat: red },
};

function torso(role: Role, lean: number, hip: number): Solid[] {
  const body = box(about(0.13, lean / 2), about(0.2), [hip, hip + 0.48], CLOTHES[role].shirt);
  if (role === 'handler') {
    const braces = pair((side) => patch(about(0.03, 0.1 * side), [hip + 0.2, hip + 0.48], white));
    return [painted(banded(body, [hip + 0.13, hip + 0.21], white), 'x', ...braces)];
  }
  if (role === 'operator') {
    return [painted(banded(body, [hip + 0.14, hip + 0.18], navy), '+x', patch(about(0.14), [hip, hip + 0.4], white))];
  }
  const pouches = pair((side) =>
    box(about(0.07, lean / 2), about(0.04, 0.24 * side), [hip - 0.12, hip + 0.08], timber),
  );
  return [
    painted(banded(body, [hip, hip + 0.1], timber), 'x', patch(about(0.04), [hip, hip + 0.1], steel)),
    ...pouches,
  ];
}

function head(role: Role, skin: string, [x, , z]: Vec3): Solid[] {
  const { hat } = CLOTHES[role];
  const fullBrim = role === 'versatile';
  const brim = cylinder('z', [x + (fullBrim ? 0 : 0.06), 0], fullBrim ? 0.25 : 0.2, [z + 0.11, z + 0.13], hat);
  const eyes = pair((side) => ball([x + 0.17, 0.07 * side, z], 0.024, PALETTE.ink));
  const defenders = role === 'operator' ? pair((side) => ball([x, 0.19 * side, z + 0.01], 0.075, red)) : [];
  return [ball([x, 0, z], 0.18, skin), ...eyes, ...defenders, brim, dome([x, 0, z + 0.13], 0.19, hat)];
}

function person(role: Role, skin: string, { stride, lean, bob, hand, otherHand }: Pose): Model {
  const { shirt, trousers } = CLOTHES[role];
  const hip = HIP + bob;
  const limbs = pair((side): Solid[] => {
    const foot = -stride * side;
    const [handX, handZ] = side > 0 ? hand : otherHand;
    const wrist: Vec3 = [handX, 0.265 * side, handZ];
    return [
      rod([0, 0.1 * side, hip - 0.06], [foot, 0.1 * side, 0.15], 0.085, trousers),
      box([foot - 0.08, foot + 0.15], about(0.075, 0.1 * side), [0, 0.09], black),
      rod([lean * 0.7, 0.265 * side, hip + 0.4], wrist, 0.062, shirt),
      ball([handX + 0.02, wrist[1], handZ - 0.02], 0.066, skin),
    ];
  });
  return model([...limbs.flat(), ...torso(role, lean, hip), ...head(role, skin, [lean, 0, hip + 0.65])], {
    scale: 0.94,
  });
}

/** Four frames from three poses: the legs pass each other twice in a cycle. */
function gait(pose: (swing: number) => Model): Model[] {
  const passing = pose(0);
  return [pose(1), passing, pose(-1), passing];
}

function figure(role: Role, skin: string): Figure {
  const rest: Pose = { stride: 0, lean: 0, bob: 0, hand: [0.02, 0.62], otherHand: [0.02, 0.62] };
  const posed = (pose: Partial<Pose>): Model => person(role, skin, { ...rest, ...pose });
  const holding = (x: number, z: number): Partial<Pose> => ({ hand: [x, z], otherHand: [x, z] });
  const stepping = (swing: number): Partial<Pose> => ({ stride: 0.2 * swing, bob: -0.04 * Math.abs(swing) });
  const reaching = posed({ ...holding(0.42, 0.7), lean: 0.12, bob: -0.05, stride: 0.08 });
  return {
    stand: [posed({})],
    walk: gait((swing) => posed({ ...stepping(swing), hand: [0.2 * swing, 0.64], otherHand: [-0.2 * swing, 0.64] })),
    push: gait((swing) => posed({ ...stepping(swing), ...holding(0.36, 0.84), lean: 0.1 })),
    load: [
      posed({ ...holding(0.42, 0.38), lean: 0.24, bob: -0.17, stride: 0.12 }),
      reaching,
      posed({ ...holding(0.34, 1), stride: 0.08 }),
      reaching,
    ],
    work: times(2, (frame) =>
      posed({ lean: 0.08, hand: [0.4, 0.8 + 0.2 * frame], otherHand: [0.38, 0.94 - 0.14 * frame] }),
    ),
    drive: [posed({ ...holding(0.32, 0.62), bob: -0.3, stride: 0 })],
  };
}

const figures = memo((role: Role) => memo((skin: string) => figure(role, skin)));

/** A worker's id picks their skin tone. */
export function figureOf(role: Role, id: number): Figure {
  return figures(role)(SKIN_TONES[id % SKIN_TONES.length]);
}
