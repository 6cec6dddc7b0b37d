import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figure, money } from '../../../../kit/format';
import { Stars } from '../../../../kit/widgets/stars';
import type { RunRecord } from '../../analysis/debrief/record';
import { reportOn, type Report } from '../../model/report';
import { RULES_VERSION } from '../../model/run';
import { span } from '../words';
import type { Played } from './use-record';

const RESULTS = { completed: 'Level complete', 'failed-orders': 'Too many orders lost', bankrupt: 'Bankrupt' };

export function Summary({ played: { plant, attempt } }: { played: Played }): JSX.Element {
  const { result, score, stars, orders, minutes, seed } = attempt.report;
  const won = result === 'completed';
  return (
    <p class={won ? 'debrief-summary won' : 'debrief-summary'}>
      {won && plant.level.stars && <Stars count={stars} />}
      <b>{money(score)}</b>
      <span>
        <strong>{result && RESULTS[result]}</strong>
        <small>
          {figure(orders.shipped - orders.late)} on time · {figure(orders.late)} late · {figure(orders.failed)} lost ·{' '}
          {span(minutes)} · seed {seed}
        </small>
      </span>
    </p>
  );
}

function essence({ result, minutes, score, cash, orders }: Report): string {
  return String([result, minutes, score, cash, orders.shipped, orders.late, orders.failed]);
}

/** Says so when playing the attempt again does not give its stored report. */
export function Mismatch({
  played: { attempt, name },
  record,
}: {
  played: Played;
  record: RunRecord;
}): JSX.Element | null {
  const replayed = useMemo(() => reportOn(record.factory), [record]);
  if (essence(replayed) === essence(attempt.report)) return null;
  const why = attempt.rules.some((version) => version !== RULES_VERSION)
    ? `The rules have changed since ${name.toLowerCase()} was played.`
    : `${name} does not replay as it was stored.`;
  return (
    <p class="note">
      {why} The score and the money table are as stored. The findings, charts and replay show the same decisions played
      now, which score {money(replayed.score)}.
    </p>
  );
}
