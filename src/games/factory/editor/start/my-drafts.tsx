import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fromEvent, merge, startWith } from 'rxjs';
import { dateAndTime } from '../../../../kit/date-and-time';
import { counted } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import { Confirm } from '../../../../kit/widgets/confirm';
import { say } from '../../../../kit/widgets/say';
import { draftRoute } from '../../ui/routes';
import type { Shelved, StoredDraft } from '../draft/stored-draft';
import type { RoomProps } from '../openings';
import { Choice, FloorPicture } from './choice';

const titleOf = ({ stored }: Shelved): string =>
  stored ? stored.level.title.trim() || 'Untitled' : 'Unreadable draft';

export function MyDrafts({ drawer, ports }: RoomProps): JSX.Element | null {
  const [drafts, setDrafts] = useState<Shelved[]>([]);
  const [problem, setProblem] = useState<string>();
  const [doomed, setDoomed] = useState<Shelved>();

  function listAfter(work?: Promise<unknown>): void {
    Promise.resolve(work)
      .then(() => drawer.list())
      .then(setDrafts, (error: unknown) => setProblem(messageOf(error)));
  }

  useEffect(() => {
    const changes$ = merge(ports.arrivals$, fromEvent(window, 'focus'));
    const listing = changes$.pipe(startWith(undefined)).subscribe(() => listAfter());
    return () => listing.unsubscribe();
  }, [drawer, ports]);

  function copy({ level, origin }: StoredDraft): void {
    const title = `${level.title} (copy)`;
    drawer.create({ ...level, title }, origin);
    say(`Made ${title}.`);
    listAfter();
  }

  function card(draft: Shelved): JSX.Element {
    const { id, savedAt, stored } = draft;
    const title = titleOf(draft);
    const action = (verb: string, onClick: () => void): JSX.Element => (
      <button type="button" class="button small" aria-label={`${verb} the draft ${title}`} onClick={onClick}>
        {verb}
      </button>
    );
    const about = draft.stored ? `${counted(draft.stored.level.stations.length, 'station')} ·` : draft.problem;
    return (
      <Choice
        key={id}
        title={title}
        verb="Open"
        about={`${about} ${dateAndTime(savedAt)}`}
        onPick={stored && (() => ports.navigation.go(draftRoute(id)))}
        actions={
          <>
            {stored && action('Copy', () => copy(stored))}
            {action('Delete', () => setDoomed(draft))}
          </>
        }
      >
        {stored && <FloorPicture draft={stored.level} />}
      </Choice>
    );
  }

  if (drafts.length === 0 && problem === undefined) return null;
  return (
    <section aria-labelledby="editor-drafts">
      <div class="editor-shelf-head">
        <h2 id="editor-drafts">Your drafts</h2>
      </div>
      {problem !== undefined && (
        <p class="note alarm" role="alert">
          Your drafts could not be read or changed. {problem}
        </p>
      )}
      <ul class="editor-choices">{drafts.map(card)}</ul>
      {doomed && (
        <Confirm
          title={`Delete ${titleOf(doomed)}?`}
          action="Delete"
          onConfirm={() => listAfter(drawer.remove(doomed.id))}
          onClose={() => setDoomed(undefined)}
        >
          <p>This cannot be undone. Files and links that you have shared keep working.</p>
        </Confirm>
      )}
    </section>
  );
}
