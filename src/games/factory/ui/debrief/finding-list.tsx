import type { ComponentChildren, JSX } from 'preact';
import { listed } from '../../../../kit/format';
import { Icon, type IconName } from '../../../../kit/widgets/icon';
import { busiestStep } from '../../analysis/debrief/busiest-step';
import type { Finding } from '../../analysis/debrief/finding';
import type { RunRecord } from '../../analysis/debrief/record';
import { Explained } from '../terms/explained';
import './findings.css';

const SORTS: Record<string, { name: string; icon: IconName }> = {
  bottleneck: { name: 'Bottleneck', icon: 'wrench' },
  orders: { name: 'Missed orders', icon: 'warning' },
  out: { name: 'Bankruptcy', icon: 'warning' },
  waste: { name: 'Waste', icon: 'chart' },
};

export interface FindingListProps {
  record: RunRecord;
  findings: Finding[];
  links?: (finding: Finding) => ComponentChildren;
}

export function FindingList({ record, findings, links }: FindingListProps): JSX.Element {
  const busiest = findings.every(({ kind }) => kind.startsWith('waste')) ? busiestStep(record) : undefined;
  if (findings.length === 0) {
    return (
      <p class="finding finding-none">
        <Icon name="check" />
        <span>
          <b>Nothing stands out.</b> No order was late or lost, and no large waste was found that your decisions could
          mend. {busiest}
        </span>
      </p>
    );
  }
  return (
    <>
      <ol class="findings">
        {findings.map((finding, index) => {
          const [sort] = finding.kind.split('-');
          const said = findings.slice(0, index).flatMap(({ remedies }) => remedies);
          const remedies = finding.remedies.filter((remedy) => !said.includes(remedy)).slice(0, 3);
          return (
            <li key={finding.kind} class={`finding finding-${sort}`} data-kind={finding.kind}>
              <Icon name={SORTS[sort].icon} />
              <div>
                <h3>
                  <span class="visually-hidden">{SORTS[sort].name}: </span>
                  <Explained text={finding.title} />
                </h3>
                <p>
                  <Explained text={finding.text} />
                </p>
                {remedies.length > 0 && (
                  <p>
                    <b>Worth testing:</b> <Explained text={`${listed(remedies, 'or')}.`} />
                  </p>
                )}
                {links && <p class="finding-links">{links(finding)}</p>}
              </div>
            </li>
          );
        })}
      </ol>
      {busiest !== undefined && <p class="finding-busiest">{busiest}</p>}
    </>
  );
}
