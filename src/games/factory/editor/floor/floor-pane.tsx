/** The floor, with its tools. */
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { BehaviorSubject } from 'rxjs';
import type { GamePorts } from '../../../../kit/ports';
import { useValue } from '../../../../kit/use-value';
import { Icon } from '../../../../kit/widgets/icon';
import type { Grip } from '../../scene/gestures';
import { CameraButtons } from '../../ui/hud/camera-buttons';
import type { DrawingBoard } from '../draft/board';
import { STATION_KINDS, WALL_SIZE } from '../references/new-things';
import type { Fitting } from './commands';
import { FLOOR_KEYS, floorKey } from './floor-keys';
import type { Piece } from './layout';
import { nextStep } from './next-step';
import { Palette } from './palette';
import { SelectionBar } from './selection-bar';
import { walksOf, type Showing } from './showing';
import { useActions, type FloorActions } from './use-actions';
import { useFloor, useShowing, type MountedFloor } from './use-floor';
import './floor.css';

interface GuidanceProps {
  board: DrawingBoard;
  showing: Showing;
  drag$: BehaviorSubject<Showing['drag']>;
  refusal: string | undefined;
}

/** On its own, so that a drag redraws nothing else of the page. */
function Guidance({ board, showing, drag$, refusal }: GuidanceProps): JSX.Element {
  const { draft, layout, selected } = showing;
  const drag = useValue(drag$);
  const walks = selected ? walksOf(draft, drag?.ways ?? showing.ways, selected) : '';
  const ready = `Ready for Test play. ${walks || 'Drag a station to move it, or on to another to carry parts there.'}`;
  const words = drag && walks ? walks : (nextStep(draft, layout, board.problems$.value) ?? ready);
  const refused = refusal !== undefined && !drag;
  return (
    <p class={refused ? 'editor-guidance refused' : 'editor-guidance'}>
      <Icon name={refused ? 'warning' : 'bulb'} /> <span>{refused ? refusal : words}</span>
    </p>
  );
}

export function FloorPane({ board, ports }: { board: DrawingBoard; ports: GamePorts }): JSX.Element {
  const showing = useShowing(board);
  const drag$ = useMemo(() => new BehaviorSubject<Showing['drag']>(undefined), []);
  const keysId = useId();
  const actions: FloorActions = useActions(board, showing, ports.sound, () => floor?.turns ?? 0);
  const { host, floor, failed }: MountedFloor = useFloor(showing, ports.keys, {
    onPick: actions.pick,
    onDrag: (drag) => drag$.next(drag),
    onDrop: actions.drop,
  });

  function take(fitting: Fitting): Grip | undefined {
    const list = fitting === 'wall' ? 'walls' : 'stations';
    const piece: Piece = { list, index: showing.layout[list].length };
    const size = fitting === 'wall' ? WALL_SIZE : STATION_KINDS[fitting].size;
    const grip = floor?.take({ kind: 'new', piece, fitting, size }, { x: 0, y: 0 });
    const { left, top } = host.current!.getBoundingClientRect();
    return grip && { ...grip, move: ({ x, y }) => grip.move({ x: x - left, y: y - top }) };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && floor?.letGo()) return;
    const press = floorKey(event, showing, actions);
    if (press) event.preventDefault();
    press?.();
  }

  return (
    <>
      <div class="editor-floor">
        <Palette onAdd={actions.add} onTake={take} />
        <div class="editor-picture">
          <div
            ref={host}
            class="floor-host"
            role="application"
            aria-label="The floor"
            aria-describedby={keysId}
            tabIndex={0}
            onKeyDown={onKeyDown}
          />
          <CameraButtons floor={floor} keys={ports.keys} />
          <p id={keysId} class="editor-keys">
            {FLOOR_KEYS.map(([keys, does]) => (
              <span key={keys}>
                <kbd>{keys}</kbd> {does}{' '}
              </span>
            ))}
          </p>
          {!floor && (
            <p class="floor-status" role="status">
              {failed ? 'The floor could not be drawn. The buttons and panels still work.' : 'Building the factory…'}
            </p>
          )}
        </div>
      </div>
      <Guidance board={board} showing={showing} drag$={drag$} refusal={actions.refusal} />
      <SelectionBar showing={showing} actions={actions} />
      {actions.dialogs}
    </>
  );
}
