import type { JSX } from 'preact';
import { counted, figure, listed, money } from '../../../../kit/format';
import { unitsOf } from '../../analysis/explain';
import { meanOf } from '../../model/dist-shape';
import type { Level, OrderSeries } from '../../model/format/level-schema';
import type { Part } from '../../model/plant';
import { toMs } from '../../model/time';
import { Facts, type Fact } from '../bits';
import { useDesk } from '../desk';
import { Explained } from '../terms/explained';
import { dayAndTime, roughly, span } from '../words';

/** A level that lists its orders one by one could have thousands of series. */
const MOST_SERIES = 8;

function sizeOf({ quantity }: OrderSeries, part: Part): string {
  if (typeof quantity === 'number') return unitsOf({ part }, Math.max(1, Math.round(quantity)));
  const range = 'uniform' in quantity ? quantity.uniform : 'triangular' in quantity ? quantity.triangular : undefined;
  if (!range) return `about ${unitsOf({ part }, Math.round(meanOf(quantity)))}`;
  return `${figure(Math.round(range[0]))} to ${unitsOf({ part }, Math.round(Math.max(...range)))}`;
}

function termsOf({ grace, lateCostPerHour, penalty }: OrderSeries): string {
  const wait =
    grace > 0 ? `Lateness costs ${money(lateCostPerHour)} an hour; after ${span(grace)} the order` : 'A late order';
  return `${wait} is lost${penalty > 0 ? `, which costs ${money(penalty)}` : ''}.`;
}

function closingTerms({ orders }: Level): string {
  const penalised = orders.some(({ penalty }) => penalty > 0);
  return `Ship what you can before closing time. An order still open then is not counted as lost${penalised ? ', but costs its penalty' : ', and costs nothing'}.`;
}

function Demand(): JSX.Element {
  const { level, orderedParts } = useDesk().plant;
  const { horizon = Infinity } = level;
  const shown = level.orders.slice(0, MOST_SERIES);
  const sameTerms = level.orders.every((series) => termsOf(series) === termsOf(shown[0]));
  return (
    <ul class="demand">
      {shown.map((series, index) => {
        const { count, at, every = 0, dueIn } = series;
        const part = orderedParts[index];
        const outlasts = at + (count - 1) * meanOf(every) > horizon;
        const first = at === 0 ? 'the start' : dayAndTime(toMs(at));
        return (
          <li key={index}>
            <b>
              {outlasts ? 'Orders' : counted(count, 'order')} for {sizeOf(series, part)}
            </b>{' '}
            at {money(part.price)} each, {count === 1 ? `at ${first}` : `one every ${roughly(every)} from ${first}`},
            due in {roughly(dueIn)}. {!sameTerms && termsOf(series)}
          </li>
        );
      })}
      {level.orders.length > shown.length && (
        <li>And {counted(level.orders.length - shown.length, 'more series', 'more series')} of orders.</li>
      )}
      {sameTerms && shown.length > 0 && <li>{termsOf(shown[0])}</li>}
      {horizon < Infinity && shown.length > 0 && <li>{closingTerms(level)}</li>}
    </ul>
  );
}

export function Briefing(): JSX.Element {
  const { briefing, orders, maxFailedOrders, horizon, overheadPerHour, stars } = useDesk().plant.level;
  const rows: Fact[] = [
    orders.length > 0 && ['Orders you may lose', figure(maxFailedOrders)],
    horizon !== undefined && ['Closes after', span(horizon)],
    ['Overhead', `${money(overheadPerHour)} an hour`],
    stars && ['Stars at', listed(stars.map(money))],
  ];
  return (
    <>
      {briefing !== undefined && (
        <p class="briefing">
          <Explained text={briefing} />
        </p>
      )}
      <Demand />
      <Facts rows={rows} />
    </>
  );
}
