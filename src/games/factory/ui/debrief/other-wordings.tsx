import type { JSX } from 'preact';

export interface OtherWordingsProps {
  others: string[];
  /** Without it, they can only be read. */
  onChoose?: (other: string, use: boolean) => void;
}

/** What was typed for a question in another tab or on another PC, and lost to the answer above. */
export function OtherWordings({ others, onChoose }: OtherWordingsProps): JSX.Element {
  return (
    <div aria-live="polite">
      {others.map((other) => (
        <div key={other} class="note debrief-other" role="group" aria-label="Another wording">
          <b>You answered this in two places. The answer above stands. You also wrote:</b>
          <blockquote>{other}</blockquote>
          {onChoose && (
            <div class="debrief-actions">
              <button type="button" class="button" onClick={() => onChoose(other, true)}>
                Swap them
              </button>
              <button type="button" class="button" onClick={() => onChoose(other, false)}>
                Discard this one
              </button>
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
