import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../../../../kit/focus';
import { figure, roundMoney } from '../../../../kit/format';
import type { KeysPort } from '../../../../kit/ports';
import { Icon } from '../../../../kit/widgets/icon';
import { reveal } from '../../../../kit/widgets/reveal';
import { shortRunway } from '../../analysis/runway';
import { cash } from '../../model/ledger';
import { nextOrder } from '../../model/orders';
import { staffOf } from '../../model/staff';
import { toMs } from '../../model/time';
import { useDesk } from '../desk';
import { lotsOnOrder } from '../inspect/status';
import { SPEEDS } from '../session/session';
import { countdown, dayOf, keyed, timeOf } from '../words';

function Gauge(props: { name: string; label?: string; alarm?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`gauge ${props.name.toLowerCase().replaceAll(' ', '-')}`} role="group" aria-label={props.name}>
      <small>{props.label ?? props.name}</small>
      <b class={props.alarm ? 'alarm' : undefined}>{props.children}</b>
    </div>
  );
}

function Due({ name, at }: { name: string; at: number }): JSX.Element {
  const { now } = useDesk().state;
  if (at === Infinity) return <Gauge name={name}>None</Gauge>;
  return (
    <Gauge name={name} alarm={at < now}>
      {at < now ? `${countdown(now - at)} late` : countdown(at - now)}
    </Gauge>
  );
}

function Machines(): JSX.Element {
  const { plant, state } = useDesk();
  const machines = state.assets.filter(
    ({ type, status }) => status !== 'sold' && plant.assetTypes[type].kind === 'machine',
  );
  const idle = machines.filter(({ status }) => status === 'idle').length;
  const down = machines.filter(({ status }) => status === 'broken' || status === 'service').length;
  return (
    <Gauge name="Machines" label={down > 0 ? `Machines: ${down} down` : undefined}>
      {`${machines.length - idle - down} busy · ${idle} idle`}
    </Gauge>
  );
}

function Clockwork({ keys, onResults }: { keys: KeysPort; onResults: () => void }): JSX.Element {
  const { session, phase } = useDesk();
  const speed = session.speed$.value;
  const paused = session.paused$.value;
  const off = phase !== 'running';
  const toggle = paused && !off ? 'Resume' : 'Pause';
  const pause = useRef<HTMLButtonElement>(null);
  const lastPhase = useRef(phase);
  // Start has gone, and on a small screen it was far below the clock.
  useLayoutEffect(() => {
    if (lastPhase.current === 'setup' && phase === 'running') {
      reveal(pause.current!.closest('header')!, 0);
      takeFocus(pause.current);
    }
    lastPhase.current = phase;
  }, [phase]);
  return (
    <div class="clockwork">
      <button
        ref={pause}
        type="button"
        class={paused && !off ? 'bar-button lit' : 'bar-button'}
        aria-label={toggle}
        title={keyed(toggle, keys.label('pause'))}
        disabled={off}
        onClick={() => session.togglePause()}
      >
        <Icon name={toggle === 'Resume' ? 'play' : 'pause'} />
      </button>
      <button
        type="button"
        class="bar-button"
        aria-label="Slower"
        title={keyed('Slower', keys.label('slower'))}
        aria-disabled={speed === SPEEDS[0]}
        onClick={() => session.shiftSpeed(-1)}
      >
        <Icon name="minus" />
      </button>
      <output class="speed" aria-label="Speed" title="At 1×, a second is a factory minute">
        {speed < 1 ? `1/${1 / speed}` : speed}×
      </output>
      <button
        type="button"
        class="bar-button"
        aria-label="Faster"
        title={keyed('Faster', keys.label('faster'))}
        aria-disabled={speed === SPEEDS.at(-1)}
        onClick={() => session.shiftSpeed(1)}
      >
        <Icon name="plus" />
      </button>
      <button
        type="button"
        class="bar-button wordy"
        disabled={phase === 'setup'}
        onClick={() => (phase === 'ended' ? onResults() : session.runToEnd())}
      >
        {phase === 'ended' ? 'Results' : 'Run to end'}
      </button>
    </div>
  );
}

export interface TopBarProps {
  caption: string;
  keys: KeysPort;
  onMenu: () => void;
  onResults: () => void;
  /** Controls that show only when focused. They follow the heading. */
  children: ComponentChildren;
}

export function TopBar({ caption, keys, onMenu, onResults, children }: TopBarProps): JSX.Element {
  const { factory, plant, state, phase } = useDesk();
  const { book, now } = state;
  const staff = staffOf(state);
  const busy = staff.filter(({ status }) => status === 'busy').length;
  const due = plant.parts.reduce((first, part) => Math.min(first, nextOrder(book, part)?.dueAt ?? Infinity), Infinity);
  const { horizon, maxFailedOrders: allowed } = plant.level;
  const open = book.orders.length - book.shipped - book.failed;
  return (
    <header class={horizon === undefined ? 'top-bar' : 'top-bar timed'}>
      <button
        type="button"
        class="bar-button"
        aria-label="Menu"
        title={keyed('Menu', keys.label('menu'))}
        onClick={onMenu}
      >
        <Icon name="menu" />
      </button>
      <div class="gauge level">
        <small>{caption}</small>
        <h1 title={plant.level.title}>{plant.level.title}</h1>
      </div>
      {children}
      <Gauge name="Clock" label={dayOf(now)}>
        {timeOf(now)}
      </Gauge>
      <Clockwork keys={keys} onResults={onResults} />
      <div class="gauges">
        <Gauge name="Cash" alarm={phase === 'running' && shortRunway(factory) !== undefined}>
          {roundMoney(cash(state))}
        </Gauge>
        {horizon !== undefined && <Gauge name="Time left">{countdown(toMs(horizon) - now)}</Gauge>}
        <Due name="Next order due" at={due} />
        <Due name="Next delivery" at={lotsOnOrder(factory).at(0)?.promisedAt ?? Infinity} />
        <Gauge name="Workers">{`${busy} busy · ${staff.length - busy} idle`}</Gauge>
        <Machines />
        <Gauge name="Orders" label={`Lost ${book.failed} of ${allowed} allowed`}>
          {horizon === undefined
            ? `${book.shipped} of ${plant.orderCount} shipped`
            : `${figure(book.shipped)} shipped · ${figure(open)} open`}
        </Gauge>
      </div>
    </header>
  );
}
