/** The one screen of a match, on this PC or online. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { underDialog } from '../../../kit/attention';
import type { GamePorts } from '../../../kit/ports';
import '../../../kit/widgets/bar.css';
import { expectedTurns } from '../model/markov';
import type { Sight } from '../scene/sight';
import { BoardBar } from './board-bar';
import { BoardCanvas } from './board-canvas';
import './board.css';
import { Caption } from './caption';
import { CounterIcon } from './counter-icon';
import './ladders.css';
import './panel.css';
import { LaddersPause } from './pause-dialog';
import { MoveLog, Players } from './scoreboard';
import type { Table } from './table';
import { TextBoard } from './text-board';
import { TurnPanel } from './turn-panel';
import { useDirector } from './use-director';
import { choiceWords, turnWords } from './words';

export interface BoardScreenProps {
  table: Table;
  ports: GamePorts;
  onLeave: () => void;
  /** A strip under the bar. */
  notices?: ComponentChildren;
  /** At the foot of the side panel. */
  side?: ComponentChildren;
  /** Buttons for when the match is over. */
  ending?: ComponentChildren;
  /** At the top of the Pause dialog. */
  menu?: ComponentChildren;
  onRestart?: () => void;
}

export function BoardScreen(props: BoardScreenProps): JSX.Element {
  const { table, ports, onLeave, onRestart, notices, side, ending, menu } = props;
  const { keys, navigation, preferences } = ports;
  const director = useDirector(table, ports);
  const { shot, state, log, prospects } = director;
  const { match } = shot;
  const { options } = match.setup;
  const [paused, setPaused] = useState(false);
  const [overlay, setOverlay] = useState(false);
  const [textView, setTextView] = useState(preferences.read().textView);
  const [pointed, setPointed] = useState<number>();
  const [asked, setAsked] = useState<number>();
  const turns = useMemo(
    () => (overlay ? expectedTurns(options, match.layout, options.mode === 'tactics' ? 2 : 1) : undefined),
    [overlay, options, match.layout],
  );

  function flipTextView(): void {
    preferences.change({ textView: !preferences.read().textView });
    setTextView(preferences.read().textView);
  }
  useLayoutEffect(() => {
    const subscription = underDialog().subscribe((covered) => {
      director.hold(covered);
      setTextView(preferences.read().textView);
    });
    subscription.add(keys.actions$.subscribe((action) => action === 'menu' && setPaused(true)));
    subscription.add(keys.presses(['p']).subscribe(() => setPaused(true)));
    subscription.add(keys.actions$.subscribe((action) => action === 'text-view' && flipTextView()));
    return () => subscription.unsubscribe();
  }, [director, keys]);
  useEffect(() => {
    setAsked(undefined);
    setPointed(undefined);
  }, [log.length]);

  const out = state.moves.some(({ kind, seat }) => kind === 'drop' && state.mine.includes(seat));
  // Giving up is done from the Pause dialog, which would hide the result.
  useEffect(() => setPaused(false), [out]);

  function look(): Sight {
    const { shot: now, share, busy } = director;
    return { match: now.match, motion: now.motion, share, prospects: busy ? [] : director.prospects, pointed, turns };
  }
  function press(square: number | undefined): void {
    const offers = director.busy ? [] : prospects.filter(({ lands }) => lands === square);
    // Of several that get home, the one that does best in a dead heat.
    const offer = offers.filter(({ nudge }) => nudge === 0).at(-1) ?? offers.at(-1);
    if (offer) director.choose(offer);
    else if (director.busy) director.hurry();
    else setAsked(square);
  }

  // Once a player has moved, it would be wrong to ask them to.
  const quiet = director.busy && (state.mine.includes(match.turn) || shot.banner !== undefined);
  const whoseTurn = quiet ? '' : turnWords(match, state.names, state.mine);
  const prompt = prospects.length > 0 ? choiceWords(match, state.names, state.mine) : whoseTurn;
  return (
    <main class="ladders ladders-play" data-moves={log.length}>
      <BoardBar
        match={match}
        overlay={{ on: overlay, flip: () => setOverlay(!overlay) }}
        textView={{ on: textView, flip: flipTextView }}
        onPause={() => setPaused(true)}
      />
      <div class="ladders-notices">{notices}</div>
      <div class="ladders-table">
        {textView ? (
          <TextBoard match={match} names={state.names} turns={turns} />
        ) : (
          <BoardCanvas
            look={look}
            moved$={director.moved$}
            label="The board. Text view gives it in words"
            onPress={press}
          >
            {shot.banner && <p class="ladders-banner">{shot.banner}</p>}
          </BoardCanvas>
        )}
        <Caption match={match} square={asked} turns={turns} />
      </div>
      <div class="ladders-side">
        <p class="ladders-message">
          <span>{shot.words || `Race to square ${options.size}.`}</span> <b>{state.obstacle ?? prompt}</b>
        </p>
        {match.winner === undefined ? (
          <TurnPanel director={director} keys={keys} onPoint={setPointed} />
        ) : (
          <section class="ladders-ending" aria-label="The result">
            <CounterIcon seat={match.winner} />
            <h2>{state.names[match.winner]} wins</h2>
            <div>{ending}</div>
          </section>
        )}
        <Players
          match={match}
          names={state.names}
          own={state.mine.length === 1 ? state.mine[0] : undefined}
          turns={turns}
        />
        <MoveLog log={log} />
        {side}
      </div>
      {paused && (
        <LaddersPause
          options={options}
          navigation={navigation}
          onLeave={onLeave}
          onRestart={onRestart}
          onResume={() => setPaused(false)}
        >
          {menu}
        </LaddersPause>
      )}
    </main>
  );
}
