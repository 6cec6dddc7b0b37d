/** Making, editing or copying an assignment. The draft is kept at each change, so leaving the page loses nothing. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import { ASSIGNMENT_LIMITS } from '../../assignment/assignment-file';
import type { Assignment } from '../../assignment/assignment';
import type { SchoolPorts } from '../../ports';
import { Frame, Note, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { assignmentDrawer, draftDrawer } from '../store/cabinet';
import { NO_SUCH_ASSIGNMENT } from '../words';
import { AssignmentForm } from './assignment-form';
import { blankDraft, draftOf, newIdentity, type Draft } from './draft';

const FORM_TITLES = { new: 'New assignment', edit: 'Edit assignment', copy: 'Copy of an assignment' };

/** A class, which has its own copy of each assignment. */
export interface Destination {
  /** Its route after `/teacher`, which also names its drafts. */
  folder: string;
  /** With no id, the class's own. */
  routeOf: (id?: string) => string;
  find: (id: string) => Promise<Assignment>;
  save: (assignment: Assignment, before: Assignment | undefined) => Promise<void>;
}

export interface FormPageProps {
  ports: SchoolPorts;
  mode: keyof typeof FORM_TITLES;
  /** The assignment to edit or copy. */
  id: string | undefined;
  /** Left out, it is saved among the teacher's own. */
  to?: Destination;
}

function copyOf(source: Assignment): Draft {
  const title = `Copy of ${source.title}`.slice(0, ASSIGNMENT_LIMITS.title);
  return { ...draftOf(source), title, ...(source.due < Date.now() && { due: blankDraft(Date.now()).due }) };
}

export function FormPage({ ports: { shelf, navigation }, mode, id, to }: FormPageProps): JSX.Element {
  const [assignments, drafts] = [assignmentDrawer(shelf), draftDrawer(shelf)];
  const name = [to?.folder, mode, id].filter(Boolean).join('/');
  const back = to ? to.routeOf(id) : mode === 'edit' ? `/teacher/${id}` : '/teacher';
  const [edited, setEdited] = useState<Draft>();
  const [problem, setProblem] = useState<string>();
  const { value: opened, failure } = useLoaded(async () => {
    const source = id === undefined ? undefined : await (to ? to.find(id) : assignments.get(id));
    if (mode !== 'new' && !source) throw new Error(NO_SUCH_ASSIGNMENT);
    const fresh = source ? (mode === 'edit' ? draftOf : copyOf)(source) : blankDraft(Date.now());
    const identity =
      source && mode === 'edit' ? source : newIdentity([...(await assignments.all()).papers.values()], source);
    return { source, identity, fresh, kept: await drafts.get(name) };
  }, []);

  function change(draft: Draft): void {
    setEdited(draft);
    drafts.put([[name, draft]]).then(
      () => setProblem(undefined),
      (error: unknown) => setProblem(`This draft will be lost if you leave. ${messageOf(error)}`),
    );
  }

  async function leaveFor(route: string): Promise<void> {
    // At worst, the draft is offered again.
    await drafts.remove([name]).catch(() => undefined);
    navigation.go(route);
  }

  async function save(assignment: Assignment): Promise<void> {
    await (to ? to.save(assignment, opened?.source) : assignments.put([[assignment.id, assignment]]));
    await leaveFor(to ? to.routeOf(assignment.id) : `/teacher/${assignment.id}/give-out`);
  }

  return (
    <Frame title={FORM_TITLES[mode]} back={[back, 'Back']}>
      <Problems of={[failure, problem]} />
      {opened?.kept && <Note>This is the draft that you left unfinished.</Note>}
      {opened && (
        <AssignmentForm
          draft={edited ?? opened.kept ?? opened.fresh}
          changed={(edited ?? opened.kept) !== undefined}
          identity={opened.identity}
          before={mode === 'edit' ? opened.source : undefined}
          forClass={to !== undefined}
          onChange={change}
          onSave={save}
          onDiscard={() => void leaveFor(back)}
        />
      )}
    </Frame>
  );
}
