import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { NEVER, fromEvent, merge, startWith } from 'rxjs';
import { takeFocus } from '../../../../kit/focus';
import { figure } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import { openChannel } from '../../../../kit/tab-channel';
import type { TypedAnswer } from '../../../../kit/typed-answer';
import { Explained } from '../terms/explained';
import type { AnswerSheet } from './answer-sheet';
import { OtherWordings } from './other-wordings';

/** Characters. Three answers of this length still fit the printed page. */
const LONGEST_ANSWER = 800;

export interface QuestionsProps {
  answers: TypedAnswer[];
  onChange: (answers: TypedAnswer[]) => void;
  /** Without it, the answers can only be read. */
  sheet?: AnswerSheet;
  /** They can only be read, though later ones may still arrive. */
  closed?: boolean;
}

export function Questions({ answers, onChange, sheet, closed }: QuestionsProps): JSX.Element {
  const id = useId();
  const [outcome, setOutcome] = useState<{ kept: boolean; problem?: string }>();
  const edits = useRef(0);
  const tabs = useRef<BroadcastChannel | undefined>(undefined);
  const open = closed ? undefined : sheet;

  function reread(): void {
    const edit = edits.current;
    sheet?.read().then(
      (stored) => (edit === edits.current ? onChange(stored) : reread()),
      () => {},
    );
  }

  // Another tab or PC may have written some, which must not be typed over unseen.
  useEffect(() => {
    if (!sheet) return undefined;
    const channel = (tabs.current = openChannel('shopfloor.answers'));
    const told$ = channel ? fromEvent(channel, 'message') : NEVER;
    const subscription = merge(fromEvent(window, 'focus'), told$, sheet.changes$).pipe(startWith(0)).subscribe(reread);
    return () => {
      subscription.unsubscribe();
      channel?.close();
      tabs.current = undefined;
    };
  }, [sheet, onChange]);

  function keep(writing: Promise<void> | undefined): void {
    const edit = ++edits.current;
    setOutcome({ kept: false });
    writing?.then(
      () => {
        tabs.current?.postMessage('written');
        if (edit === edits.current) setOutcome({ kept: true });
      },
      (error: unknown) => setOutcome({ kept: false, problem: messageOf(error) }),
    );
  }

  // Written at every keystroke, since a page that is closing gets no time for a late write.
  function answer(index: number, text: string): void {
    onChange(answers.map((one, at) => (at === index ? { ...one, text } : one)));
    keep(open?.write(index, text, answers[index].text));
  }

  function choose(index: number, other: string, use: boolean): void {
    takeFocus(document.getElementById(`${id}-${index}-text`));
    keep(open?.choose(index, other, use).then(reread));
  }

  return (
    <>
      {answers.map(({ question, text, others = [] }, index) => (
        <div key={index} class="debrief-question">
          <p id={`${id}-${index}`}>
            {index + 1}. <Explained text={question} />
          </p>
          <textarea
            id={`${id}-${index}-text`}
            aria-labelledby={`${id}-${index}`}
            rows={3}
            maxLength={LONGEST_ANSWER}
            readOnly={!open}
            value={text}
            onInput={({ currentTarget }) => answer(index, currentTarget.value)}
          />
          {text.length > 0.9 * LONGEST_ANSWER && (
            <p class="aside">
              {figure(text.length)} of at most {figure(LONGEST_ANSWER)} characters
            </p>
          )}
          <OtherWordings others={others} onChoose={open && ((other, use) => choose(index, other, use))} />
        </div>
      ))}
      {outcome?.problem === undefined ? (
        open && <p class="aside">{outcome?.kept ? 'Saved with this attempt.' : 'Answers are saved as you type.'}</p>
      ) : (
        <p class="note alarm" role="alert">
          Your answers were not saved. {outcome.problem} Print the report to keep them.
        </p>
      )}
    </>
  );
}
