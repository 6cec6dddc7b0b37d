/** What the student decided, and the measures that those decisions are judged by. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../../kit/format';
import { choicesOf, type Choice } from '../../analysis/debrief/choices';
import { purchaseMeasures } from '../../analysis/debrief/purchases';
import type { RunRecord } from '../../analysis/debrief/record';
import { Pairs } from '../terms/pairs';
import { PurchaseTable } from './purchase-table';
import type { Played } from './use-record';
import './decisions.css';

function ChoiceList({ choices, look }: { choices: Choice[]; look: string }): JSX.Element | null {
  if (choices.length === 0) return null;
  return <Pairs pairs={choices.map(({ name, value }) => [name, value])} look={look} />;
}

export function Decisions({ played: { plant, attempt }, record }: { played: Played; record: RunRecord }): JSX.Element {
  const [{ main, rest }, measures] = useMemo(
    () => [choicesOf(plant, attempt.plan), purchaseMeasures(record)],
    [record],
  );
  const changes = attempt.commands.length;
  return (
    <>
      <ChoiceList choices={main} look="debrief-choices" />
      <ChoiceList choices={rest} look="debrief-settings" />
      <p class="aside">
        {changes === 0
          ? 'You opened with this plan, and kept it for the whole run.'
          : `You opened with this plan, and made ${counted(changes, 'change')} during the run.`}
      </p>
      {measures.length > 0 && <PurchaseTable measures={measures} />}
    </>
  );
}
