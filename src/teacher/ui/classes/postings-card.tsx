/** A class's assignments, and how to add to them. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listPostings, setWithdrawn, type Posting } from '../../../cloud/classes/teacher/postings';
import { Dialog } from '../../../kit/widgets/dialog';
import { Icon } from '../../../kit/widgets/icon';
import { say } from '../../../kit/widgets/say';
import type { Assignment } from '../../assignment/assignment';
import { when } from '../../student/due';
import { Card, Note, Problems } from '../frame';
import { useArrivals, useLoaded } from '../hooks';
import { assignmentDrawer } from '../store/cabinet';
import { termsLine } from '../words';
import { outlineOf } from './posting';
import { classRoute, useAction, type ClassProps } from './signed-in';
import { usePosting } from './use-posting';

const dueLine = (assignment: Assignment): string => `Due ${when(assignment.due)} · ${termsLine(assignment)}`;

export function PostingsCard({ ports, session, classId }: ClassProps): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [choosing, setChoosing] = useState(false);
  const { problem, run } = useAction();
  const { value: postings, failure } = useLoaded(async () => {
    const all = (await listPostings(session, classId)).map((posting) => ({ ...posting, outline: outlineOf(posting) }));
    const dueOf = ({ outline }: (typeof all)[number]): number => (typeof outline === 'string' ? 0 : outline.due);
    return all.sort((a, b) => dueOf(b) - dueOf(a));
  }, [changes]);
  const own = useLoaded(() => assignmentDrawer(ports.shelf).all(), [useArrivals(ports.arrivals$)]).value?.papers;
  const unposted = [...(own?.values() ?? [])]
    .filter(({ id }) => postings?.every((one) => one.id !== id))
    .sort((a, b) => b.due - a.due);

  function changed(news: string): void {
    say(news);
    setChanges((before) => before + 1);
  }
  const poster = usePosting(
    () => Promise.resolve(session),
    () => changed('Posted.'),
  );
  function post(assignment: Assignment): void {
    setChoosing(false);
    poster.post(classId, assignment);
  }
  const toggle = ({ id, withdrawn }: Posting): void =>
    run(() =>
      setWithdrawn(session, classId, id, !withdrawn).then(() => changed(withdrawn ? 'Posted again.' : 'Withdrawn.')),
    );

  return (
    <Card title="Assignments">
      <div class="teach-row">
        <a class="button primary" href={`#${classRoute(classId, 'new')}`}>
          <Icon name="plus" /> New assignment
        </a>
        {unposted.length > 0 && (
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            Post one that you have
          </button>
        )}
      </div>
      <Problems of={[failure, problem, poster.problem]} />
      {postings?.length === 0 && (
        <p class="teach-hint">Nothing is posted yet. Free play still shows in the table of students.</p>
      )}
      <ul class="teach-stack classes-entries">
        {postings?.map(({ outline, ...posting }) => {
          const { id, title, withdrawn } = posting;
          const readable = typeof outline !== 'string';
          const mine = own?.get(id);
          return (
            <li key={id} class="teach-row">
              <div>
                <h3>{readable ? <a href={`#${classRoute(classId, id)}`}>{title}</a> : title}</h3>
                {withdrawn && <span class="teach-flag">Withdrawn: students do not see it, and its work stays</span>}
                <p class={readable ? 'teach-hint' : 'teach-fault'}>{readable ? dueLine(outline) : outline}</p>
                {mine && (!readable || mine.revisedAt > outline.revisedAt) && (
                  <Note tone="warning">
                    {readable && 'Your latest edit has not reached this class. '}
                    <button type="button" class="link" onClick={() => post(mine)}>
                      Send your copy
                    </button>
                  </Note>
                )}
              </div>
              <button
                type="button"
                class="button small"
                aria-label={`${withdrawn ? 'Post again' : 'Withdraw'} ${title}`}
                onClick={() => toggle(posting)}
              >
                {withdrawn ? 'Post again' : 'Withdraw'}
              </button>
            </li>
          );
        })}
      </ul>
      {poster.dialog}
      {choosing && (
        <Dialog title="Post an assignment" onClose={() => setChoosing(false)}>
          <ul class="teach-stack classes-entries">
            {unposted.map((assignment) => (
              <li key={assignment.id} class="teach-row">
                <div>
                  <b>{assignment.title}</b>
                  <p class="teach-hint">{dueLine(assignment)}</p>
                </div>
                <button
                  type="button"
                  class="button"
                  aria-label={`Post ${assignment.title}`}
                  onClick={() => post(assignment)}
                >
                  Post
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </Card>
  );
}
