import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../../../../kit/widgets/confirm';
import { say } from '../../../../kit/widgets/say';
import type { DrawingBoard } from '../draft/board';
import type { Item } from '../draft/draft';
import { problemsOf } from '../problems/problems';
import { nameOf } from './names';
import { removeThing } from './remove';

export interface Removing {
  /** Asks first if anything refers to the thing. */
  remove: (item: Item) => void;
  dialog: JSX.Element | undefined;
}

interface Question {
  item: Item;
  mended: string[];
  /** Problems that the draft would have and does not have now. */
  left: string[];
}

function Sentences({ title, lines }: { title: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

export function useRemoval(board: DrawingBoard): Removing {
  const [question, setQuestion] = useState<Question>();

  function carryOut(item: Item): void {
    const name = nameOf(board.draft$.value, item);
    board.change(`Delete ${name}`, (draft) => removeThing(draft, item).draft);
    board.select(undefined);
    say(`${name} deleted.`);
  }

  function remove(item: Item): void {
    const before = board.draft$.value;
    const { draft, mended } = removeThing(before, item);
    if (mended.length === 0) return carryOut(item);
    const known = new Set(problemsOf(before).map(({ message }) => message));
    const left = new Set(problemsOf(draft).flatMap(({ message }) => (known.has(message) ? [] : message)));
    setQuestion({ item, mended, left: [...left] });
  }

  const dialog = question && (
    <Confirm
      title={`Delete “${nameOf(board.draft$.value, question.item)}”?`}
      action="Delete"
      onConfirm={() => carryOut(question.item)}
      onClose={() => setQuestion(undefined)}
    >
      <Sentences title="This also changes" lines={question.mended} />
      <Sentences title="Left for you to mend" lines={question.left} />
      <p>Undo brings it all back.</p>
    </Confirm>
  );
  return { remove, dialog };
}
