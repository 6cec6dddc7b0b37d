/** The debrief on one sheet of paper. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../../kit/format';
import type { Finding } from '../../analysis/debrief/finding';
import type { RunRecord } from '../../analysis/debrief/record';
import { resourceGroups, timeSpent } from '../../analysis/debrief/shares';
import type { Answer } from '../../model/records';
import { CashChart, LeadTimeChart, ThroughputChart, WipChart } from '../charts/run-charts';
import { decisionMarkers } from '../charts/time-axis';
import { ShareBar, ShareKey } from '../charts/time-shares';
import { Decisions } from './decisions';
import { FindingList } from './finding-list';
import { LittlesLaw } from './littles-law';
import { LuckNote } from './luck-note';
import { MoneyTable } from './money-table';
import { Mismatch, Summary } from './summary';
import type { Played } from './use-record';
import './report-page.css';

/** Pixels: a third of the width of A4, inside its margins. */
const CHART_SIZE = { width: 228, height: 110 };
const MOST_GROUPS = 6;
/** Lines of type that all the answers share. */
const ANSWER_LINES = 18;
const MOST_QUESTIONS = 6;

interface ReportPageProps {
  played: Played;
  record: RunRecord;
  findings: Finding[];
  answers: Answer[];
}

function Figures({ played, record, findings }: Omit<ReportPageProps, 'answers'>): JSX.Element {
  const { attempt } = played;
  const chart = { record, markers: decisionMarkers(attempt.commands), ...CHART_SIZE };
  const groups = resourceGroups(record);
  return (
    <div class="report-figures">
      <LuckNote record={record} />
      <FindingList record={record} findings={findings} />
      <h2>What you decided</h2>
      <Decisions played={played} record={record} />
      <h2>Little’s law</h2>
      <LittlesLaw record={record} />
      <div class="report-charts">
        <CashChart {...chart} />
        <WipChart {...chart} />
        {record.factory.plant.orderCount > 0 ? <LeadTimeChart {...chart} /> : <ThroughputChart {...chart} />}
      </div>
      <div class="report-columns">
        <div>
          <h2>Where the time went</h2>
          {groups.slice(0, MOST_GROUPS).map((group) => (
            <div key={group.name} class="report-shares">
              <b>{group.name}</b>
              <ShareBar spent={timeSpent(record, group)} />
              <ShareKey spent={timeSpent(record, group)} />
            </div>
          ))}
          {groups.length > MOST_GROUPS && <p>And {counted(groups.length - MOST_GROUPS, 'more group')}, on screen.</p>}
        </div>
        <div>
          <h2>Where the money went</h2>
          <MoneyTable report={attempt.report} />
        </div>
      </div>
    </div>
  );
}

export function ReportPage({ answers, ...run }: ReportPageProps): JSX.Element {
  const { played, record } = run;
  const figures = useMemo(() => <Figures {...run} />, [record]);
  const shown = answers.slice(0, MOST_QUESTIONS);
  return (
    <div class="report-page" style={{ '--answer-lines': Math.floor(ANSWER_LINES / (shown.length || 1)) }}>
      <header>
        <h1>
          {played.plant.level.title}: {played.name.toLowerCase()}
        </h1>
        <span>Name: ______________________________</span>
      </header>
      <Summary played={played} />
      <Mismatch played={played} record={record} />
      {figures}
      {shown.map(({ question, text }, index) => (
        <div key={index} class="report-answer">
          <b>
            {index + 1}. {question}
          </b>
          <p>{text}</p>
        </div>
      ))}
      {answers.length > shown.length && (
        <p>And {counted(answers.length - shown.length, 'more question')}, on screen.</p>
      )}
    </div>
  );
}
