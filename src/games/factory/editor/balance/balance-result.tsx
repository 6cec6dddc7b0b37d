import type { JSX } from 'preact';
import { counted, figure, listed, roundMoney } from '../../../../kit/format';
import { DataTable } from '../../../../kit/widgets/data-table';
import { Icon } from '../../../../kit/widgets/icon';
import { Stars } from '../../../../kit/widgets/stars';
import type { Balanced } from '../../analysis/balance/balance';
import type { TrackRecord } from '../../analysis/solver/solve';
import type { Secrecy } from './secrecy';

const wonOf = ({ completed, runs }: TrackRecord): string => `${figure(completed)} of ${figure(runs)}`;

export function verdictOf({ best, whyNot }: Balanced): string {
  const runs = `${figure(best.completed)} of ${counted(best.runs, 'run')} on fresh luck`;
  if (whyNot.length === 0) return `It can be won. The best plan found won ${runs}.`;
  return best.completed === 0
    ? 'No plan was found that wins.'
    : `No plan was found that wins nine times in ten. The best won ${runs}.`;
}

export function Verdict({ result }: { result: Balanced }): JSX.Element {
  const wins = result.whyNot.length === 0;
  return (
    <div class={wins ? 'balance-verdict' : 'balance-verdict lost'}>
      <Icon name={wins ? 'check' : 'warning'} />
      <div>
        <strong>{verdictOf(result)}</strong>
        {result.whyNot.map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </div>
    </div>
  );
}

function onDefault({ flaw, proposed }: Balanced): string {
  if (!flaw) return 'The default setup wins and leaves room to improve, so it stays.';
  const why =
    flaw === 'loses' ? 'The default setup loses too often.' : 'The default setup is about as good as the best plan.';
  if (proposed) return `${why} The proposed one wins, and leaves the player room to improve.`;
  const remedy =
    flaw === 'loses'
      ? 'Allow more time, cash or lost orders.'
      : 'Allow more workers and machines, or open more controls.';
  return `${why} No other was found that wins and leaves room to improve. ${remedy}`;
}

function PlanLines({ title, lines }: { title: string; lines: string[] }): JSX.Element {
  return (
    <details class="balance-plan">
      <summary>{title}</summary>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

export function Proposal({ result }: { result: Balanced }): JSX.Element {
  const { best, current, proposed, stars } = result;
  const records = Object.entries({ 'Best found': best, 'Default now': current, 'Proposed default': proposed?.record });
  return (
    <>
      <DataTable
        label="How each plan did"
        columns={['Plan', 'Won', 'Mean score']}
        rows={records.flatMap(([name, record]) =>
          record ? [[name, wonOf(record), roundMoney(record.meanScore)]] : [],
        )}
      />
      <p>{onDefault(result)}</p>
      {stars && (
        <ul class="balance-stars" aria-label="Proposed stars">
          {stars.map((score, index) => (
            <li key={index}>
              <Stars count={index + 1} />
              {roundMoney(score)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function onVariant({ whyNot, proposed, flaw, stars }: Balanced): string {
  if (whyNot.length > 0) return whyNot.join(' ');
  const setup = proposed ? 'A new default.' : flaw === 'loses' ? 'Its default loses.' : '';
  return `${stars ? `Stars at ${listed(stars.map(roundMoney))}.` : 'No stars.'} ${setup}`;
}

export function Particulars({ results, secrecy }: { results: Balanced[]; secrecy: Secrecy }): JSX.Element {
  const [{ proposed, bestPlan }, ...variants] = results;
  return (
    <>
      {variants.length > 0 && (
        <DataTable
          wordy
          label="Variants"
          columns={['Variant', 'Best won', 'Proposed']}
          rows={variants.map((variant, index) => [index + 1, wonOf(variant.best), onVariant(variant)])}
        />
      )}
      {proposed && <PlanLines title="The proposed default setup" lines={proposed.lines} />}
      {bestPlan && <PlanLines title="The best plan found" lines={bestPlan} />}
      {secrecy && (
        <p class="note">
          <Icon name="lock" />
          <span>
            This floor is very like {secrecy === 'assigned' ? 'one of your homework levels' : 'a built-in level'}, so
            its best plan is not shown.
          </span>
        </p>
      )}
    </>
  );
}
