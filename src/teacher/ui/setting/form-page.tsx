/** Making, editing or copying an assignment. The draft is kept at each change, so leaving the page loses nothing. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import { say } from '../../../kit/widgets/say';
import { ASSIGNMENT_LIMITS } from '../../assignment/assignment-file';
import type { Assignment } from '../../assignment/assignment';
import { reviseAssignment } from '../../assignment/revise';
import type { SchoolPorts } from '../../ports';
import { Frame, Note, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { startingWith } from '../levels/own-levels';
import { assignmentDrawer, draftDrawer } from '../store/cabinet';
import { NO_SUCH_ASSIGNMENT } from '../words';
import { AssignmentForm } from './assignment-form';
import { blankDraft, draftOf, newIdentity, type Draft, type KeptDraft } from './draft';
import { EditedElsewhere, checkUnedited, wouldUndo } from './rivals';
import { RivalsDialog } from './rivals-dialog';

const FORM_TITLES = { new: 'New assignment', edit: 'Edit assignment', copy: 'Copy of an assignment' };

const ELSEWHERE = 'This assignment was edited on another PC or in another tab after you began.';

/** A class, which has its own copy of each assignment. */
export interface Destination {
  /** Its route after `/teacher`, which also names its drafts. */
  folder: string;
  /** With no id, the class's own. */
  routeOf: (id?: string) => string;
  find: (id: string) => Promise<Assignment>;
  /** Rejects with `EditedElsewhere` if the class's copy is no longer `before`. */
  save: (assignment: Assignment, before: Assignment | undefined) => Promise<void>;
}

export interface FormPageProps {
  ports: SchoolPorts;
  mode: keyof typeof FORM_TITLES;
  /** The assignment to edit or copy. */
  id: string | undefined;
  /** The hash of a stored level that a new assignment starts with. */
  level?: string;
  /** Left out, it is saved among the teacher's own. */
  to?: Destination;
}

function copyOf(source: Assignment): Draft {
  const title = `Copy of ${source.title}`.slice(0, ASSIGNMENT_LIMITS.title);
  return { ...draftOf(source), title, ...(source.due < Date.now() && { due: blankDraft(Date.now()).due }) };
}

export function FormPage({ ports, mode, id, level, to }: FormPageProps): JSX.Element {
  const { shelf, navigation } = ports;
  const [assignments, drafts] = [assignmentDrawer(shelf), draftDrawer(shelf)];
  const name = [to?.folder, mode, id, level].filter(Boolean).join('/');
  const back = to ? to.routeOf(id) : mode === 'edit' ? `/teacher/${id}` : '/teacher';
  const [edited, setEdited] = useState<KeptDraft>();
  const [rival, setRival] = useState<Assignment>();
  const [comparing, setComparing] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { value: opened, failure } = useLoaded(async () => {
    const source = id === undefined ? undefined : await (to ? to.find(id) : assignments.get(id));
    if (mode !== 'new' && !source) throw new Error(NO_SUCH_ASSIGNMENT);
    const fresh = source
      ? (mode === 'edit' ? draftOf : copyOf)(source)
      : { ...blankDraft(Date.now()), ...(level && (await startingWith(ports.factory, level))) };
    const identity =
      source && mode === 'edit' ? source : newIdentity([...(await assignments.all()).papers.values()], source);
    return { source, identity, fresh, kept: await drafts.get(name) };
  }, []);

  const before = rival ?? (mode === 'edit' ? opened?.source : undefined);
  const draft: KeptDraft | undefined =
    edited ?? opened?.kept ?? (opened && { ...opened.fresh, ...(mode === 'edit' && { from: opened.fresh }) });
  const theirs = before && draftOf(before);
  const stale = draft && theirs && wouldUndo(draft, theirs, draft.from);

  function change(next: KeptDraft): void {
    setEdited(next);
    drafts.put([[name, next]]).then(
      () => setProblem(undefined),
      (error: unknown) => setProblem(`This draft will be lost if you leave. ${messageOf(error)}`),
    );
  }

  async function leaveFor(route: string): Promise<void> {
    // At worst, the draft is offered again.
    await drafts.remove([name]).catch(() => undefined);
    navigation.go(route);
  }

  async function saveOwn(assignment: Assignment): Promise<void> {
    const stored = await assignments.get(assignment.id);
    if (stored) checkUnedited(stored, assignment, before);
    await assignments.put([[assignment.id, stored ? reviseAssignment(stored, assignment) : assignment]]);
  }

  async function save(assignment: Assignment): Promise<void> {
    try {
      await (to ? to.save(assignment, before) : saveOwn(assignment));
    } catch (error) {
      if (!(error instanceof EditedElsewhere)) throw error;
      setRival(error.theirs);
      return setComparing(true);
    }
    await leaveFor(to ? to.routeOf(assignment.id) : `/teacher/${assignment.id}/give-out`);
  }

  function settle(chosen: Draft): void {
    change({ ...chosen, from: theirs });
    setComparing(false);
    say('The form has your choices. It is not saved yet.');
  }

  return (
    <Frame title={FORM_TITLES[mode]} back={[back, 'Back']}>
      <Problems of={[failure, problem]} />
      {opened?.kept && <Note>This is the draft that you left unfinished.</Note>}
      {stale && (
        <Note tone="warning">
          {ELSEWHERE}{' '}
          <button type="button" class="link" onClick={() => setComparing(true)}>
            Compare the two
          </button>
        </Note>
      )}
      {opened && draft && (
        <AssignmentForm
          ports={ports}
          draft={draft}
          changed={(edited ?? opened.kept) !== undefined}
          identity={before ?? opened.identity}
          before={before}
          forClass={to !== undefined}
          onCompare={stale ? () => setComparing(true) : undefined}
          onChange={(next) => change({ ...next, from: stale ? draft.from : theirs })}
          onSave={save}
          onDiscard={() => void leaveFor(back)}
        />
      )}
      {comparing && draft && theirs && (
        <RivalsDialog
          title="Which changes do you keep?"
          {...{ theirs, mine: draft, from: draft.from }}
          labels={['This form', 'The saved version']}
          action="Put these in the form"
          onChosen={settle}
          onClose={() => setComparing(false)}
        >
          <p>{ELSEWHERE} Nothing has been overwritten. Choose for each setting, then save.</p>
        </RivalsDialog>
      )}
    </Frame>
  );
}
