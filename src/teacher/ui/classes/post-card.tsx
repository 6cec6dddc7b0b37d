/** Posting one of the teacher's own assignments, and whether each class has its latest edit. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listClasses, type TaughtClass } from '../../../cloud/classes/teacher/classes';
import { findPosting } from '../../../cloud/classes/teacher/postings';
import type { SchoolLink } from '../../../cloud/session';
import type { Assignment } from '../../assignment/assignment';
import { Card, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { outlineOf } from './posting';
import { CLASSES, classRoute } from './signed-in';
import { usePosting } from './use-posting';
import './classes.css';

const STATES = {
  none: 'Not posted.',
  behind: 'Your latest edit has not reached this class.',
  level: 'Posted, and up to date.',
  ahead: 'Posted, and edited there since. The class has the later version.',
};

interface Place extends TaughtClass {
  state: keyof typeof STATES;
  withdrawn: boolean;
}

async function placesOf(school: SchoolLink, { id, revisedAt }: Assignment): Promise<Place[]> {
  const session = await school.session();
  const placeIn = async (taught: TaughtClass): Promise<Place> => {
    const posting = await findPosting(session, taught.id, id);
    if (!posting) return { ...taught, state: 'none', withdrawn: false };
    const outline = outlineOf(posting);
    const lead = typeof outline === 'string' ? -1 : outline.revisedAt - revisedAt;
    return { ...taught, state: lead < 0 ? 'behind' : lead > 0 ? 'ahead' : 'level', withdrawn: posting.withdrawn };
  };
  return Promise.all((await listClasses(session)).map(placeIn));
}

export function PostCard({ school, assignment }: { school: SchoolLink; assignment: Assignment }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const { value: places, failure } = useLoaded(() => placesOf(school, assignment), [assignment, changes]);
  const { post, problem, dialog } = usePosting(
    () => school.session(),
    () => setChanges((before) => before + 1),
  );
  return (
    <Card title="Post it to a class">
      {!places && failure === undefined && <p role="status">Fetching your classes…</p>}
      {places?.length === 0 && (
        <p>
          You have no class yet. Make one under <a href={`#${CLASSES}`}>Classes</a>, and work reaches you with no files.
        </p>
      )}
      <Problems
        of={[failure && `Nothing has been sent to your classes, so they do not have any new edit. ${failure}`, problem]}
      />
      <ul class="teach-stack classes-entries">
        {places?.map(({ id, name, state, withdrawn }) => (
          <li key={id} class="teach-row">
            <div>
              <b>{name}</b>
              <p role="status" class={state === 'behind' ? 'teach-fault' : 'teach-hint'}>
                {STATES[state]} {withdrawn && 'It is withdrawn.'}
              </p>
            </div>
            {(state === 'none' || state === 'behind') && (
              <button type="button" class="button primary" onClick={() => post(id, assignment)}>
                {state === 'none' ? 'Post it' : 'Send the edit'} <span class="visually-hidden">to {name}</span>
              </button>
            )}
            {state !== 'none' && (
              <a class="button" href={`#${classRoute(id, assignment.id)}`}>
                See the work <span class="visually-hidden">of {name}</span>
              </a>
            )}
          </li>
        ))}
      </ul>
      {dialog}
    </Card>
  );
}
