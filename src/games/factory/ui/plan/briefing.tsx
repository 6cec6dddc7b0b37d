import type { JSX } from 'preact';
import { counted, figure, listed, money } from '../../../../kit/format';
import { meanOf } from '../../model/dist-shape';
import type { OrderSeries } from '../../model/format/level-schema';
import { Facts } from '../bits';
import { useDesk } from '../desk';
import { roughly, span } from '../words';

function sizeOf({ quantity }: OrderSeries): string {
  if (typeof quantity === 'number') return figure(quantity);
  return 'uniform' in quantity
    ? quantity.uniform.map(figure).join(' to ')
    : `about ${figure(Math.round(meanOf(quantity)))}`;
}

export function Briefing(): JSX.Element {
  const { level, orderCount, orderedParts } = useDesk().plant;
  // The longest series speaks for the level; each order shows its own terms when it comes.
  const usual = level.orders.reduce(
    (most, series, index) => (series.count > level.orders[most].count ? index : most),
    0,
  );
  const [series, part] = [level.orders.at(usual), orderedParts.at(usual)];
  const { maxFailedOrders: allowed, horizon, stars } = level;
  return (
    <>
      {level.briefing !== undefined && <p class="briefing">{level.briefing}</p>}
      <Facts
        rows={[
          series && part && [counted(orderCount, 'order'), `${sizeOf(series)} ${part.plural} at ${money(part.price)}`],
          series?.every !== undefined && ['One every', roughly(series.every)],
          series && [series.count < orderCount ? 'Most are due in' : 'Due in', roughly(series.dueIn)],
          series &&
            series.grace > 0 && ['When late', `${money(series.lateCostPerHour)} an hour, for ${span(series.grace)}`],
          series && ['A lost order', `${money(series.penalty)}; you may lose ${allowed === 0 ? 'none' : allowed}`],
          horizon !== undefined && ['Closes after', span(horizon)],
          ['Overhead', `${money(level.overheadPerHour)} an hour`],
          stars && ['Stars at', listed(stars.map(money))],
        ]}
      />
    </>
  );
}
