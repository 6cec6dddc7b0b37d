import type { JSX } from 'preact';
import { exactMoney, figure, money, percent } from '../../../../kit/format';
import { CONTROLS } from '../../analysis/advice';
import { settingKeys } from '../../analysis/course/plan-controls';
import { unitsNeeded } from '../../analysis/estimates';
import { unitsOf } from '../../analysis/explain';
import { chosenOffer, lotCost } from '../../model/activities/purchase';
import { purchasesOf } from '../../model/controls';
import { LIMITS } from '../../model/format/limits';
import { own } from '../../model/format/own';
import type { Settings } from '../../model/format/plan-schema';
import type { Offer, Purchase } from '../../model/plant';
import { useDesk } from '../desk';
import { Field } from './field';
import { AlreadySet, Intro, useShown } from './shown';
import { roughly } from '../words';

export function priceList({ prices, orderCost }: Offer): string {
  const breaks = prices.map(
    ({ from, price }) => `${money(price)} ${from === 1 ? 'each' : `if you buy ${figure(from)}+`}`,
  );
  return `${breaks.join(', ')}${orderCost > 0 ? `; plus ${money(orderCost)} a lot` : ''}`;
}

export function deliveryTerms({ leadTime, serviceLevel, delay = 0, quality }: Offer): string {
  const late = serviceLevel < 1 ? `; ${percent(1 - serviceLevel)} of lots come ${roughly(delay)} late` : '';
  return `Takes ${roughly(leadTime)}${late}${quality < 1 ? `; ${percent(1 - quality)} defective` : ''}`;
}

function Terms({ offer }: { offer: Offer }): JSX.Element {
  return (
    <span>
      <strong>{offer.supplier.name}</strong>
      <small>{priceList(offer)}</small>
      <small>{deliveryTerms(offer)}</small>
    </span>
  );
}

export function PurchaseControls({ purchase }: { purchase: Purchase }): JSX.Element {
  const { plant, plan, phase, decide } = useDesk();
  const shown = useShown();
  const { dock, offers } = purchase;
  if (!shown(...settingKeys(purchase))) return <AlreadySet thing={purchase} />;
  if (offers.length === 0) return <p class="aside">No supplier offers {dock.part.plural}.</p>;
  const settings = own(plan.activities, purchase.id) ?? (phase === 'setup' ? {} : { reorderPoint: 0, quantity: 0 });
  const offer = chosenOffer(purchase, settings);
  const { reorderPoint, quantity = 0 } = settings;
  const needed = Math.round(unitsNeeded(plant)[dock.part.index]);
  const common = {
    of: purchase.name,
    min: 0,
    max: LIMITS.quantity,
    step: dock.capacity >= 100 ? 5 : 1,
  };

  function configure(change: Settings): void {
    const decided = Object.entries({ ...settings, supplier: offer.supplier.id, ...change }).filter(
      ([, value]) => value !== undefined,
    );
    decide({ kind: 'configure', activity: purchase.id, settings: Object.fromEntries(decided) });
  }

  return (
    <>
      {shown(CONTROLS.setting(purchase, 'supplier')) ? (
        <div
          role="radiogroup"
          data-control={CONTROLS.setting(purchase, 'supplier')}
          aria-label={`Supplier: ${purchase.name}`}
        >
          {offers.map((other) => (
            <label key={other.supplier.index} class="offer">
              <input
                type="radio"
                name={`supplier-${purchase.index}`}
                checked={other === offer}
                onChange={() => configure({ supplier: other.supplier.id })}
              />
              <Terms offer={other} />
            </label>
          ))}
        </div>
      ) : (
        <div class="offer sole">
          <Terms offer={offer} />
        </div>
      )}
      <Field
        {...common}
        label="Reorder point"
        hint={`Order when ${dock.station.name} and lots on order hold this or less`}
        control={CONTROLS.setting(purchase, 'reorderPoint')}
        value={reorderPoint}
        onChange={(next) => configure({ reorderPoint: next })}
      />
      <Field
        {...common}
        label="Order quantity"
        hint={`${dock.station.name} has room for ${figure(dock.capacity)}`}
        control={CONTROLS.setting(purchase, 'quantity')}
        value={settings.quantity}
        max={Math.min(dock.capacity, LIMITS.quantity)}
        onChange={(next) => configure({ quantity: next })}
      />
      <p class="aside">
        {quantity > 0 &&
          `A lot costs ${money(lotCost(offer, quantity))}: ${exactMoney(lotCost(offer, quantity) / quantity)} each. `}
        {needed > 0 && `Your customers will use up about ${unitsOf(dock, needed)}.`}
      </p>
      <AlreadySet thing={purchase} />
    </>
  );
}

export function Buying(): JSX.Element {
  const shown = useShown();
  const purchases = purchasesOf(useDesk().plant).filter((purchase) => shown(...settingKeys(purchase)));
  return (
    <>
      <Intro text="Reorder while you still have enough to last the wait. A lot is paid for when it is ordered." />
      {purchases.map((purchase) => (
        <div key={purchase.index} class="plan-item">
          <h3>{purchase.name}</h3>
          <PurchaseControls purchase={purchase} />
        </div>
      ))}
    </>
  );
}
