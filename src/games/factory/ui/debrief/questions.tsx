import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { fromEvent } from 'rxjs';
import { figure } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import type { Answer } from '../../model/records';
import { Explained } from '../terms/explained';
import type { AnswerSheet } from './answer-sheet';

/** Characters. Three answers of this length still fit the printed page. */
const LONGEST_ANSWER = 800;

export interface QuestionsProps {
  answers: Answer[];
  onChange: (answers: Answer[]) => void;
  /** Without it, the answers can only be read. */
  sheet?: AnswerSheet;
}

export function Questions({ answers, onChange, sheet }: QuestionsProps): JSX.Element {
  const id = useId();
  const [outcome, setOutcome] = useState<{ kept: boolean; problem?: string }>();
  const edits = useRef(0);

  // Another tab may have written some, which must not be typed over unseen.
  useEffect(() => {
    const subscription = fromEvent(window, 'focus').subscribe(() => {
      const edit = edits.current;
      sheet?.read().then(
        (stored) => edit === edits.current && onChange(stored),
        () => {},
      );
    });
    return () => subscription.unsubscribe();
  }, [sheet, onChange]);

  // Written at every keystroke, since a page that is closing gets no time for a late write.
  function answer(index: number, text: string): void {
    const changed = answers.map((one, at) => (at === index ? { ...one, text } : one));
    const edit = ++edits.current;
    onChange(changed);
    setOutcome({ kept: false });
    sheet?.write(index, text).then(
      () => edit === edits.current && setOutcome({ kept: true }),
      (error: unknown) => setOutcome({ kept: false, problem: messageOf(error) }),
    );
  }

  return (
    <>
      {answers.map(({ question, text }, index) => (
        <div key={index} class="debrief-question">
          <p id={`${id}-${index}`}>
            {index + 1}. <Explained text={question} />
          </p>
          <textarea
            aria-labelledby={`${id}-${index}`}
            rows={3}
            maxLength={LONGEST_ANSWER}
            readOnly={!sheet}
            value={text}
            onInput={({ currentTarget }) => answer(index, currentTarget.value)}
          />
          {text.length > 0.9 * LONGEST_ANSWER && (
            <p class="aside">
              {figure(text.length)} of at most {figure(LONGEST_ANSWER)} characters
            </p>
          )}
        </div>
      ))}
      {outcome?.problem === undefined ? (
        sheet && <p class="aside">{outcome?.kept ? 'Saved with this attempt.' : 'Answers are saved as you type.'}</p>
      ) : (
        <p class="note alarm" role="alert">
          Your answers were not saved. {outcome.problem} Print the report to keep them.
        </p>
      )}
    </>
  );
}
