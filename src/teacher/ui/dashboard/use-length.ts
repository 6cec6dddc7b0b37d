import { useEffect, useState } from 'preact/hooks';

/** Rows: a screenful, which a slow PC can lay out between two frames. */
const STEP = 20;
/** Rows drawn until more are asked for: a whole class. */
const PAGE = 160;

/**
 * How many of the grid's rows to draw, and a way to ask for more. Every row changes as its check comes in, so until then
 * there is one screenful, and the rest follow a step to a frame.
 */
export function useLength(rows: number, checking: boolean): { length: number; more: (() => void) | undefined } {
  const [asked, setAsked] = useState<number>();
  const [length, setLength] = useState(checking ? STEP : PAGE);
  const wanted = asked ?? (checking ? STEP : PAGE);
  const growing = length < Math.min(wanted, rows);
  useEffect(() => {
    if (growing) setLength(length + STEP);
  }, [growing, length]);
  return {
    length,
    more: rows > Math.max(length, wanted) ? () => setAsked(Math.max(length, wanted) + PAGE) : undefined,
  };
}
