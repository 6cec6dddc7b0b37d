/** The board screen, at an online table. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useAction, useLoaded } from '../../../../kit/hooks';
import { useValue } from '../../../../kit/use-value';
import { Confirm } from '../../../../kit/widgets/confirm';
import type { Options } from '../../model/options';
import { BoardScreen } from '../board-screen';
import { ChatPanel } from './chat-panel';
import type { TableProps } from './countdown';
import { Notices } from './notices';
import { OnlineSeat } from './online-seat';
import { Problem } from './parts';
import { keepResult } from './record';
import { Rematch } from './rematch';
import { HALL, lengthOfTime } from './words';

export function Playing({ options, ...props }: TableProps & { options: Options }): JSX.Element {
  const { table, tables, ports, trouble } = props;
  const seat = useMemo(() => new OnlineSeat(tables, table, options), [tables]);
  useLayoutEffect(() => seat.hear(table, trouble === undefined), [seat, table, trouble]);
  const state = useValue(seat.state$);
  const { audited } = state;
  const kept = useLoaded(() => keepResult(ports.progress, state.table, audited, tables.uid), [audited]);
  const [asking, setAsking] = useState(false);
  const resigning = useAction();
  const resign = (): void => resigning.run(() => seat.write({ kind: 'drop', seat: seat.seat }));

  const menu = !audited.ended && !audited.match.counters[seat.seat].dropped && (
    <>
      <p>
        An online match does not pause. You can leave and come back, on any PC, but the others may skip or drop you once
        your turn has lasted {lengthOfTime(table.patience)}.
      </p>
      <p>
        <button type="button" class="button" onClick={() => setAsking(true)}>
          Give up the match
        </button>
      </p>
      <Problem of={resigning.problem} />
    </>
  );
  return (
    <>
      <BoardScreen
        table={seat}
        ports={ports}
        onLeave={() => ports.navigation.go(HALL)}
        notices={
          <>
            <Notices {...props} seat={seat} state={state} />
            <Problem of={kept.failure} />
          </>
        }
        side={<ChatPanel {...props} />}
        ending={<Rematch {...props} />}
        menu={menu}
      />
      {asking && (
        <Confirm title="Give up the match?" action="Give up" onConfirm={resign} onClose={() => setAsking(false)}>
          <p>It counts as a loss, and you cannot come back into it.</p>
        </Confirm>
      )}
    </>
  );
}
