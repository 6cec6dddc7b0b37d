import { roundMoney } from '../../../../../kit/format';
import { currentPlan } from '../../../model/current-plan';
import { balance } from '../../../model/ledger';
import { planCosts } from '../../estimates';
import type { Misses } from '../blame';
import { missedOrdersFinding } from '../missed-orders';
import type { RunRecord } from '../record';
import { sum } from '../shares';
import type { Waste } from './waste';

export function latenessWaste(record: RunRecord, misses: Misses): Waste[] {
  const finding = missedOrdersFinding(record, misses);
  if (!finding) return [];
  const { factory } = record;
  const { plant, state } = factory;
  const fines = balance(state.ledger.expenses.penalties, state.now);
  const { parts } = planCosts(plant, currentPlan(factory));
  const lost = state.book.orders.filter(({ status }) => status === 'failed');
  const margin = sum(lost.map(({ part, quantity }) => quantity * Math.max(0, plant.parts[part].price - parts)));
  const costs = [
    fines > 0 && `You paid ${roundMoney(fines)} in late fees and penalties.`,
    margin > 0 && `The lost sales would have brought about ${roundMoney(margin)} more than their parts cost.`,
  ];
  return [
    {
      ...finding,
      kind: 'waste-lateness',
      dollars: fines + margin,
      tradeOff: true,
      title: `Missing due dates cost ${margin > 0 ? 'about ' : ''}${roundMoney(fines + margin)}`,
      text: costs.filter(Boolean).join(' '),
      evidence: { ...finding.evidence, view: 'money' },
    },
  ];
}
