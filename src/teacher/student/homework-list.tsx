/** One user's homework, behind the question of who is at the PC. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../kit/message-of';
import type { Assignment } from '../assignment/assignment';
import type { Student } from '../hand-in/hand-in';
import type { SchoolProps } from '../ports';
import { AddCard } from './add-card';
import { Join, WhoAreYou, type User } from './arrival';
import { AssignmentCard } from './assignment-card';
import { ClassCard } from './class/class-card';
import { ClassNews } from './class/class-news';
import { ClassesCard } from './class/classes-card';
import { HOMEWORK_SHELF, amendEnrolment, enrol, postedIn, type Enrolment } from './enrolment';
import { Note, type NoteProps } from './pieces';
import { useHomework } from './use-homework';
import { revisionNote } from './words';

export interface HomeworkListProps extends SchoolProps {
  user: User;
  /** The assignment that is being added. */
  offered: Assignment | undefined;
  onOffer: (offered: Assignment | undefined) => void;
  /** The page shows something else, and the control that led to it has gone. */
  onTurn: () => void;
  onHandedIn: (assignment: string) => void;
}

const ON_THIS_PC =
  'Your work stays in this browser on this PC. If you use two PCs, hand in from each under the same name and id: your teacher’s page adds them together, and the limit on attempts covers both.';
const IN_ACCOUNT =
  'Your work follows your account to other PCs. An assignment that you added from a link or a file reaches your teacher only when you hand it in.';

const UNFETCHED = {
  fetching: 'Fetching your homework and attempts from your account…',
  failed: 'Your account cannot be reached, so assignments and attempts from other PCs may be missing here.',
};

/** Guest is anyone, so is asked each time the page is loaded. Every user is asked when an assignment is opened. */
let guestKnown = false;

export function HomeworkList(props: HomeworkListProps): JSX.Element | null {
  const { path, ports, user: current, offered, onOffer, onTurn, onHandedIn } = props;
  const shelf = ports.shelf(HOMEWORK_SHELF);
  const [homework, reread] = useHomework(ports, path.join('/'));
  const [vouched, setVouched] = useState<{ offered: Assignment | undefined }>();
  const [news, setNews] = useState<{ tone: NoteProps['tone']; text: string }>();
  const { enrolments = [] } = homework ?? {};
  const listed = enrolments.filter(({ removed }) => !removed);
  const stored = enrolments.find(({ assignment }) => assignment.id === offered?.id);
  const owners = (stored ? [stored] : listed).map(({ student }) => student);
  const fixed = ports.lmsNote !== undefined;
  const known = fixed || owners.length === 0 || (offered ? vouched?.offered === offered : !current.guest || guestKnown);
  // The guest can be cleared without a change of user.
  const user = { ...current, change: () => current.change().then(reread) };

  // What a class posts comes unasked, and must not take the student's place on the page.
  const added = listed.filter(({ classes }) => !classes);
  useEffect(() => onTurn(), [offered, known, added.length]);

  function vouch(): void {
    guestKnown ||= user.guest;
    setVouched({ offered });
  }

  async function join(assignment: Assignment, student: Student): Promise<void> {
    await enrol(shelf, assignment, student);
    await reread();
    vouch();
    onOffer(undefined);
  }

  /** An assignment that is here already needs no details again. */
  function onKnown(): void {
    if (!offered || !stored || stored.removed) return vouch();
    join(offered, stored.student).then(
      () => setNews({ tone: 'plain', text: revisionNote(stored.assignment, offered) }),
      (error: unknown) => {
        setNews({ tone: 'alarm', text: `The assignment was not updated. ${messageOf(error)}` });
        vouch();
        onOffer(undefined);
      },
    );
  }

  if (!homework) return null;
  if (!known) return <WhoAreYou owners={owners} user={user} onKnown={onKnown} />;
  const { records, problems, classes, now, unfetched } = homework;
  if (offered) {
    const onJoin = (student: Student): Promise<void> => join(offered, student);
    return (
      <Join
        assignment={offered}
        known={owners.at(-1)}
        user={user}
        now={now}
        onJoin={onJoin}
        onCancel={() => onOffer(undefined)}
      />
    );
  }
  const signedIn = ports.school?.account$.value !== undefined;
  // What is still to come goes first, and then the past, the latest first.
  const past = listed.filter(({ assignment }) => assignment.due < now).reverse();
  return (
    <>
      {news && (
        <Note tone={news.tone} role="status">
          {news.text}
        </Note>
      )}
      {/* Where there are levels, each says so itself, and nothing moves under the pointer. */}
      {unfetched && (unfetched === 'failed' || listed.length === 0) && (
        <Note tone={unfetched === 'failed' ? 'warning' : 'plain'}>{UNFETCHED[unfetched]}</Note>
      )}
      <ClassNews {...{ ports, classes, enrolments, reread }} />
      {problems.map((problem, index) => (
        <Note key={index} tone="alarm" role="alert">
          {problem}
        </Note>
      ))}
      {[...listed.slice(past.length), ...past].map((enrolment) => {
        const { id } = enrolment.assignment;
        const card = {
          ...{ enrolment, records, now },
          amend: (change: Partial<Enrolment>): Promise<void> => {
            if (change.handedIn) onHandedIn(id);
            return amendEnrolment(shelf, id, change).then(reread);
          },
          handingIn: path[0] === 'hand-in' && path[1] === id,
          onHandingIn: (open: boolean): void => ports.navigation.go(open ? `/homework/hand-in/${id}` : '/homework'),
        };
        return postedIn(enrolment).length > 0 && ports.school ? (
          <ClassCard key={id} {...card} classes={classes} school={ports.school} onSent={() => onHandedIn(id)} />
        ) : (
          <AssignmentCard key={id} {...card} user={user} fixed={fixed} />
        );
      })}
      {(fixed || added.length > 0) && <Note tone="plain">{ports.lmsNote ?? (signedIn ? IN_ACCOUNT : ON_THIS_PC)}</Note>}
      {ports.school && (!fixed || classes.length > 0) && (
        <ClassesCard {...{ ports, homework, reread }} school={ports.school} />
      )}
      {!fixed && <AddCard first={listed.length === 0 && classes.every(({ ended }) => ended)} onOffer={onOffer} />}
    </>
  );
}
