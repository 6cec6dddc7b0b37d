import { roundMoney } from '../../../../../kit/format';
import { allWaits, blameFor, type Misses } from '../blame';
import { describeCause } from '../cause-words';
import { delayCosts, hours } from '../delay-costs';
import { missedOrdersFinding } from '../missed-orders';
import type { RunRecord } from '../record';
import { remediesFor } from '../remedies';
import type { Waste } from './waste';

/** A backlog can make the run longer though every order is on time. */
export function latenessWaste(record: RunRecord, misses: Misses): Waste[] {
  const { plant, state } = record.factory;
  const { total, overrunMs } = delayCosts(record);
  const common = {
    kind: 'waste-lateness',
    dollars: total,
    tradeOff: true,
    title: `Falling behind cost about ${roundMoney(total)}`,
  } as const;
  const finding = missedOrdersFinding(record, misses, true);
  if (finding) return [{ ...finding, ...common, evidence: { ...finding.evidence, view: 'money' } }];
  const chief = blameFor(plant, allWaits(record)).at(0);
  if (!chief || overrunMs === 0) return [];
  return [
    {
      ...common,
      text: `No order was late, but a backlog kept the factory open about ${hours(overrunMs)} longer, paying overhead and wages. Orders waited longest for ${describeCause(chief.cause)}.`,
      steps: remediesFor(record, misses, chief.cause),
      evidence: { view: 'money', at: state.now - Math.round(overrunMs) },
    },
  ];
}
