import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dateAndTime } from '../../kit/date-and-time';
import { messageOf } from '../../kit/message-of';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import { chooseSave, type Conflict } from '../../progress/conflicts';
import type { SaveRow } from '../../progress/database';
import type { Store } from '../../progress/store';
import { factsOf, type SaveFacts } from './save-facts';

interface CandidateProps {
  save: SaveRow;
  facts: SaveFacts | undefined;
  onKeep: () => void;
}

/** Another PC's clock may hold any number. */
function when(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? 'Unknown' : dateAndTime(time);
}

function Candidate({ save: { savedAt, origin }, facts, onKeep }: CandidateProps): JSX.Element {
  const { name, receivedAt } = origin ?? {};
  const whose = !origin ? 'This PC’s' : receivedAt === undefined ? `${name}’s` : 'The other PC’s';
  const rows = [
    ['How far', facts?.howFar],
    ['Saved', when(savedAt)],
    ['Sent', receivedAt !== undefined && when(receivedAt)],
    ['From', receivedAt !== undefined && name],
  ];
  return (
    <li class="sync-save">
      <h3 class="sync-place">
        <Icon name={!origin ? 'computer' : receivedAt === undefined ? 'user' : 'cloud'} /> {whose} save
      </h3>
      <dl>
        {rows
          .filter(([, value]) => value)
          .map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <button type="button" class="button primary" onClick={onKeep}>
        Keep {whose.replace(/^Th(is|e other) PC/, (words) => `t${words.slice(1)}`)}
      </button>
    </li>
  );
}

interface ConflictDialogProps {
  store: Store;
  conflict: Conflict;
  onClose: () => void;
}

/** It is closed from outside once the conflict has gone. */
export function ConflictDialog({ store, conflict, onClose }: ConflictDialogProps): JSX.Element {
  const [facts, setFacts] = useState<(SaveFacts | undefined)[]>([]);
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let current = true;
    void Promise.all(conflict.saves.map((save) => factsOf(store, save))).then((all) => current && setFacts(all));
    return () => (current = false);
  }, [store, conflict]);

  const keep = (save: SaveRow): void =>
    void chooseSave(store, conflict, save).catch((error: unknown) => setProblem(messageOf(error)));
  const later = (
    <button type="button" class="button" data-autofocus onClick={onClose}>
      Decide later
    </button>
  );
  return (
    <Dialog wide title="Which save do you want to keep?" onClose={onClose} actions={later}>
      <p>
        You have played <b>{facts.find(Boolean)?.title ?? conflict.level}</b> in more than one place. The save that you
        keep replaces the other on all your PCs. Your finished results are not affected.
      </p>
      <ul class="sync-saves">
        {conflict.saves.map((save, index) => (
          <Candidate key={save.origin?.mark ?? ''} save={save} facts={facts[index]} onKeep={() => keep(save)} />
        ))}
      </ul>
      {problem && (
        <p class="shell-problem" role="alert">
          {problem}
        </p>
      )}
      <p class="shell-hint">
        “Saved” goes by each PC’s own clock, which may be wrong. Nothing is lost until you choose.
      </p>
    </Dialog>
  );
}
