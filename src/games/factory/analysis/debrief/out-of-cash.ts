import { listed, roundMoney } from '../../../../kit/format';
import type { Expense } from '../../model/ledger';
import { reportOn } from '../../model/report';
import type { Draft } from './finding';
import type { RunRecord } from './record';
import { sum } from './shares';

const OUTLAYS: Record<string, Expense[]> = {
  'buying machines and equipment': ['machinePurchase', 'equipmentPurchase'],
  'running and servicing machines and equipment': [
    'machineUse',
    'machineMaintenance',
    'equipmentUse',
    'equipmentMaintenance',
  ],
  workers: ['wages', 'hiring', 'firing'],
  parts: ['parts'],
  'keeping stock': ['storage', 'holding'],
  overhead: ['overhead'],
  'late and lost orders': ['penalties'],
};

/** A factory can go bankrupt with no order missed and nothing to call a bottleneck. */
export function outOfCashFinding({ factory }: RunRecord): Draft | undefined {
  const { result, expenses, income } = reportOn(factory);
  if (result !== 'bankrupt') return undefined;
  const largest = Object.entries(OUTLAYS)
    .map(([name, lines]) => ({ name, dollars: sum(lines.map((line) => expenses[line])) }))
    .filter(({ dollars }) => dollars > 0)
    .sort((a, b) => b.dollars - a.dollars)
    .slice(0, 2)
    .map(({ name, dollars }) => `${name} (${roundMoney(dollars)})`);
  const [had, earned] = [factory.plant.level.cash, sum(Object.values(income))].map(roundMoney);
  return {
    kind: 'out-of-cash',
    title: 'Money went out faster than it came in',
    text: `You began with ${had} and took in ${earned}. The most went on ${listed(largest) || 'running costs'}.`,
    steps: [],
    evidence: { view: 'money', at: Math.max(0, factory.state.now - 1) },
  };
}
