/** Nothing records which of a class's edits the teacher's own copy has seen, so they are compared before it is sent. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../cloud/session';
import type { Assignment } from '../../assignment/assignment';
import { reviseAssignment } from '../../assignment/revise';
import { assignmentOf, draftOf, type Draft } from '../setting/draft';
import { RivalsDialog } from '../setting/rivals-dialog';
import { EditedElsewhere, differences } from '../setting/rivals';
import { postAssignment } from './posting';
import { useAction } from './signed-in';

interface Sending {
  classId: string;
  mine: Assignment;
}

export interface Poster {
  post: (classId: string, mine: Assignment) => void;
  problem: string | undefined;
  dialog: JSX.Element | undefined;
}

export function usePosting(session: () => Promise<Session>, onPosted: () => void): Poster {
  const [asking, setAsking] = useState<Sending & { theirs: Assignment }>();
  const { problem, run } = useAction();

  async function send({ classId, mine }: Sending, over?: Assignment): Promise<void> {
    setAsking(undefined);
    try {
      await postAssignment(await session(), classId, mine, over);
      onPosted();
    } catch (error) {
      if (!(error instanceof EditedElsewhere)) throw error;
      setAsking({ classId, mine, theirs: error.theirs });
    }
  }

  function choose(draft: Draft): void {
    const { classId, mine, theirs } = asking!;
    const asItIs = differences(draft, draftOf(mine)).length === 0 && mine.revisedAt > theirs.revisedAt;
    run(() => send({ classId, mine: asItIs ? mine : reviseAssignment(mine, assignmentOf(draft, theirs)) }, theirs));
  }

  const dialog = asking && (
    <RivalsDialog
      title="What should the class have?"
      mine={draftOf(asking.mine)}
      theirs={draftOf(asking.theirs)}
      labels={['Your own copy', 'The class’s copy']}
      action="Send these"
      onChosen={choose}
      onClose={() => setAsking(undefined)}
    >
      <p>The two copies differ in these settings. If the class’s was edited on purpose, keep that part of it.</p>
    </RivalsDialog>
  );
  return { post: (classId, mine) => run(() => send({ classId, mine })), problem, dialog };
}
