import type { JSX } from 'preact';
import { Figure } from '../../../kit/arcade/figures';
import { minutesAndSeconds, money } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Stars } from '../../../kit/widgets/stars';
import { clutterOf } from '../model/room';
import { cashOf, starsFor } from '../model/score';
import { clockLeft } from '../model/shift';
import type { Session } from './session';
import { useRefresh } from './use-refresh';

export interface ShiftBarProps {
  session: Session;
  /** Dollars for each star. A practice round has none. */
  targets: number[] | undefined;
  onMenu: () => void;
}

export function ShiftBar({ session, targets, onMenu }: ShiftBarProps): JSX.Element {
  const { shift } = session;
  useRefresh(session, () => `${cashOf(shift)} ${Math.ceil(clockLeft(shift) / 1000)}`);
  const { phase, log, trials, railway, room, shipped, timed } = shift;
  const cash = cashOf(shift);
  const next = targets?.find((target) => target > cash);
  const clutter = phase === 'looking' || phase === 'shown' ? [railway.rooms[room]] : railway.rooms;
  return (
    <header class="frenzy-bar">
      <button type="button" class="bar-button" aria-label="Pause" onClick={onMenu}>
        <Icon name="pause" />
      </button>
      <h1>{targets ? 'Factory Frenzy' : 'Practice'}</h1>
      <dl>
        <Figure name="Figure">{`${log.length + (phase === 'looking' ? 1 : 0)} of ${trials}`}</Figure>
        {timed && <Figure name="Shift clock">{minutesAndSeconds(clockLeft(shift))}</Figure>}
        <Figure name={clutter.length > 1 ? 'Surplus in all' : 'Surplus here'}>
          {clutter.reduce((sum, each) => sum + clutterOf(each), 0)}
        </Figure>
        <Figure name="Shipped">{shipped.length}</Figure>
        <Figure name="Cash">{money(cash)}</Figure>
        {targets && (
          <Figure name={next === undefined ? 'Stars' : `Next star at ${money(next)}`}>
            <Stars count={starsFor(cash, targets)} />
          </Figure>
        )}
      </dl>
    </header>
  );
}
