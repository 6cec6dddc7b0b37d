/** What each of the three steps offers. */
import type { JSX } from 'preact';
import { capitalised } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { MOST, RANGES, nameOf, sameThing, thingsOf, type Level, type Thing } from '../model/level';
import type { Camera } from '../scene/camera';
import { DIFFICULTIES } from '../ui/words';
import type { Board } from './board';
import { NumberField, TextField } from './fields';
import type { Tool } from './pieces';
import { ThingForm } from './thing-form';

interface Step {
  name: string;
  list: Thing['list'];
  tip: string;
  tools: [Tool, string][];
}

export const STEPS: Step[] = [
  {
    name: 'Landscape',
    list: 'features',
    tip: 'Choose a tool, then click the pasture, or drag to draw. Drag a thing to move it, or its corner to resize it. A gate can be clicked into a fence.',
    tools: [
      ['pen', 'Pen'],
      ['horizontal', 'Horizontal fence'],
      ['vertical', 'Vertical fence'],
      ['gate', 'Gate'],
      ['pond', 'Pond'],
      ['rock', 'Rock'],
    ],
  },
  {
    name: 'Flock',
    list: 'sheep',
    tip: 'Click the pasture for each sheep. It flees when the dog is inside its dashed circle, and the dog runs at 5 m/s.',
    tools: [['sheep', 'Sheep']],
  },
  {
    name: 'Dog',
    list: 'dog',
    tip: 'Drag the dog to its start. Longer limbs need wider gaps. Test play shows how many leaps a win takes.',
    tools: [],
  },
];

export interface PanelProps {
  board: Board;
  camera: Camera;
  step: Step;
  tool: Tool | undefined;
  onTool: (tool: Tool | undefined) => void;
}

function Tools({ board, camera, step, tool, onTool }: PanelProps): JSX.Element {
  return (
    <div class="sheepdog-tools" role="group" aria-label="Tools">
      {[[undefined, 'Move or pan'] as const, ...step.tools].map(([one, name]) => (
        <button key={name} type="button" class="button small" aria-pressed={one === tool} onClick={() => onTool(one)}>
          {name}
        </button>
      ))}
      <button type="button" class="link" hidden={!tool} onClick={() => tool && board.addNear(tool, camera.middle)}>
        <Icon name="plus" /> Add one in the middle
      </button>
    </div>
  );
}

function Details({ board }: { board: Board }): JSX.Element {
  const { title, series = '', hint = '', difficulty } = board.level;
  const set = (field: keyof Level) => (value: string | number) =>
    board.change(
      `Change the ${field}`,
      (level) => ({ ...level, [field]: value === '' && field !== 'title' ? undefined : value }),
      field,
    );
  return (
    <>
      <h2>The level</h2>
      <TextField label="Title" value={title} most={MOST.title} onInput={set('title')} />
      <label class="sheepdog-field">
        Difficulty, which multiplies the score
        <select value={difficulty} onChange={({ currentTarget }) => set('difficulty')(Number(currentTarget.value))}>
          {DIFFICULTIES.map((name, index) => (
            <option key={name} value={index + 1}>
              {index + 1}: {name}
            </option>
          ))}
        </select>
      </label>
      <TextField
        label="Series (levels with the same one are played in turn)"
        value={series}
        most={MOST.title}
        onInput={set('series')}
      />
      <TextField label="Hint for the player" value={hint} most={MOST.hint} onInput={set('hint')} />
    </>
  );
}

function PastureSize({ board }: { board: Board }): JSX.Element {
  const { pasture } = board.level;
  return (
    <div class="sheepdog-fields">
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          board={board}
          label={`Pasture ${side} (m)`}
          value={pasture[side]}
          range={RANGES.side}
          step={1}
          onChange={(value) => board.resize({ ...pasture, [side]: value })}
        />
      ))}
    </div>
  );
}

export function Panel(props: PanelProps): JSX.Element {
  const { board, step } = props;
  const { level, history } = board;
  const chosen = history.selected$.value ?? (step.list === 'dog' ? thingsOf(level).at(-1) : undefined);
  const things = thingsOf(level).filter((thing) => thing.list === step.list || sameThing(thing, chosen));
  return (
    <>
      <p class="sheepdog-tip">
        <Icon name="bulb" /> {step.tip}
      </p>
      {step.list === 'features' && <PastureSize board={board} />}
      {step.tools.length > 0 && <Tools {...props} />}
      {things.length > 0 && chosen?.list !== 'dog' && (
        <select
          aria-label="Chosen thing"
          value={things.findIndex((thing) => sameThing(thing, chosen))}
          onChange={({ currentTarget }) => history.select(things[Number(currentTarget.value)])}
        >
          <option value={-1}>Nothing is chosen</option>
          {things.map((thing, index) => (
            <option key={index} value={index}>
              {capitalised(nameOf(level, thing))}
            </option>
          ))}
        </select>
      )}
      {chosen?.list === 'dog' && <h2>The dog</h2>}
      {chosen && <ThingForm key={`${chosen.list} ${chosen.index}`} board={board} thing={chosen} />}
      {step.list === 'dog' && <Details board={board} />}
    </>
  );
}
