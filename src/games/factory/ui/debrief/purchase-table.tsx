import type { JSX } from 'preact';
import { capitalised, counted, figure, percent, roundMoney } from '../../../../kit/format';
import { Scroller } from '../../../../kit/widgets/scroller';
import type { Cover, LotCosts, PurchaseMeasures } from '../../analysis/debrief/purchases';

const COST_NAMES = ['Buying', 'Ordering', 'Holding', 'In all'];

function costCells(costs: LotCosts | undefined): string[] {
  if (!costs) return COST_NAMES.map(() => '–');
  const three = [costs.buying, costs.ordering, costs.holding].map(Math.round);
  return [...three, three[0] + three[1] + three[2]].map(roundMoney);
}

function CoverCell({ cover }: { cover: Cover | undefined }): JSX.Element {
  if (!cover || cover.leadTimes === 0) return <td>–</td>;
  const { leadTimes, stockOuts } = cover;
  return (
    <td>
      <b>
        {figure(stockOuts)} of {counted(leadTimes, 'lead time')}
      </b>{' '}
      <small>It lasted through {percent(1 - stockOuts / leadTimes)}</small>
    </td>
  );
}

export function PurchaseTable({ measures }: { measures: PurchaseMeasures[] }): JSX.Element {
  const withCosts = measures.some(({ costs }) => costs);
  const withCover = measures.some(({ cover }) => cover);
  return (
    <Scroller label="Purchases">
      <table class="debrief-table debrief-purchases">
        <thead>
          <tr>
            {['Bought', ...(withCosts ? COST_NAMES : []), ...(withCover ? ['Stock ran out in'] : [])].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {measures.map(({ purchase, lots, units, costs, cover }) => (
            <tr key={purchase.id}>
              <th scope="row">
                {capitalised(purchase.dock.part.plural)}{' '}
                <small>
                  {figure(units)} in {counted(lots, 'lot')}
                </small>
              </th>
              {withCosts && costCells(costs).map((text, column) => <td key={column}>{text}</td>)}
              {withCover && <CoverCell cover={cover} />}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
