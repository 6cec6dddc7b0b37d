import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import type { Factory } from '../../model/state';
import type { Subject } from '../../scene/floor-view';
import { useDesk } from '../desk';
import { AssetDetails } from './asset-details';
import { Directory } from './directory';
import { OrderDetails } from './order-details';
import { PartDetails } from './part-details';
import { StationDetails } from './station-details';
import { SupplierDetails } from './supplier-details';
import { WorkerDetails } from './worker-details';
import './inspect.css';

/** Nothing, when setup has taken the subject out of the plan. */
function details({ plant, state }: Factory, { kind, index }: Subject): JSX.Element | false {
  if (kind === 'station') return <StationDetails station={plant.stations[index]} />;
  if (kind === 'part') return <PartDetails part={plant.parts[index]} />;
  if (kind === 'supplier') return <SupplierDetails supplier={plant.suppliers[index]} />;
  if (kind === 'order') return <OrderDetails order={state.book.orders[index]} />;
  if (kind === 'worker') return index < state.workers.length && <WorkerDetails worker={state.workers[index]} />;
  return index < state.assets.length && <AssetDetails asset={state.assets[index]} />;
}

export function Inspector({ subject }: { subject: Subject | undefined }): JSX.Element {
  const { factory, inspect } = useDesk();
  const shown = subject && details(factory, subject);
  if (!shown) return <Directory />;
  return (
    <>
      <button type="button" class="link to-directory" onClick={() => inspect(undefined)}>
        <Icon name="back" /> Everything
      </button>
      {shown}
    </>
  );
}
