/** The debrief of an attempt stored on this PC, with the ways on from it. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { concatMap, startWith } from 'rxjs';
import { takeFocus } from '../../../../kit/focus';
import { ENDED_TWICE, endedTwice } from '../../../../kit/forked-run';
import { money } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import { HOMEWORK_KEY, type GamePorts, type HomeworkTerms } from '../../../../kit/ports';
import { Icon } from '../../../../kit/widgets/icon';
import { Stars } from '../../../../kit/widgets/stars';
import { dateAndTime } from '../../../../kit/date-and-time';
import { levelAfter } from '../catalogue';
import { CountingVerdict } from '../homework/counting-note';
import { answersDeadline, counts, sealOf } from '../homework/deadline';
import { useDue } from '../homework/use-due';
import { debriefRoute, homeOf, labRoute, routeOf } from '../routes';
import { lendPlan } from '../session/open-session';
import { Debrief } from './debrief';
import { openDebrief, type Opening } from './open-debrief';
import { menuLabel, openAttempt, type NamedAttempt } from './stored-attempts';

function answersNote(homework: HomeworkTerms | undefined, closed: boolean): string {
  if (!homework) return 'This assignment is not on your homework page, so its answers cannot be changed.';
  if (closed) {
    return 'The due time has passed and late work does not count, so these can no longer be changed. What you wrote in time goes into your hand-in.';
  }
  if (!counts(homework, Date.now())) {
    return 'The due time has passed. What reached your class in time counts. What you write now is sent too, and counts in its place only if your teacher gives you an extension.';
  }
  const sent = homework.forClass
    ? 'These are sent to your class within a few minutes, or at once when you go back to Homework. The bar below says when they have gone.'
    : 'These go into your hand-in.';
  return `${sent} All your attempts at this level share one set of answers.`;
}

function AttemptList({ attempts, current }: { attempts: NamedAttempt[]; current?: string }): JSX.Element | null {
  if (attempts.every(({ id }) => id === current)) return null;
  return (
    <nav class="debrief-card" aria-label="Your attempts">
      <h2>Your attempts</h2>
      <ul class="debrief-attempts">
        {[...attempts].reverse().map(({ id, level, name, finishedAt, won, stars, score }) => (
          <li key={id}>
            {id === current ? <b aria-current="page">{name}</b> : <a href={`#${debriefRoute(level, id)}`}>{name}</a>}
            <span>{dateAndTime(finishedAt)}</span>
            {won ? <Stars count={stars} /> : <span>Not won</span>}
            <b>{money(score)}</b>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export interface DebriefScreenProps {
  levelKey: string;
  /** `latest` is the level's newest attempt. */
  attemptId: string;
  ports: GamePorts;
}

export function DebriefScreen({ levelKey, attemptId, ports }: DebriefScreenProps): JSX.Element {
  const { progress, navigation } = ports;
  const [opening, setOpening] = useState<Opening>();
  const [overlay, setOverlay] = useState<Omit<Opening, 'attempts'>>({});
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    takeFocus(heading.current);
    let shown: Opening | undefined;
    const open = (): Promise<Opening> =>
      openDebrief(ports, levelKey, attemptId, shown).catch(
        (error: unknown) => shown ?? { attempts: [], problem: messageOf(error) },
      );
    const subscription = ports.arrivals$
      .pipe(startWith(undefined), concatMap(open))
      .subscribe((opened) => setOpening((shown = opened)));
    return () => subscription.unsubscribe();
  }, [ports, levelKey, attemptId]);

  const { attempts = [], used = 0, played, answerSheet, running, homework, problem } = opening ?? {};
  useDue(homework?.due);
  const id = played?.attempt.id;
  const others = attempts.filter((attempt) => attempt.id !== id).reverse();
  const next = levelAfter(levelKey);
  const home = homeOf(levelKey);
  const labOpen = ports.homework.labOpen();
  const playable = running || used < (homework?.attemptLimit ?? Infinity);
  // Homework that has been taken off the page has no due date to go by.
  const removed = !homework && levelKey.startsWith(HOMEWORK_KEY);
  const seal = removed ? 'while the assignment is off your homework page' : homework && sealOf(homework, Date.now());
  const closed = homework ? !counts(answersDeadline(homework), Date.now()) : removed;
  const place = attempts.findIndex((attempt) => attempt.id === id);

  function overlayWith(otherId: string): void {
    const other = others.find((attempt) => attempt.id === otherId);
    if (!other) return setOverlay({});
    openAttempt(progress, other).then(
      (opened) => setOverlay({ played: opened }),
      (error: unknown) => setOverlay({ problem: messageOf(error) }),
    );
  }

  function play(): void {
    if (played) lendPlan(levelKey, played.attempt);
    navigation.go(routeOf(levelKey));
  }

  const overlayControl = played && others.length > 0 && (
    <div class="debrief-overlay">
      <label>
        Compare with{' '}
        <select onChange={({ currentTarget }) => overlayWith(currentTarget.value)}>
          <option value="">No other attempt</option>
          {others.map((other) => (
            <option key={other.id} value={other.id}>
              {menuLabel(other, played)}
            </option>
          ))}
        </select>
      </label>
      {overlay.problem !== undefined && <p role="alert">That attempt cannot be opened. {overlay.problem}</p>}
    </div>
  );
  const link = (route: string, label: JSX.Element | string): JSX.Element => (
    <button type="button" class="bar-button wordy" onClick={() => navigation.go(route)}>
      {label}
    </button>
  );

  return (
    <div class="factory debrief">
      <header class="debrief-bar">
        {link(
          home.route,
          <>
            <Icon name="back" /> {home.label}
          </>,
        )}
        {/* A new heading is given the focus again, and so is heard with its result. */}
        <h1 key={id} ref={heading} tabIndex={-1}>
          <small>
            Debrief{played && ` · ${played.name} · ${played.attempt.report.result === 'completed' ? 'Won' : 'Not won'}`}
          </small>{' '}
          {played?.plant.level.title}
        </h1>
        {played &&
          labOpen &&
          link(
            labRoute(levelKey, id),
            <>
              <Icon name="flask" /> Open the lab
            </>,
          )}
        {playable && (
          <button type="button" class="bar-button wordy lit" disabled={!opening} onClick={play}>
            {running ? 'Back to your run' : attempts.length > 0 ? 'Play again' : 'Play'}
          </button>
        )}
        {homework && !homework.forClass && link(homework.handInRoute, 'Hand in')}
        {next && played && link(routeOf(next.key), 'Next level')}
      </header>
      {played && (
        <Debrief
          played={played}
          overlay={overlay.played}
          overlayControl={overlayControl}
          answerSheet={answerSheet}
          answersClosed={closed}
          onFork={labOpen ? (at) => navigation.go(labRoute(levelKey, id, at)) : undefined}
          seal={seal}
          textView={ports.preferences.read().textView}
          notice={
            homework && (
              <>
                <CountingVerdict
                  {...{ ports, levelKey }}
                  terms={homework}
                  attemptNumber={place + 1}
                  finishedAt={attempts[place].finishedAt}
                />
                {endedTwice(attempts[place].id, attempts) && <p class="note counting-note">{ENDED_TWICE}</p>}
              </>
            )
          }
          questionsNote={homework || removed ? answersNote(homework, closed) : undefined}
        >
          <AttemptList attempts={attempts} current={id} />
        </Debrief>
      )}
      {problem !== undefined && (
        <main class="debrief-page">
          <p class="debrief-card" role="alert">
            <b>There is no debrief to show.</b> {problem}
          </p>
          <AttemptList attempts={attempts} />
        </main>
      )}
    </div>
  );
}
