/** The dog's build, beside a picture of its leap. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { endWith, map, scan, takeWhile } from 'rxjs';
import { placed, slab, stroke } from '../../../kit/art/pen';
import { PALETTE } from '../../../kit/palette';
import { frameGaps } from '../../../kit/ticks';
import { Icon } from '../../../kit/widgets/icon';
import { LIMB_NAMES, dogRadius } from '../model/bounds';
import { RANGES, THE_DOG, type DogPlan, type Limb, type LimbName } from '../model/level';
import { paintDog } from '../scene/paint/animals';
import { TURF } from '../scene/paint/land';
import type { Board } from './board';
import { NumberField, Slider } from './fields';
import { USUAL_LIMBS } from './pieces';

const LIMB_WORDS: Record<LimbName, string> = {
  head: 'Head',
  frontLeft: 'Left foreleg',
  frontRight: 'Right foreleg',
  hindLeft: 'Left hind leg',
  hindRight: 'Right hind leg',
  tail: 'Tail',
};
/** Real milliseconds: half the speed of play, so that the limbs can be followed. */
const LEAP_MS = 800;
const LEAPS_SHOWN = 3;

function paintPreview(canvas: HTMLCanvasElement, dog: DogPlan, leaps: number | undefined): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const { width, height } = canvas;
  const scale = (0.46 * height) / dogRadius(dog);
  slab(pen, [0, 0, width, height], TURF);
  placed(pen, width / 2, height / 2, 0, () => {
    pen.scale(scale, scale);
    // Stripes of grass pass under it, a leap apart.
    for (let x = -8 - 2 * ((leaps ?? 0) % 1); x < 8; x += 2) slab(pen, [x, -5, 1, 10], PALETTE.grass);
    pen.beginPath();
    pen.arc(0, 0, dogRadius(dog), 0, 2 * Math.PI);
    stroke(pen, PALETTE.success, 2 / scale, [6 / scale, 10 / scale]);
    paintDog(pen, dog, 0, leaps === undefined ? undefined : leaps % 1);
  });
}

function Preview({ dog }: { dog: DogPlan }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showings, setShowings] = useState(0);
  const [leaps, setLeaps] = useState<number>();
  useEffect(() => paintPreview(canvas.current!, dog, leaps), [dog, leaps]);
  useEffect(() => {
    if (showings === 0) return undefined;
    const leaps$ = frameGaps().pipe(
      map((ms) => ms / LEAP_MS),
      scan((sum, share) => sum + share),
      takeWhile((sum) => sum < LEAPS_SHOWN),
      endWith(undefined),
    );
    const showing = leaps$.subscribe(setLeaps);
    return () => showing.unsubscribe();
  }, [showings]);
  return (
    <div class="sheepdog-preview">
      <canvas
        ref={canvas}
        width={600}
        height={240}
        role="img"
        aria-label="The dog, in the circle of room that it takes"
      />
      <button type="button" class="button small" onClick={() => setShowings(showings + 1)}>
        <Icon name="play" /> Leap
      </button>
    </div>
  );
}

export function DogForm({ board }: { board: Board }): JSX.Element {
  const { dog } = board.level;
  const [name, setName] = useState<LimbName>('head');
  const limb = dog.limbs[name];
  const set = (field: keyof DogPlan) => (value: number) =>
    board.put('Change', THE_DOG, { ...dog, [field]: value }, field);
  const setLimb = (field: keyof Limb) => (value: number) =>
    board.put(
      'Change',
      THE_DOG,
      { ...dog, limbs: { ...dog.limbs, [name]: { ...limb, [field]: value } } },
      name + field,
    );
  return (
    <>
      <NumberField
        board={board}
        label="Endurance (leaps of 2 m)"
        value={dog.endurance}
        range={RANGES.endurance}
        step={1}
        onChange={set('endurance')}
      />
      <Slider
        label="Rotation"
        unit="°"
        value={dog.rotation}
        range={RANGES.rotation}
        step={15}
        onChange={set('rotation')}
      />
      <Slider label="Size" unit="×" value={dog.size} range={RANGES.dogSize} step={0.1} onChange={set('size')} />
      <Preview dog={dog} />
      <div class="arcade-row">
        <select
          aria-label="Limb"
          value={name}
          onChange={({ currentTarget }) => setName(currentTarget.value as LimbName)}
        >
          {LIMB_NAMES.map((one) => (
            <option key={one} value={one}>
              {LIMB_WORDS[one]}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="link"
          onClick={() => board.put('Restore', THE_DOG, { ...dog, limbs: USUAL_LIMBS })}
        >
          Restore all limbs
        </button>
      </div>
      <Slider
        label="Limb rotation"
        unit="°"
        value={limb.rotation}
        range={RANGES.limbRotation}
        step={5}
        onChange={setLimb('rotation')}
      />
      <Slider
        label="Limb forward"
        unit=" m"
        value={limb.x}
        range={RANGES.limbPlace}
        step={0.02}
        onChange={setLimb('x')}
      />
      <Slider
        label="Limb to the right"
        unit=" m"
        value={limb.y}
        range={RANGES.limbPlace}
        step={0.02}
        onChange={setLimb('y')}
      />
      <Slider
        label="Limb size"
        unit="×"
        value={limb.size}
        range={RANGES.limbSize}
        step={0.1}
        onChange={setLimb('size')}
      />
    </>
  );
}
