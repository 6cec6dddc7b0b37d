/** The debrief of one attempt, wherever that came from. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { asyncScheduler, merge, throttleTime } from 'rxjs';
import { takeFocus } from '../../../../kit/focus';
import { percent } from '../../../../kit/format';
import type { ChartMarker } from '../../../../kit/widgets/chart';
import { PrintButton } from '../../../../kit/widgets/print-button';
import { reveal } from '../../../../kit/widgets/reveal';
import { missesOf } from '../../analysis/debrief/blame';
import type { Evidence, Finding } from '../../analysis/debrief/finding';
import { findingsOf, wastesOf } from '../../analysis/debrief/findings';
import type { RunRecord } from '../../analysis/debrief/record';
import { CashChart, LeadTimeChart, StockChart, ThroughputChart, WipChart } from '../charts/run-charts';
import { decisionMarkers } from '../charts/time-axis';
import { MarkedEstimates } from '../estimates/marked-estimates';
import { Explained } from '../terms/explained';
import { dayAndTime } from '../words';
import type { AnswerSheet } from './answer-sheet';
import { Decisions } from './decisions';
import { Downloads } from './downloads';
import { FindingList } from './finding-list';
import { LittlesLaw } from './littles-law';
import { LuckNote } from './luck-note';
import { MoneyTable } from './money-table';
import { OrderTable } from './order-table';
import { Questions } from './questions';
import { Reel } from './reel';
import { TEXT_REFRESH_MS } from './replay-floor';
import { ReplayPanel } from './replay-panel';
import { ReportPage } from './report-page';
import { Mismatch, Summary } from './summary';
import { TimeTable } from './time-table';
import { useRecord, type Played } from './use-record';
import './debrief.css';

export interface DebriefProps {
  played: Played;
  /** Another attempt, to draw over this one. */
  overlay?: Played;
  /** Goes above the charts, for choosing that attempt. */
  overlayControl?: ComponentChildren;
  /** Without it, the answers can only be read. */
  answerSheet?: AnswerSheet;
  answersClosed?: boolean;
  /** Opens the lab at a factory millisecond, or else on the whole attempt. */
  onFork?: (at?: number) => void;
  /** Keeps back the right values of the estimates, and says for how long. */
  seal?: string;
  /** Goes under the score. */
  notice?: ComponentChildren;
  /** Goes above the questions. */
  questionsNote?: string;
  /** The replay opens in words. */
  textView?: boolean;
  /** Goes at the foot of the page. */
  children?: ComponentChildren;
}

const EVIDENCE_NAMES: Record<Evidence['view'], string> = {
  timelines: 'See the timelines',
  orders: 'See each order',
  stock: 'See the stock',
  money: 'See the money',
};

const JUMPS = {
  charts: 'Charts',
  replay: 'Replay',
  timelines: 'Timelines',
  money: 'Money',
  questions: 'Questions',
  export: 'Print or download',
};

function Section({
  title,
  view,
  children,
}: {
  title: string;
  view?: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <section class="debrief-card" aria-labelledby={id} data-view={view}>
      <h2 id={id} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

/** Opens at the first finding's moment, and redraws the caller as it moves. */
function useReel({ plant, attempt }: Played, record: RunRecord, findings: Finding[]): Reel {
  const reel = useMemo(() => new Reel(plant, attempt, record.factory.state.now), [record]);
  const [, setDrawn] = useState(0);
  useEffect(() => {
    const moved$ = reel.shown$.pipe(throttleTime(TEXT_REFRESH_MS, asyncScheduler, { trailing: true }));
    const subscription = merge(moved$, reel.paused$, reel.speed$).subscribe(() => setDrawn((count) => count + 1));
    subscription.add(() => reel.close());
    reel.seek(findings.at(0)?.evidence.at ?? 0);
    return () => subscription.unsubscribe();
  }, [reel]);
  return reel;
}

function RecordedDebrief({ record, ...props }: DebriefProps & { record: RunRecord }): JSX.Element {
  const { played, overlay, overlayControl, answerSheet, onFork, seal, notice, questionsNote, children } = props;
  const { plant, attempt } = played;
  const [misses, findings, wastes] = useMemo(() => [missesOf(record), findingsOf(record), wastesOf(record)], [record]);
  // The finding on missed orders gives the cost of falling behind, too.
  const otherWastes = wastes.filter(
    ({ title, kind }) =>
      !findings.some(
        (finding) => finding.title === title || (kind === 'waste-lateness' && finding.kind.startsWith('orders')),
      ),
  );
  const reel = useReel(played, record, findings);
  const { record: otherRecord, failure: otherFailure } = useRecord(overlay);
  const [highlight, setHighlight] = useState<string>();
  const [answers, setAnswers] = useState(() =>
    (plant.level.lesson?.questions ?? []).map(
      (question) => attempt.answers.find((answer) => answer.question === question) ?? { question, text: '' },
    ),
  );
  const page = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const seek = (at: number): void => reel.seek(at);

  function jumpTo(view: string): void {
    const section = page.current?.querySelector(`[data-view=${view}]`);
    if (!section) return;
    reveal(section);
    takeFocus(section.querySelector('h2'));
  }

  function show({ view, group, at }: Evidence): void {
    setHighlight(group);
    seek(at);
    jumpTo(view);
  }

  const links = ({ evidence }: Finding): JSX.Element => (
    <>
      <button type="button" class="link" onClick={() => show(evidence)}>
        {EVIDENCE_NAMES[evidence.view]}
      </button>
      <button type="button" class="link" onClick={() => seek(evidence.at)}>
        Replay at {dayAndTime(evidence.at)}
      </button>
    </>
  );
  const cursor: ChartMarker = { x: reel.at, label: '', colour: 'red' };
  const other = overlay && otherRecord && { name: overlay.name, record: otherRecord };
  const chart = { record, other, markers: [...decisionMarkers(attempt.commands), cursor], onPick: seek, height: 160 };

  return (
    <div ref={page} class="debrief-body">
      <main class="debrief-page">
        <Summary played={played} />
        {notice}
        <Mismatch played={played} record={record} />
        <LuckNote record={record} onLab={onFork && (() => onFork())} />
        <section aria-label="Findings">
          <h2 class="visually-hidden">Findings</h2>
          <FindingList record={record} findings={findings} links={links} />
        </section>
        <nav class="debrief-jumps" aria-label="On this page">
          {Object.entries(JUMPS).map(
            ([view, name]) =>
              (view !== 'questions' || answers.length > 0) && (
                <button key={view} type="button" class="button small" onClick={() => jumpTo(view)}>
                  {name}
                </button>
              ),
          )}
        </nav>
        {attempt.estimates.length > 0 && (
          <Section title="What you worked out">
            <MarkedEstimates played={played} seal={seal} />
          </Section>
        )}
        <Section title="What you decided">
          <Decisions played={played} record={record} />
        </Section>
        <Section title="Little’s law">
          <LittlesLaw record={record} />
        </Section>
        <Section title="Cash and flow" view="charts">
          {overlayControl}
          {otherFailure !== undefined && <p class="note alarm">That attempt cannot be replayed. {otherFailure}</p>}
          {overlay && otherRecord && <Mismatch played={overlay} record={otherRecord} />}
          <div class="debrief-charts">
            <CashChart {...chart} />
            <WipChart {...chart} />
            <ThroughputChart {...chart} />
            <LeadTimeChart {...chart} />
          </div>
          <p class="aside">
            The solid upright line is the replay: its slider moves it, and so does a click on a chart. Dotted ones are
            your decisions.
          </p>
        </Section>
        <Section title="Stock" view="stock">
          <StockChart {...chart} height={200} />
        </Section>
        {misses.count > 0 && (
          <Section title="What the missed orders waited for" view="orders">
            <OrderTable plant={plant} misses={misses} onPick={seek} />
          </Section>
        )}
        <Section title="Where the time went" view="timelines">
          <TimeTable record={record} at={reel.at} highlight={highlight} onPick={seek} />
        </Section>
        <Section title="Where the money went" view="money">
          <MoneyTable
            report={attempt.report}
            other={overlay && { name: overlay.name, report: overlay.attempt.report }}
          />
          {otherWastes.length > 0 && <h3>Other waste that your decisions could mend</h3>}
          {otherWastes.map(({ title, text }, index) => (
            <p key={index}>
              <b>{title}.</b> <Explained text={text} />
            </p>
          ))}
        </Section>
        {answers.length > 0 && (
          <Section title="Think it over" view="questions">
            {questionsNote !== undefined && <p class={answerSheet ? 'aside' : 'note'}>{questionsNote}</p>}
            <Questions answers={answers} onChange={setAnswers} sheet={answerSheet} closed={props.answersClosed} />
          </Section>
        )}
        <Section title="Take it with you" view="export">
          <div class="debrief-actions">
            <PrintButton sheet={sheet} title={`${plant.level.title} debrief`} label="Print the report" />
            <Downloads record={record} script={attempt} />
          </div>
        </Section>
        {children}
      </main>
      <ReplayPanel reel={reel} commands={attempt.commands} onFork={onFork} textView={props.textView} />
      <div ref={sheet} class="print-only">
        <ReportPage played={played} record={record} findings={findings} answers={answers} />
      </div>
    </div>
  );
}

export function Debrief(props: DebriefProps): JSX.Element {
  const { record, progress, failure } = useRecord(props.played);
  if (record) return <RecordedDebrief key={props.played.attempt.id} {...props} record={record} />;
  return (
    <main class="debrief-page">
      <Summary played={props.played} />
      {failure === undefined ? (
        <p class="debrief-card">
          <span role="status">Going back over the run…</span> {percent(progress)}
        </p>
      ) : (
        <p class="note alarm" role="alert">
          This attempt cannot be replayed, so there are no findings or charts. {failure}
        </p>
      )}
    </main>
  );
}
