import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { figure } from '../../../../kit/format';
import { Icon } from '../../../../kit/widgets/icon';
import { estimatesOf, isCloseEnough, type Estimate } from '../../analysis/course/estimates';
import type { Played } from '../debrief/use-record';
import { Explained } from '../terms/explained';
import './estimates.css';

function Mark({ estimate, value }: { estimate: Estimate; value: number | null }): JSX.Element {
  const { expected, unit, tolerance, working } = estimate;
  const right = isCloseEnough(estimate, value);
  return (
    <>
      <p class={right ? 'estimate-mark right' : 'estimate-mark'}>
        <Icon name={right ? 'check' : 'close'} />{' '}
        <b>{right ? 'Right.' : value === null ? 'No answer.' : `Not within ${figure(100 * tolerance)}%.`}</b> It works
        out at {`${figure(expected)} ${unit}`.trim()}.
      </p>
      {working.length > 0 && (
        <ol>
          {working.map((line) => (
            <li key={line}>
              <Explained text={line} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** With a `seal`, it shows what was given and nothing of what is right. */
export function MarkedEstimates({ played, seal }: { played: Played; seal?: string }): JSX.Element {
  const estimates = useMemo(() => estimatesOf(played.plant), [played.plant]);
  return (
    <>
      {played.attempt.estimates.map(({ question, value }, index) => {
        const estimate = estimates.find((one) => one.question === question);
        return (
          <div key={index} class="marked-estimate">
            <p>
              {question} <b>{value === null ? 'Left blank' : `You said ${value} ${estimate?.unit ?? ''}`}</b>
            </p>
            {estimate && seal === undefined && <Mark estimate={estimate} value={value} />}
          </div>
        );
      })}
      {seal !== undefined && <p class="aside">The marks and the working are kept back {seal}.</p>}
    </>
  );
}
