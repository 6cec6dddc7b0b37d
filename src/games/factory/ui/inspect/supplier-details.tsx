import type { JSX } from 'preact';
import { capitalised, exactMoney, figure } from '../../../../kit/format';
import { unitsOf } from '../../analysis/explain';
import type { Supplier } from '../../model/plant';
import type { Job } from '../../model/state';
import { Facts, SubjectLink, type Fact } from '../bits';
import { useDesk } from '../desk';
import { deliveryTerms, priceList } from '../plan/buying';
import { lotStatus, lotsOnOrder } from './status';

/** A panel has no use for more rows than this. */
const MOST_LOTS = 30;

export function Lots({ title, lots }: { title: string; lots: Job[] }): JSX.Element {
  const { plant, state } = useDesk();
  const rows = lots.slice(0, MOST_LOTS).map((job): Fact => {
    const activity = plant.activities[job.activity];
    return activity.kind === 'purchase' && [unitsOf(activity.dock, job.units), lotStatus(job, state.now)];
  });
  return (
    <Facts title={title} rows={[...rows, lots.length > MOST_LOTS && ['More lots', figure(lots.length - MOST_LOTS)]]} />
  );
}

export function SupplierDetails({ supplier }: { supplier: Supplier }): JSX.Element {
  const { factory, state } = useDesk();
  const record = state.suppliers[supplier.index];
  return (
    <>
      <h2>{supplier.name}</h2>
      <h3>Catalogue</h3>
      {supplier.offers.map((offer) => (
        <div key={offer.part.index} class="plan-item">
          <SubjectLink kind="part" index={offer.part.index}>
            {capitalised(offer.part.plural)}
          </SubjectLink>
          <p class="line">{priceList(offer)}</p>
          <p class="aside">{deliveryTerms(offer)}</p>
        </div>
      ))}
      <Facts
        title="So far"
        rows={[
          ['Lots ordered', figure(record.lotsOrdered)],
          ['Lots delivered', figure(record.lotsDelivered)],
          ['Of those, late', figure(record.lotsDelayed)],
          ['Good units', figure(record.goodUnits)],
          ['Defective units', figure(record.scrappedUnits)],
          ['Spent', exactMoney(record.spent)],
        ]}
      />
      <Lots title="On its way" lots={lotsOnOrder(factory).filter((job) => job.supplier === supplier.index)} />
    </>
  );
}
