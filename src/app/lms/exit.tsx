/** Ends the launch, and takes the game off the page, since nothing played after that would reach the LMS. */
import { render, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { firstValueFrom, fromEvent, race, timer } from 'rxjs';
import { figure } from '../../kit/format';
import { Confirm } from '../../kit/widgets/confirm';
import { Icon } from '../../kit/widgets/icon';
import { useHeading } from '../../kit/widgets/use-heading';
import type { Services } from '../services';
import type { Launch } from './launch';

const SEND_PATIENCE_MS = 5000;

function Farewell({ launch }: { launch: Launch }): JSX.Element {
  const { score, refusal } = launch.receipt$.value;
  const title = 'You have left Shopfloor';
  return (
    <div class="stage">
      <main class="shell-message">
        <Icon name={refusal === undefined ? 'check' : 'warning'} />
        <h1 ref={useHeading(title)} tabIndex={-1}>
          {title}
        </h1>
        <p>
          Your course site has <b>{score === undefined ? 'no score yet' : `a score of ${figure(score)} out of 100`}</b>.
          {refusal !== undefined && ' It did not take the latest report, so open this again on this PC.'}
        </p>
        <p>You can close this page. To play on, open it again from your course.</p>
      </main>
    </div>
  );
}

function concernsOf({ homework, school }: Services, { ledger, receipt$, mode }: Launch): string[] {
  const { assignment, levels } = ledger.syllabus;
  const enrolment = homework.enrolments$.value?.find((one) => one.assignment.id === assignment?.id);
  const played = levels.some((level) => ledger.resultAt(level).finished > 0);
  const toHandIn = mode !== 'practice' && played && !school?.account$.value && enrolment?.handedIn === null;
  return [
    receipt$.value.refusal !== undefined && 'Your course site has not taken your latest result.',
    ledger.grading$.value > 0 && 'Your last attempt is still being graded. It takes a few seconds.',
    homework.atRisk && 'This PC keeps nothing, so work that is not handed in will be lost.',
    toHandIn &&
      enrolment.assignment.grading.answer > 0 &&
      'Written answers earn points only once you hand in, and you have not done so from this PC.',
    Boolean(school?.sync$.value.waiting) && 'Some of your work has not reached your account yet.',
  ].filter((concern) => concern !== false);
}

export function Exit({ services, launch }: { services: Services; launch: Launch }): JSX.Element {
  const [concerns, setConcerns] = useState<string[]>([]);
  const [sending, setSending] = useState(false);

  function exit(): void {
    const root = document.getElementById('app')!;
    // First, so that a run is saved before the LMS can close the page.
    render(null, root);
    launch.finish(true);
    render(<Farewell launch={launch} />, root);
  }

  async function ask(): Promise<void> {
    const { school } = services;
    if (sending) return;
    if (school?.account$.value) {
      setSending(true);
      // The LMS may close the page as soon as it is told of the end.
      await firstValueFrom(race(school.sync.flush(), timer(SEND_PATIENCE_MS)));
      setSending(false);
    }
    if (launch.receipt$.value.refusal !== undefined) launch.report();
    const found = concernsOf(services, launch);
    if (found.length > 0) setConcerns(found);
    else exit();
  }

  useEffect(() => {
    // Back may bring the page out of the browser's cache, after its session has ended.
    const returns = fromEvent<PageTransitionEvent>(window, 'pageshow').subscribe(
      ({ persisted }) => persisted && exit(),
    );
    return () => returns.unsubscribe();
  }, []);

  return (
    <>
      <button type="button" class="status-bar-item" onClick={() => void ask()}>
        {sending ? 'Sending your work…' : 'Exit'}
      </button>
      {concerns.length > 0 && (
        <Confirm title="Exit now?" action="Exit anyway" onConfirm={exit} onClose={() => setConcerns([])}>
          {concerns.map((concern) => (
            <p key={concern}>{concern}</p>
          ))}
        </Confirm>
      )}
    </>
  );
}
