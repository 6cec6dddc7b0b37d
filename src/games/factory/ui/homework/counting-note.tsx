import type { JSX } from 'preact';
import type { HomeworkTerms } from '../../../../kit/ports';

export interface CountingNoteProps {
  terms: HomeworkTerms;
  attemptNumber: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

function verdictOn({ terms, attemptNumber, finishedAt }: CountingNoteProps): [tone: string, text: string] {
  if (attemptNumber > (terms.attemptLimit ?? Infinity))
    return ['alarm', 'This attempt is over the limit, so it does not count.'];
  const next = terms.forClass
    ? 'It counts if it reaches your class by the due time: Homework shows when it has.'
    : 'Your best counts, once you hand in.';
  if (finishedAt <= terms.due) return ['calm', `This attempt finished in time. ${next}`];
  return terms.countLate
    ? ['', 'This attempt finished after the due time. It still counts, and is marked as late.']
    : ['alarm', 'This attempt finished after the due time, so it does not count.'];
}

/** Says whether a finished attempt at homework counts. */
export function CountingNote(props: CountingNoteProps): JSX.Element {
  const [tone, text] = verdictOn(props);
  return <p class={`note counting-note ${tone}`}>{text}</p>;
}
