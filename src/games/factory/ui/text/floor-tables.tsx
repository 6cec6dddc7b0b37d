/** The parts of the floor's text view that are tables. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, counted, figure, roundMoney } from '../../../../kit/format';
import { DataTable, type DataTableProps } from '../../../../kit/widgets/data-table';
import { unitsOf } from '../../analysis/explain';
import { assetName } from '../../model/lookup';
import type { Plant } from '../../model/plant';
import { staffOf } from '../../model/staff';
import { MINUTE } from '../../model/time';
import { workerName } from '../../model/worker-names';
import { lotsOnOrder, workerStatus } from '../inspect/status';
import { liveOrders, stagedFor } from '../panels/order-cards';
import { goodsOf, orderName, roleName, span } from '../words';
import { Named, type FloorTextProps } from './named';
import { dueText } from './state-of-play';
import { assetText } from './station-text';
import { placeName, whereabouts } from './whereabouts';

/** A level may hold a million orders. */
const MOST_ROWS = 30;

function Listing({ none, total, ...table }: DataTableProps & { none: string; total?: number }): JSX.Element {
  const left = (total ?? 0) - table.rows.length;
  return (
    <div>
      <h3>{table.label}</h3>
      {table.rows.length > 0 ? <DataTable {...table} wordy /> : <p>{none}</p>}
      {left > 0 && <p>And {figure(left)} more.</p>}
    </div>
  );
}

export function OpenOrders({ factory }: FloorTextProps): JSX.Element {
  const { plant, state } = factory;
  const orders = liveOrders(factory);
  const rows = stagedFor(factory, orders.slice(0, MOST_ROWS)).map(({ order, ready }) => [
    orderName(order),
    goodsOf(plant, order),
    capitalised(dueText(order, state.now)),
    figure(ready),
    roundMoney(order.quantity * plant.parts[order.part].price),
  ]);
  const columns = ['Order', 'For', 'Now', 'At dispatch', 'Pays'];
  return (
    <Listing label="Open orders" columns={columns} rows={rows} total={orders.length} none="No customer is waiting." />
  );
}

export function Deliveries({ factory }: FloorTextProps): JSX.Element {
  const { plant, state } = factory;
  const lots = lotsOnOrder(factory);
  const rows = lots.slice(0, MOST_ROWS).flatMap(({ activity: index, units, supplier, promisedAt }) => {
    const activity = plant.activities[index];
    const wait = span(Math.ceil(Math.abs(promisedAt - state.now) / MINUTE));
    const when = promisedAt >= state.now ? `In ${wait}` : `${wait} late`;
    return activity.kind === 'purchase' ? [[unitsOf(activity.dock, units), plant.suppliers[supplier].name, when]] : [];
  });
  return (
    <Listing
      label="Deliveries"
      columns={['Lot', 'From', 'Promised']}
      rows={rows}
      total={lots.length}
      none="Nothing is on order."
    />
  );
}

export function Workers({ factory, linked }: FloorTextProps): JSX.Element {
  const { plant, state } = factory;
  const rows = staffOf(state).map((worker) => [
    <Named key={worker.id} kind="worker" index={worker.id} name={workerName(worker.id)} linked={linked} />,
    roleName(worker.role) + (worker.leaving ? ', fired' : ''),
    workerStatus(factory, worker),
    whereabouts(
      plant,
      worker.place,
      state.calendar.find((job) => job.worker === worker.id),
    ),
  ]);
  return <Listing label="Workers" columns={['Name', 'Role', 'Doing', 'Where']} rows={rows} none="Nobody works here." />;
}

export function Equipment({ factory, linked }: FloorTextProps): JSX.Element {
  const { plant, state } = factory;
  const rows = state.assets
    .filter(({ type, status }) => status !== 'sold' && plant.assetTypes[type].kind === 'equipment')
    .map((asset) => [
      <Named key={asset.id} kind="asset" index={asset.id} name={assetName(plant, asset)} linked={linked} />,
      assetText(factory, asset),
      // While it is being fetched, only its worker moves.
      whereabouts(
        plant,
        asset.place,
        state.calendar.find((job) => job.asset === asset.id && job.step !== 'fetch'),
      ),
    ]);
  return <Listing label="Equipment" columns={['Name', 'Doing', 'Where']} rows={rows} none="You have none." />;
}

export function Distances({ plant }: { plant: Plant }): JSX.Element {
  return useMemo(() => {
    const { routes, level } = plant;
    const names = routes.places.map((_, place) => placeName(plant, place));
    const rows = names.map((name, from) => [name, ...names.map((_, to) => figure(routes.distance(to, from)))]);
    return (
      <div>
        <h3>Walking distances</h3>
        <p>
          In tiles, from door to door. A worker with nothing to push walks {counted(level.workers.speed, 'tile')} a
          minute.
        </p>
        <DataTable label="Walking distances" columns={['From', ...names]} rows={rows} />
      </div>
    );
  }, [plant]);
}
