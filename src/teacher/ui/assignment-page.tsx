/** Joins a stored assignment's dashboard to the hand-ins on this PC. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { onDemand } from '../../kit/widgets/on-demand';
import type { SchoolProps } from '../ports';
import { courseOf, type Course } from './course';
import { ClassBook } from './dashboard/class-book';
import { Dashboard } from './dashboard/dashboard';
import { Frame, Note, Problems } from './frame';
import { DropSign, HandInButtons } from './hand-ins/hand-in-bar';
import { HandInBox } from './hand-ins/hand-in-box';
import { HandInNews } from './hand-ins/hand-in-news';
import { useArrivals, useLoaded } from './hooks';
import { checkers, runSorting } from './runners';
import { GiveOut } from './setting/give-out';
import { assignmentDrawer, classDrawers } from './store/cabinet';
import { useDrop } from './use-drop';
import { NO_SUCH_ASSIGNMENT, keptHere } from './words';

const PostCard = onDemand(async () => (await import('./classes/post-card')).PostCard);

function HandInDashboard({ course, path, ports }: SchoolProps & { course: Course }): JSX.Element {
  const [box, book] = useMemo(() => {
    const drawers = classDrawers(ports.shelf, course.assignment.id);
    const source = new HandInBox(course.assignment, drawers, runSorting);
    return [source, new ClassBook(course, source, drawers, checkers)] as const;
  }, [course, ports]);
  const hovering = useDrop((files) => void box.take(files));
  useEffect(() => {
    const subscription = ports.arrivals$.subscribe(() => void book.load());
    return () => subscription.unsubscribe();
  }, [book]);
  const { school } = ports;
  const signedIn = school?.account$.value !== undefined;
  const giveOut = (
    <>
      {signedIn && <PostCard school={school} assignment={course.assignment} />}
      {school && !signedIn && (
        <Note>
          To post assignments to a class and follow them live, sign in under <a href="#/teacher/classes">Classes</a>.
        </Note>
      )}
      <GiveOut assignment={course.assignment} />
    </>
  );
  return (
    <>
      <Dashboard
        book={book}
        path={path}
        navigation={ports.navigation}
        intake={<HandInButtons box={box} />}
        giveOut={giveOut}
        news={
          <>
            {signedIn && path[0] !== 'give-out' && (
              <p class="teach-hint">
                This page has only hand-in files. For a class’s work, choose the class under{' '}
                <a href={`#/teacher/${course.assignment.id}/give-out`}>Give out</a>.
              </p>
            )}
            <HandInNews box={box} />
          </>
        }
        whereKept={keptHere(ports)}
      />
      <DropSign shown={hovering} />
    </>
  );
}

export function AssignmentPage({ id, path, ports }: SchoolProps & { id: string }): JSX.Element {
  const opened = useRef<Course>(undefined);
  const { value: course, failure } = useLoaded(async () => {
    const assignment = await assignmentDrawer(ports.shelf).get(id);
    if (!assignment) throw new Error(NO_SUCH_ASSIGNMENT);
    if (opened.current?.assignment.revisedAt !== assignment.revisedAt) opened.current = courseOf(assignment);
    return opened.current;
  }, [id, ports, useArrivals(ports.arrivals$)]);
  if (course) return <HandInDashboard course={course} path={path} ports={ports} />;
  return (
    <Frame title="Assignment" back={['/teacher', 'Assignments']}>
      <Problems of={[failure]} />
    </Frame>
  );
}
