/** The batch that balances setups against holding. A batch arrives whole, so this is the order quantity's formula. */
import { counted, figure, money } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import type { Operation, Plant } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { demandFor } from './figures';
import { squareRootLot } from './order-quantity';

export function economicBatch(plant: Plant, operation: Operation): TextbookAnswer | undefined {
  const { part } = operation.output;
  const demand = demandFor(plant, part)?.mean;
  const { costPerHour } = operation.machine.spec;
  const setupMinutes = meanOf(operation.setup);
  const setupCost = (setupMinutes * costPerHour) / 60;
  if (!demand || setupCost === 0 || part.holdingCostPerHour === 0) return undefined;
  const units = squareRootLot(demand, setupCost, part.holdingCostPerHour);
  const value = Math.max(1, Math.round(units / operation.yield));
  const working = [
    `A setup takes ${figure(setupMinutes)} minutes at ${money(costPerHour)} an hour, so S = ${money(setupCost)}. Wages are paid either way.`,
    `Demand D is ${figure(demand)} ${part.plural} an hour, and holding one costs H = ${money(part.holdingCostPerHour)} an hour.`,
    `The best batch is √(2DS ÷ H) = ${figure(units)} ${part.plural}.`,
    `A cycle makes ${figure(operation.yield)}, so run ${counted(value, 'cycle')} at a time.`,
  ];
  return {
    name: 'Economic batch',
    value,
    working,
    figures: {
      'setup-cost': { value: setupCost, working: working.slice(0, 1) },
      'economic-batch': { value: units, working: working.slice(0, 3) },
    },
  };
}
