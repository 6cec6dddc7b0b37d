/** Joins a stored assignment's dashboard to the hand-ins on this PC. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon';
import type { SchoolProps } from '../ports';
import { courseOf, type Course } from './course';
import { ClassBook } from './dashboard/class-book';
import { Dashboard } from './dashboard/dashboard';
import { Frame, Problems } from './frame';
import { HandInButtons } from './hand-ins/hand-in-bar';
import { HandInBox } from './hand-ins/hand-in-box';
import { HandInNews } from './hand-ins/hand-in-news';
import { useLoaded } from './hooks';
import { checkers, runSorting } from './runners';
import { assignmentDrawer, classDrawers } from './store/cabinet';
import { useDrop } from './use-drop';
import { NO_SUCH_ASSIGNMENT, keptHere } from './words';

function HandInDashboard({ course, path, ports }: SchoolProps & { course: Course }): JSX.Element {
  const [box, book] = useMemo(() => {
    const drawers = classDrawers(ports.shelf, course.assignment.id);
    const source = new HandInBox(course.assignment, drawers, runSorting);
    return [source, new ClassBook(course, source, drawers, checkers)] as const;
  }, [course, ports]);
  const hovering = useDrop((files) => void box.take(files));
  return (
    <>
      <Dashboard
        book={book}
        path={path}
        navigation={ports.navigation}
        intake={<HandInButtons box={box} />}
        news={<HandInNews box={box} />}
        whereKept={keptHere(ports)}
      />
      {hovering && (
        <div class="teach-drop" aria-hidden="true">
          <b>
            <Icon name="upload" /> Drop hand-ins to take them in
          </b>
        </div>
      )}
    </>
  );
}

export function AssignmentPage({ id, path, ports }: SchoolProps & { id: string }): JSX.Element {
  const { value: course, failure } = useLoaded(async () => {
    const assignment = await assignmentDrawer(ports.shelf).get(id);
    if (!assignment) throw new Error(NO_SUCH_ASSIGNMENT);
    return courseOf(assignment);
  }, [id, ports]);
  if (course) return <HandInDashboard course={course} path={path} ports={ports} />;
  return (
    <Frame title="Assignment" back={['/teacher', 'Assignments']}>
      <Problems of={[failure]} />
    </Frame>
  );
}
