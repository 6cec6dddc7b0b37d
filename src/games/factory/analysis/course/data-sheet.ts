/** Everything that a level's formulas start from, and none of their answers. */
import { figure, listed, money } from '../../../../kit/format';
import type { Dist } from '../../model/dist';
import { meanOf } from '../../model/dist-shape';
import { ROLES } from '../../model/format/plan-schema';
import type { Plant } from '../../model/plant';
import { sdOf } from '../textbook/spread';
import { demandTables } from './demand-tables';
import { fixedSummary } from './fixed-summary';
import { fine, fineMoney, type SheetTable } from './sheet-table';
import { supplyTables } from './supply-tables';
import { workTables } from './work-tables';

export type SheetFact = [name: string, value: string];

export interface DataSheet {
  facts: SheetFact[];
  tables: SheetTable[];
  /** What the level has decided for the player. */
  fixed: SheetFact[];
}

/** Such as "a task’s time varies by ± 4.1%". */
function paceOf(pace: Dist): string {
  const [mean, sd] = [meanOf(pace), sdOf(pace)].map((share) => `${figure(Math.round(share * 1000) / 10)}%`);
  if (mean === '100%') return `a task’s time varies by ± ${sd}`;
  return `a task takes ${mean}${sd === '0%' ? '' : ` ± ${sd}`} of its listed time`;
}

function factsOf({ level }: Plant): SheetFact[] {
  const { cash, overheadPerHour, horizon, orders, maxFailedOrders, stars, workers } = level;
  const facts: (SheetFact | false | undefined)[] = [
    ['Starting cash', money(cash)],
    ['Overhead', `${fineMoney(overheadPerHour)} an hour`],
    horizon !== undefined && ['Closes after', `${fine(horizon / 60)} h`],
    orders.length > 0 && ['Orders you may lose', figure(maxFailedOrders)],
    stars && ['Stars at', listed(stars.map(money))],
    ['Workers', `up to ${figure(workers.limit)}; hiring ${money(workers.hireCost)}, firing ${money(workers.fireCost)}`],
    ['Wages an hour', ROLES.map((role) => `${role} ${fineMoney(workers.wages[role])}`).join(', ')],
    ['Walking', `${fine(workers.speed)} tiles a minute`],
    workers.pace !== 1 && ['Workers’ pace', paceOf(workers.pace)],
  ];
  return facts.filter((fact) => Array.isArray(fact));
}

export function dataSheetOf(plant: Plant): DataSheet {
  return {
    facts: factsOf(plant),
    tables: [...demandTables(plant), ...supplyTables(plant), ...workTables(plant)],
    fixed: fixedSummary(plant),
  };
}
