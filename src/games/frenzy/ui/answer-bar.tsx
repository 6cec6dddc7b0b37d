import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../../../kit/focus';
import { counted } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { say } from '../../../kit/widgets/say';
import { TRIAL_MS, timeToAnswer, timeToRun } from '../model/shift';
import type { Answer } from '../model/trial';
import type { Session } from './session';
import { useRefresh } from './use-refresh';
import { messageFor } from './words';

/** Seconds from which the countdown is urgent. */
const HURRY = 5;

export function AnswerBar({ session, practice }: { session: Session; practice: boolean }): JSX.Element {
  const { shift } = session;
  const secondsLeft = (): number => Math.ceil(timeToAnswer(shift) / 1000);
  useRefresh(session, () => `${timeToRun(shift) === 0} ${secondsLeft()}`);
  const { phase, timed, log } = shift;
  const { tone, title, text } = messageFor(shift, practice);
  const given = phase === 'shown' ? log[log.length - 1].answer : session.pending;

  const heading = useRef<HTMLHeadingElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!session.held) takeFocus(phase === 'looking' ? heading.current : next.current);
  }, [phase, log.length, session.held]);

  const hurry = timed && session.asking && secondsLeft() <= HURRY;
  useEffect(() => {
    if (hurry) say(`${counted(secondsLeft(), 'second')} left`);
  }, [hurry]);

  const answerButton = (answer: Answer, label: JSX.Element): JSX.Element => (
    <button
      type="button"
      class={`button frenzy-${answer}${given === answer ? ' given' : ''}`}
      aria-keyshortcuts={answer === 'yes' ? 'ArrowLeft' : 'ArrowRight'}
      aria-disabled={!session.asking}
      aria-current={given === answer}
      onClick={() => session.answer(answer)}
    >
      {label}
    </button>
  );
  const key = (name: string): JSX.Element => <kbd aria-hidden="true">{name}</kbd>;

  return (
    <section class={`frenzy-answers ${tone}`} aria-label="Your move">
      {timed && phase === 'looking' && (
        <p
          class={secondsLeft() <= HURRY ? 'frenzy-countdown hurry' : 'frenzy-countdown'}
          role="timer"
          aria-label="Seconds left"
          style={{ '--left': `${(100_000 * secondsLeft()) / TRIAL_MS}%` }}
        >
          {secondsLeft()}
        </p>
      )}
      {tone !== 'plain' && (
        <span class="frenzy-mark">
          <Icon name={tone === 'right' ? 'check' : 'close'} />
        </span>
      )}
      <div class="frenzy-message" role="status">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>{text}</p>
      </div>
      {phase === 'choosing' && (
        <p class="frenzy-keys">
          <kbd>←</kbd> <kbd>→</kbd> then <kbd>Space</kbd>, or click a room
        </p>
      )}
      {(phase === 'looking' || phase === 'shown') && (
        <>
          {answerButton('yes', <>{key('←')} Yes</>)}
          {answerButton('no', <>No {key('→')}</>)}
        </>
      )}
      {phase !== 'choosing' && (
        <button
          ref={next}
          type="button"
          class="button frenzy-next"
          disabled={phase === 'looking'}
          onClick={() => session.goOn()}
        >
          {phase === 'overtime' ? 'Skip' : 'Next'} {key('Space')}
        </button>
      )}
    </section>
  );
}
