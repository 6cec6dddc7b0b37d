import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GamePorts, HomeworkTerms } from '../../../../kit/ports';
import { useDesk } from '../desk';

export interface CountingNoteProps {
  terms: HomeworkTerms;
  attemptNumber: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

function nextStep({ forClass, gradesAnswers }: HomeworkTerms, inLms: boolean): string {
  if (forClass) return 'It counts if it reaches your class by the due time: Homework shows when it has.';
  if (!inLms) return 'Your best counts, once you hand in.';
  const answers = gradesAnswers ? ' Written answers count once you hand in.' : '';
  return `Your best counts, and the strip below shows the score that your course site has.${answers}`;
}

function verdictOn(
  { terms, attemptNumber, finishedAt }: CountingNoteProps,
  inLms: boolean,
): [tone: string, text: string] {
  if (attemptNumber > (terms.attemptLimit ?? Infinity))
    return ['alarm', 'This attempt is over the limit, so it does not count.'];
  if (finishedAt <= terms.due) return ['calm', `This attempt finished in time. ${nextStep(terms, inLms)}`];
  return terms.countLate
    ? ['', 'This attempt finished after the due time. It still counts, and is marked as late.']
    : ['alarm', 'This attempt finished after the due time, so it does not count.'];
}

/** Says whether a finished attempt at homework counts. */
export function CountingVerdict(props: CountingNoteProps & { ports: GamePorts; levelKey: string }): JSX.Element {
  const { ports, levelKey } = props;
  // A package nearly always holds the homework that is played in it, though a class may set other work.
  const [inLms, setInLms] = useState(ports.progress.elsewhere !== undefined);
  useEffect(() => {
    ports.progress.elsewhere?.().then(
      (levels) => setInLms(levels.some(({ level }) => level === levelKey)),
      () => undefined,
    );
  }, [levelKey]);
  const [tone, text] = verdictOn(props, inLms);
  return <p class={`note counting-note ${tone}`}>{text}</p>;
}

/** The same on the play screen. */
export function CountingNote(props: CountingNoteProps): JSX.Element {
  const { entry, ports } = useDesk();
  return <CountingVerdict {...props} ports={ports} levelKey={entry.key} />;
}
