import type { JSX } from 'preact';
import { capitalised, exactMoney, figure, money } from '../../../../kit/format';
import { binFilledBy, binsEmptiedBy } from '../../analysis/flows';
import type { Activity, Part } from '../../model/plant';
import { Facts, SubjectLink, type Fact } from '../bits';
import { useDesk } from '../desk';
import { priceList } from '../plan/buying';
import { recipe } from '../words';
import { holdingCost } from './station-details';

export function PartDetails({ part }: { part: Part }): JSX.Element {
  const { plant, state } = useDesk();
  const bins = plant.bins.filter((bin) => bin.part === part);
  const touches = (activity: Activity): boolean =>
    binFilledBy(activity)?.part === part || binsEmptiedBy(activity).some((bin) => bin.part === part);
  const operations = plant.activities.filter((activity) => activity.kind === 'operation').filter(touches);
  const offers = plant.suppliers.flatMap((supplier) => supplier.offers).filter((offer) => offer.part === part);

  function tally(name: string, kind: Activity['kind']): Fact {
    const counts = plant.activities
      .filter(
        (activity) => activity.kind === kind && (binFilledBy(activity) ?? binsEmptiedBy(activity)[0]).part === part,
      )
      .map(({ index }) => state.activities[index].units);
    return counts.length > 0 && [name, figure(counts.reduce((total, units) => total + units))];
  }

  return (
    <>
      <h2>{capitalised(part.plural)}</h2>
      <Facts
        rows={[
          part.price > 0 && ['A customer pays', money(part.price)],
          ['Holding one for an hour', money(part.holdingCostPerHour)],
          ['One left at the end is worth', money(part.value)],
        ]}
      />
      {operations.length > 0 && <h3>Bill of materials</h3>}
      {operations.map((operation) => (
        <p key={operation.index} class="line">
          {recipe(operation)}
        </p>
      ))}
      <Facts
        title="In stock"
        rows={bins.map(({ index, station }) => [
          <SubjectLink key={index} kind="station" index={station.index}>
            {station.name}
          </SubjectLink>,
          figure(state.stocks[index].units),
        ])}
      />
      <Facts
        title="So far"
        rows={[
          tally('Units delivered', 'purchase'),
          tally('Units made', 'operation'),
          tally('Units shipped', 'shipping'),
          ['Holding cost', exactMoney(holdingCost(state, bins))],
        ]}
      />
      {offers.length > 0 && <h3>Suppliers</h3>}
      {offers.map((offer) => (
        <p key={offer.supplier.index} class="line">
          <SubjectLink kind="supplier" index={offer.supplier.index}>
            {offer.supplier.name}
          </SubjectLink>
          : {priceList(offer)}
        </p>
      ))}
    </>
  );
}
