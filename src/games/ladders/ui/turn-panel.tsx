/** The dice, the Roll button and the moves on offer. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../../../kit/focus';
import type { KeysPort } from '../../../kit/ports';
import type { Prospect } from '../model/choices';
import type { Match } from '../model/match';
import { Dice } from './dice';
import type { Director } from './director';
import { prospectWords } from './words';

interface OfferProps {
  match: Match;
  prospect: Prospect;
  onChoose: () => void;
  onPoint: (steps: number | undefined) => void;
}

function Offer({ match, prospect, onChoose, onPoint }: OfferProps): JSX.Element {
  const { steps, nudge, lands, carriedTo, home } = prospect;
  const { now, next } = prospectWords(match, prospect);
  const [point, unpoint] = [(): void => onPoint(steps), (): void => onPoint(undefined)];
  const tone = carriedTo > lands || home?.leads ? 'gain' : carriedTo < lands ? 'loss' : '';
  return (
    <button
      type="button"
      class={tone}
      onClick={onChoose}
      onPointerEnter={point}
      onPointerLeave={unpoint}
      onFocus={point}
      onBlur={unpoint}
    >
      <b>Move {steps}</b> {nudge !== 0 && <span class="ladders-cost">1 token</span>} <span>{now}</span>{' '}
      {next && <i>{next}</i>}
    </button>
  );
}

export interface TurnPanelProps {
  director: Director;
  keys: KeysPort;
  onPoint: (steps: number | undefined) => void;
}

export function TurnPanel({ director, keys, onPoint }: TurnPanelProps): JSX.Element {
  const { shot, prospects, canRoll } = director;
  const roll = useRef<HTMLButtonElement>(null);
  const offers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => takeFocus(roll.current), []);
  useLayoutEffect(() => {
    const subscription = keys.presses([' ', 'ArrowLeft', 'ArrowRight']).subscribe((key) => {
      const buttons = [...(offers.current?.querySelectorAll('button') ?? [])];
      const at = buttons.findIndex((button) => button === document.activeElement);
      if (key === 'ArrowRight') takeFocus(buttons[(at + 1) % buttons.length]);
      else if (key === 'ArrowLeft') takeFocus(buttons.at(Math.max(at, 0) - 1));
      else if (at >= 0) buttons[at].click();
      else director.goOn();
    });
    return () => subscription.unsubscribe();
  }, [director, keys]);

  function choose(prospect: Prospect): void {
    takeFocus(roll.current);
    director.choose(prospect);
  }
  return (
    <>
      <div class="ladders-throw">
        <Dice thrown={shot.thrown} count={shot.match.setup.options.mode === 'tactics' ? 2 : 1} />
        {/* With no motion to wait for, the second click of a double click would roll for the next person. */}
        <button
          ref={roll}
          type="button"
          class="button ladders-go ladders-roll"
          aria-disabled={!canRoll}
          onClick={({ detail }) => detail !== 2 && director.goOn()}
        >
          Roll
        </button>
      </div>
      {prospects.length > 0 && (
        <div ref={offers} class="ladders-offers" role="group" aria-label="Choose a move">
          {prospects.map((prospect) => (
            <Offer
              key={prospect.steps}
              match={shot.match}
              prospect={prospect}
              onChoose={() => choose(prospect)}
              onPoint={onPoint}
            />
          ))}
        </div>
      )}
    </>
  );
}
