import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roundMoney } from '../../../../kit/format';
import { Icon } from '../../../../kit/widgets/icon';
import { onDemand } from '../../../../kit/widgets/on-demand';
import { standingsOf } from '../../analysis/stalls';
import type { Command } from '../../model/commands';
import { cash } from '../../model/ledger';
import type { Factory } from '../../model/state';
import { MINUTE } from '../../model/time';
import { decisionMarkers } from '../charts/time-axis';
import { logLine } from '../panels/log-lines';
import { orderWaits } from '../text/attention';
import { dayAndTime } from '../words';
import type { Reel } from './reel';
import { ReplayFloor } from './replay-floor';

const FloorText = onDemand(async () => (await import('../text/floor-text')).FloorText);

const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 256];

/** The moment in words, for those who cannot see the floor too. */
function situation(factory: Factory): string {
  const over = factory.state.result === null ? [] : ['The run is over.'];
  return [...over, ...orderWaits(factory)].join(' ') || 'No order is waiting.';
}

function Decisions({ reel, commands }: { reel: Reel; commands: Command[] }): JSX.Element {
  if (commands.length === 0) return <p class="aside">You kept your opening plan for the whole run.</p>;
  return (
    <ol class="replay-decisions" aria-label="Your decisions">
      {decisionMarkers(commands).map(({ x }, index) => (
        <li key={x} class={x <= reel.at ? 'made' : undefined}>
          <b>{index + 1}</b>
          <span>
            <button type="button" class="link" onClick={() => reel.seek(x)}>
              {dayAndTime(x)}
            </button>{' '}
            {commands
              .filter(({ at }) => at === x)
              .map((command) => logLine(reel.factory, { kind: 'decided', at: x, command }))
              .join(' ')}
          </span>
        </li>
      ))}
    </ol>
  );
}

export interface ReplayPanelProps {
  reel: Reel;
  commands: Command[];
  onFork?: (at: number) => void;
  /** It opens in words. */
  textView?: boolean;
}

export function ReplayPanel({ reel, commands, onFork, textView = false }: ReplayPanelProps): JSX.Element {
  const [inWords, setInWords] = useState(textView);
  const { at, end, factory, paused$, speed$ } = reel;
  const minutes = Math.ceil(end / MINUTE);
  return (
    <aside class="replay" aria-label="Replay" data-view="replay">
      <div class="replay-head">
        <h2 tabIndex={-1}>Replay</h2>
        <button
          type="button"
          class={inWords ? 'button small primary' : 'button small'}
          aria-pressed={inWords}
          onClick={() => setInWords(!inWords)}
        >
          <Icon name="text" /> Text view
        </button>
      </div>
      <div class="replay-controls">
        <button
          type="button"
          class="button primary"
          aria-label={paused$.value ? 'Play' : 'Pause'}
          onClick={() => reel.togglePlay()}
        >
          <Icon name={paused$.value ? 'play' : 'pause'} />
        </button>
        <div class="replay-track">
          <input
            type="range"
            aria-label="Moment in the run"
            aria-valuetext={dayAndTime(at)}
            min={0}
            max={minutes}
            value={at === end ? minutes : Math.floor(at / MINUTE)}
            onInput={({ currentTarget }) => reel.seek(currentTarget.valueAsNumber * MINUTE)}
          />
          <div aria-hidden="true">
            {decisionMarkers(commands).map(({ x, label }) => (
              <i key={x} style={{ left: `${(100 * x) / end}%` }}>
                {label}
              </i>
            ))}
          </div>
        </div>
        <select
          aria-label="Replay speed"
          value={speed$.value}
          onChange={({ currentTarget }) => speed$.next(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </div>
      <div class="replay-notes" tabIndex={0} role="group" aria-label="This moment">
        <p class="replay-clock">
          <b>{dayAndTime(at)}</b> <span>Cash {roundMoney(cash(factory.state))}</span>
          {onFork && (
            <button
              type="button"
              class="button small"
              aria-disabled={at === end}
              onClick={() => at < end && onFork(at)}
            >
              <Icon name="flask" /> Lab from here
            </button>
          )}
        </p>
        {/* While it plays, this changes too fast to hear. */}
        <p class="replay-situation" aria-live={paused$.value ? 'polite' : 'off'}>
          {situation(factory)}
        </p>
        <Decisions reel={reel} commands={commands} />
      </div>
      {inWords ? (
        <div class="replay-words" tabIndex={0} role="group" aria-label="The floor at this moment">
          <FloorText factory={factory} standings={standingsOf(factory)} started linked={false} />
        </div>
      ) : (
        <ReplayFloor reel={reel} />
      )}
    </aside>
  );
}
