import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon';
import type { User } from './arrival';
import { DetailsDialog, RemoveDialog, type CardDialogProps } from './card-dialogs';
import { reachedClass } from './class/deliveries';
import { when } from './due';
import type { Enrolment } from './enrolment';
import { HandInDialog } from './hand-in-dialog';
import { LevelRow } from './level-row';
import { DueLine, Grading, Instructions, Note } from './pieces';
import { lateNote, nameAndId } from './words';
import { digestOf, workOn, type Records } from './work';

export interface AssignmentCardProps extends Pick<CardDialogProps, 'enrolment' | 'amend'> {
  records: Records;
  user: User;
  now: number;
  /** An LMS has set it, and named the student. */
  fixed: boolean;
  handingIn: boolean;
  onHandingIn: (open: boolean) => void;
}

function HandInStatus({ handedIn, unsent }: Pick<Enrolment, 'handedIn'> & { unsent: boolean }): JSX.Element | null {
  if (!handedIn) return unsent ? <Note tone="warning">You have work that is not handed in yet.</Note> : null;
  return unsent ? (
    <Note tone="warning">You have work newer than your hand-in of {when(handedIn.at)}. Hand in again.</Note>
  ) : (
    <Note tone="calm">Hand-in made {when(handedIn.at)}. It counts once you have uploaded it to your course site.</Note>
  );
}

export function AssignmentCard(props: AssignmentCardProps): JSX.Element {
  const { enrolment, amend, records, user, now, fixed, handingIn, onHandingIn } = props;
  const { assignment, student, handedIn } = enrolment;
  const id = useId();
  const [dialog, setDialog] = useState<'details' | 'remove'>();
  const levels = useMemo(() => workOn(enrolment, records), [enrolment, records]);
  const unsent = handedIn
    ? handedIn.digest !== digestOf(enrolment, levels)
    : levels.some(({ attempts }) => attempts.some((attempt) => !reachedClass(enrolment, attempt, records.receipts)));
  const shared = { enrolment, levels, amend, onClose: () => setDialog(undefined) };
  return (
    <section class="homework-card" aria-labelledby={id}>
      <div class="homework-head">
        <div>
          <h2 id={id}>{assignment.title}</h2>
          <DueLine due={assignment.due} now={now} />
          <p class="homework-student">
            <Icon name="user" /> <b>{nameAndId(student)}</b>{' '}
            {!fixed && (
              <button type="button" class="link" onClick={() => setDialog('details')}>
                Not you, or mistyped?
              </button>
            )}
          </p>
        </div>
        <button type="button" class={unsent ? 'button primary' : 'button'} onClick={() => onHandingIn(true)}>
          <Icon name="upload" /> Hand in
        </button>
      </div>
      {enrolment.classes && (
        <Note tone="plain">
          This no longer comes from a class of yours, so nothing more is sent. Your work on it is kept.
        </Note>
      )}
      <HandInStatus handedIn={handedIn} unsent={unsent} />
      {now > assignment.due && <Note tone="warning">{lateNote(assignment)}</Note>}
      <Instructions assignment={assignment} />
      <ul class="homework-levels">
        {levels.map((work) => (
          <LevelRow key={work.id} work={work} assignment={assignment} />
        ))}
      </ul>
      <div class="homework-foot">
        <Grading assignment={assignment} now={now} />
        {!fixed && (
          <button type="button" class="link" onClick={() => setDialog('remove')}>
            Remove this assignment
          </button>
        )}
      </div>
      {handingIn && <HandInDialog {...shared} onClose={() => onHandingIn(false)} />}
      {dialog === 'details' && <DetailsDialog {...shared} user={user} />}
      {dialog === 'remove' && <RemoveDialog {...shared} unsent={unsent} />}
    </section>
  );
}
