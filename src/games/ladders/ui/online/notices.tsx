/** What stands above the board: a move that does not follow, one that was not sent, and the time for this turn. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../../../../kit/hooks';
import { LONGEST_LOG } from '../../../../kit/table';
import { Confirm } from '../../../../kit/widgets/confirm';
import { Icon } from '../../../../kit/widgets/icon';
import { useSecondsLeft, type TableProps } from './countdown';
import { Elsewhere } from './elsewhere';
import type { OnlineSeat, SeatState } from './online-seat';
import { Act, Problem, Trouble } from './parts';
import { Rematch } from './rematch';
import { lengthOfTime } from './words';

export interface SeatProps extends TableProps {
  seat: OnlineSeat;
  state: SeatState;
}

function whyStopped({ audited: { fault, match, ended }, names }: SeatState): string | undefined {
  const outcome = match.winner === undefined ? ' The match has stopped, with no winner.' : '';
  if (!fault) return ended && outcome ? `A table holds at most ${LONGEST_LOG} moves.${outcome}` : undefined;
  if (fault.by === undefined) return fault.why + outcome;
  const forfeit = match.counters[fault.by].dropped ? ' That is a forfeit.' : '';
  return `Move ${fault.move}, by ${names[fault.by]}, does not follow from the rules. ${fault.why}${forfeit}${outcome}`;
}

function TurnClock(props: SeatProps): JSX.Element {
  const { seat, state } = props;
  const left = useSecondsLeft(props);
  const action = useAction();
  const [dropping, setDropping] = useState(false);
  const { turn } = state.audited.match;
  const [name, own] = [state.names[turn], turn === seat.seat];
  const pass = (kind: 'skip' | 'drop') => () => seat.write({ kind, seat: turn });
  const late = own ? 'Your time is up. Move now, before you are skipped.' : `${name} is out of time.`;
  return (
    <>
      <div class={left > 0 ? 'online-notice online-calm' : 'online-notice'}>
        <p>
          <Icon name="clock" /> {left > 0 && `${own ? 'You have' : `${name} has`} ${lengthOfTime(left)} to move.`}
          <span role="status">{left === 0 && late}</span>
        </p>
        {left === 0 && !own && (
          <>
            <Act action={action} does={pass('skip')} look="small">
              Skip their turn
            </Act>
            <button type="button" class="button small" onClick={() => setDropping(true)}>
              Drop them from the match
            </button>
          </>
        )}
      </div>
      <Problem of={action.problem} />
      {dropping && (
        <Confirm
          title={`Drop ${name}?`}
          action="Drop them"
          onConfirm={() => action.run(pass('drop'))}
          onClose={() => setDropping(false)}
        >
          <p>It counts as their loss, and they cannot come back into the match.</p>
        </Confirm>
      )}
    </>
  );
}

export function Notices(props: SeatProps): JSX.Element {
  const { seat, state, trouble } = props;
  const { ended, match } = state.audited;
  const out = match.counters[seat.seat].dropped;
  return (
    <div class="online-notices">
      <Trouble {...props} />
      <Elsewhere {...props} />
      <Problem of={whyStopped(state)}>{match.winner === undefined && <Rematch {...props} />}</Problem>
      <Problem of={state.problem}>
        <button type="button" class="button small" onClick={() => seat.tryAgain()}>
          Try again
        </button>
      </Problem>
      {!ended && out && (
        <p class="online-notice" role="status">
          You are out of this match, and can watch the rest.
        </p>
      )}
      {!ended && !out && trouble === undefined && <TurnClock key={match.moves} {...props} />}
    </div>
  );
}
