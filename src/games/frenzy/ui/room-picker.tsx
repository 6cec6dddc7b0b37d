import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../../../kit/focus';
import { counted } from '../../../kit/format';
import { clutterOf, isClean } from '../model/room';
import { trainsIn, type Shift } from '../model/shift';
import { CAPTION_HEIGHT, overviewGrid } from '../scene/layout';

/** The room that an arrow key leads to. Left and right follow the chain round, and pass over clean rooms. */
export function roomBeside({ railway: { rooms } }: Shift, from: number, key: string): number {
  const { columns } = overviewGrid(rooms.length);
  const open = [...rooms.keys()].filter((room) => !isClean(rooms[room]));
  if (key === 'ArrowRight') return open.find((room) => room > from) ?? open[0];
  if (key === 'ArrowLeft') return open.filter((room) => room < from).at(-1) ?? open[open.length - 1];
  const row = Math.floor(from / columns) + (key === 'ArrowDown' ? 1 : -1);
  const offset = (room: number): number => Math.abs((room % columns) - (from % columns));
  const inRow = open.filter((room) => Math.floor(room / columns) === row);
  return inRow.sort((a, b) => offset(a) - offset(b)).at(0) ?? from;
}

export interface RoomPickerProps {
  shift: Shift;
  /** `undefined` when there is nothing to choose. */
  selected: number | undefined;
  onSelect: (room: number) => void;
  onChoose: (room: number) => void;
}

/** Buttons over the overview's rooms. */
export function RoomPicker({ shift, selected, onSelect, onChoose }: RoomPickerProps): JSX.Element {
  const { columns, rows } = overviewGrid(shift.rooms);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => takeFocus(grid.current?.querySelector<HTMLElement>('.selected')), [selected]);
  const style = {
    gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
    '--caption': `${CAPTION_HEIGHT}px`,
  };
  return (
    <div ref={grid} class="frenzy-rooms" role="group" aria-label="Rooms" style={style}>
      {shift.railway.rooms.map((room, index) => (
        <button
          key={index}
          type="button"
          class={index === selected ? 'selected' : undefined}
          disabled={isClean(room)}
          onFocus={() => onSelect(index)}
          onClick={() => onChoose(index)}
        >
          <span>
            <b>Room {index + 1}</b> <i>{isClean(room) ? 'Clean' : `${clutterOf(room)} surplus`}</i>{' '}
            <i>{counted(trainsIn(shift, index), 'train')}</i>
          </span>
        </button>
      ))}
      <p>
        <span>
          <b>Shipping</b> <i>{counted(shift.shipped.length, 'product')}</i>
        </span>
      </p>
    </div>
  );
}
