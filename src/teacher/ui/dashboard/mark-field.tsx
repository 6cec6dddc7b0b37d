import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../../kit/format';
import type { WrittenAnswer } from '../../grading/standing';
import { typedNumber } from '../words';
import type { ClassBook, Results } from './class-book';
import { answerDigest, hasChanged } from './markbook';

export interface MarkFieldProps {
  book: ClassBook;
  results: Results;
  /** Its `markId`. */
  id: string;
  answer: WrittenAnswer;
  label: string;
}

/** Unlike `scrollIntoView`, it leaves alone the course page that a frame is in. */
function reveal(element: Element): void {
  for (const box of [element.closest('main'), element.closest('.teach')]) {
    if (!box) continue;
    const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop += Math.max(inner.bottom - outer.bottom, Math.min(0, inner.top - outer.top));
  }
}

function moveFrom(field: HTMLInputElement, step: number): void {
  const fields = [...document.querySelectorAll<HTMLInputElement>('.teach-mark input')];
  const next = fields[fields.indexOf(field) + step] as HTMLInputElement | undefined;
  next?.focus({ preventScroll: true });
  // The whole answer comes into view, and not just its field.
  const whole = next?.closest('tr, .teach-reply');
  if (whole) reveal(whole);
}

/** Kept at each keystroke. Enter and the arrows go from one to the next. */
export function MarkField({ book, results, id, answer, label }: MarkFieldProps): JSX.Element | null {
  const [typed, setTyped] = useState<string>();
  const most = book.course.assignment.grading.answer;
  const mark = results.marks.get(id);
  if (most === 0 || (answer.text === '' && !mark && typed === undefined)) return null;
  const text = typed ?? String(mark?.points ?? '');
  const isMark = (some: string): boolean => typedNumber(some) <= most;
  const invalid = text.trim() !== '' && !isMark(text);
  const changed = hasChanged(mark, answer);

  function enter(some: string): void {
    setTyped(some);
    // A slip such as 22 for 2 must not leave its first digit standing as the mark.
    book.mark([[id, isMark(some) ? { points: typedNumber(some), seen: answerDigest(answer) } : undefined]]);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const steps: Partial<Record<string, number>> = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (invalid) return event.currentTarget.select();
    if (changed && event.key === 'Enter') enter(text);
    moveFrom(event.currentTarget, step);
  }

  return (
    <div class="teach-mark">
      <input
        type="text"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={invalid}
        value={text}
        onInput={({ currentTarget }) => enter(currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => invalid || setTyped(undefined)}
      />{' '}
      of {figure(most)}
      {invalid && (
        <small class="teach-fault" role="alert">
          Give 0 to {figure(most)}.
        </small>
      )}
      {changed && <small class="teach-fault">Changed since you marked it. Enter keeps the mark.</small>}
    </div>
  );
}
