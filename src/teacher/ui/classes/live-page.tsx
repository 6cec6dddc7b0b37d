/** Joins an assignment's dashboard to its class. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { Standing } from '../../grading/standing';
import { courseOf, type Course } from '../course';
import { routeOf } from '../dashboard/bits';
import { Dashboard } from '../dashboard/dashboard';
import { Card, Note } from '../frame';
import { DropSign, HandInButtons } from '../hand-ins/hand-in-bar';
import { HandInNews } from '../hand-ins/hand-in-news';
import { checkers, runSorting } from '../runners';
import { WhatTheyAreTold } from '../setting/give-out';
import { useDrop } from '../use-drop';
import type { KeptPosting } from './class-shelves';
import { LiveBook } from './live-book';
import { LiveNews } from './live-news';
import { RemoveDialog } from './remove-dialog';
import { classRoute, type ClassProps } from './signed-in';
import { useGone } from './use-gone';
import { usePosted } from './use-posted';
import { Waiting } from './waiting';

const KEPT =
  'Work and your marks are in the school’s Firebase project until you delete the class, and any PC that you sign in on shows them. Hand-in files stay on this PC.';

interface LiveProps extends ClassProps {
  live: LiveBook;
  posted: KeptPosting;
  path: string[];
  /** Why the class's copy could not be fetched. */
  failure: string | undefined;
}

function LiveDashboard({ live, posted, path, failure, ...props }: LiveProps): JSX.Element {
  const { ports, classId } = props;
  const { book, box, source } = live;
  const { assignment } = book.course;
  const [leaver, setLeaver] = useState<Standing>();
  const hovering = useDrop((files) => void box.take(files));

  function removed(withWork: boolean): void {
    if (withWork) void source.remove(leaver!.key).catch(() => undefined);
    source.audit();
    void book.load();
    ports.navigation.go(routeOf(book.course));
  }

  const news = (
    <>
      <LiveNews live={live} />
      {failure !== undefined && <Note>These are the assignment’s terms as this PC last saw them.</Note>}
      {posted.withdrawn && <Note>This assignment is withdrawn, so students do not see it.</Note>}
      <HandInNews box={box} />
    </>
  );
  const giveOut = (
    <>
      <Card title="It is posted to the class">
        <p>
          It is on the homework page of everyone who has joined, and so is each edit.{' '}
          <a href={`#${classRoute(classId)}`}>The class’s page</a> has the code to join with, and can withdraw it.
        </p>
        <p>If a student’s work cannot get through, they can still make a hand-in file. Drop it on this page.</p>
      </Card>
      <WhatTheyAreTold assignment={assignment} />
    </>
  );
  return (
    <>
      <Dashboard
        {...{ book, path, news, giveOut }}
        navigation={ports.navigation}
        intake={<HandInButtons box={box} fallback />}
        whereKept={KEPT}
        inClass={{ name: posted.className, route: classRoute(classId), onRemove: setLeaver }}
      />
      <DropSign shown={hovering} />
      {leaver?.inClass && (
        <RemoveDialog
          {...props}
          who={{ ...leaver.student, uid: leaver.inClass.uid, member: leaver.inClass.member }}
          onRemoved={removed}
          onClose={() => setLeaver(undefined)}
        />
      )}
    </>
  );
}

export function LivePage({ id, path, ...props }: ClassProps & { id: string; path: string[] }): JSX.Element {
  const { ports, session, classId } = props;
  const [tries, setTries] = useState(0);
  const { posted, failure } = usePosted(session, classId, id, tries);
  const [live, setLive] = useState<LiveBook>();
  const course = useMemo((): Course | string | undefined => {
    try {
      return posted && { ...courseOf(posted.assignment), route: classRoute(classId, id) };
    } catch (error) {
      return messageOf(error);
    }
  }, [posted?.assignment.revisedAt]);

  useGone(live?.line, () => setTries((before) => before + 1));
  useLayoutEffect(() => {
    if (typeof course !== 'object') return undefined;
    const opened = new LiveBook(session, classId, course, { checkers, runSorting });
    const watching = ports.arrivals$.subscribe(() => void opened.book.load());
    watching.add(opened.revisions$.subscribe(() => setTries((before) => before + 1)));
    setLive(opened);
    return () => {
      watching.unsubscribe();
      void opened.close();
    };
  }, [course]);

  if (posted && live && live.book.course === course)
    return <LiveDashboard {...props} {...{ live, posted, path, failure }} />;
  const why = typeof course === 'string' ? course : failure;
  return (
    <Waiting
      title="Assignment"
      back={[classRoute(classId), 'Class page']}
      failure={why}
      onRetry={() => setTries(tries + 1)}
    />
  );
}
