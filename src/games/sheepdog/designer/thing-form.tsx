/** The figures of whatever is chosen. */
import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';
import { RANGES, planOf, type Range, type SheepPlan, type Thing } from '../model/level';
import type { Board } from './board';
import { DogForm } from './dog-form';
import { NumberField, Slider } from './fields';
import { SNAP, turned } from './pieces';

const FIGURES: [field: string, label: string, range: Range, verb: string][] = [
  ['x', 'Across (m)', RANGES.place, 'Move'],
  ['y', 'Down (m)', RANGES.place, 'Move'],
  ['width', 'Width (m)', RANGES.extent, 'Resize'],
  ['height', 'Height (m)', RANGES.extent, 'Resize'],
  ['length', 'Length (m)', RANGES.length, 'Resize'],
  ['size', 'Size (m)', RANGES.rock, 'Resize'],
  ['shut', 'Shut for (s)', RANGES.seconds, 'Time'],
  ['open', 'Open for (s)', RANGES.seconds, 'Time'],
];

export interface FormProps {
  board: Board;
  thing: Thing;
}

function SheepForm({ board, thing, sheep }: FormProps & { sheep: SheepPlan }): JSX.Element {
  const { speed, reaction } = sheep;
  const set = (field: keyof SheepPlan) => (value: number) =>
    board.put('Change', thing, { ...sheep, [field]: value }, field);
  function giveToAll(): void {
    board.change('Make the flock alike', (level) => ({
      ...level,
      sheep: level.sheep.map((one) => ({ ...one, speed, reaction })),
    }));
    board.news$.next({ words: 'Every sheep now has this speed and reaction distance.', refused: false });
  }
  return (
    <>
      <Slider label="Speed" unit=" m/s" value={speed} range={RANGES.speed} step={0.1} onChange={set('speed')} />
      <Slider
        label="Reaction distance"
        unit=" m"
        value={reaction}
        range={RANGES.reaction}
        step={0.5}
        onChange={set('reaction')}
      />
      <button type="button" class="link" onClick={giveToAll}>
        Give every sheep these two
      </button>
    </>
  );
}

export function ThingForm({ board, thing }: FormProps): JSX.Element {
  const plan = planOf(board.level, thing);
  const figures = FIGURES.filter(([field]) => field in plan && (field !== 'size' || 'kind' in plan));
  return (
    <>
      <div class="sheepdog-fields">
        {figures.map(([field, label, range, verb]) => (
          <NumberField
            key={field}
            {...{ board, label, range }}
            value={Reflect.get(plan, field) as number}
            step={SNAP}
            onChange={(value) => board.put(verb, thing, { ...plan, [field]: value })}
          />
        ))}
      </div>
      {'speed' in plan && <SheepForm board={board} thing={thing} sheep={plan} />}
      {'limbs' in plan ? (
        <DogForm board={board} />
      ) : (
        <div class="arcade-row">
          {'kind' in plan && plan.kind !== 'rock' && (
            <button type="button" class="button small" onClick={() => board.put('Turn', thing, turned(plan))}>
              <Icon name="rotate-right" /> Turn
            </button>
          )}
          <button type="button" class="button small" onClick={() => board.remove(thing)}>
            <Icon name="bin" /> Delete
          </button>
        </div>
      )}
    </>
  );
}
