/** A button for everything that a drag can do. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import { sameThing } from '../draft/draft';
import { nameOf } from '../references/names';
import { asPiece } from './layout';
import type { Showing } from './showing';
import { toolsFor, type Tool } from './steps';
import { ARROWS, spotsOf, type FloorActions } from './use-actions';

const TOOL_NAMES: Record<Tool, string> = { move: 'Move', size: 'Size', door: 'Door' };

export function SelectionBar({ showing, actions }: { showing: Showing; actions: FloorActions }): JSX.Element {
  const { draft, selected } = showing;
  const spots = spotsOf(showing);
  const piece = asPiece(selected);
  const tools = piece ? toolsFor(piece) : [];
  return (
    <div class="editor-selection" role="group" aria-label="Selection">
      <select
        aria-label="Selected on the floor"
        value={spots.findIndex((spot) => sameThing(spot, selected))}
        onChange={({ currentTarget }) => actions.pick(spots[Number(currentTarget.value)])}
      >
        <option value={-1}>Nothing selected</option>
        {spots.map((spot, index) => (
          <option key={index} value={index}>
            {nameOf(draft, spot)}
          </option>
        ))}
      </select>
      <button type="button" class="button small" aria-disabled={piece?.list !== 'stations'} onClick={actions.connect}>
        Connect
      </button>
      <div class="editor-nudge">
        <div class="editor-joined" role="group" aria-label="What the arrows change">
          {Object.entries(TOOL_NAMES).map(([tool, name]) => (
            <button
              key={tool}
              type="button"
              aria-pressed={piece !== undefined && tool === actions.tool}
              aria-disabled={!tools.includes(tool as Tool)}
              onClick={() => actions.chooseTool(tool as Tool)}
            >
              {name}
            </button>
          ))}
        </div>
        <div class="editor-joined">
          {ARROWS.map(({ key, name, degrees }) => (
            <button
              key={key}
              type="button"
              aria-label={`${TOOL_NAMES[actions.tool]} ${name}`}
              aria-disabled={!piece}
              onClick={() => actions.step(key)}
            >
              <span style={{ rotate: `${degrees}deg` }}>
                <Icon name="back" />
              </span>
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
