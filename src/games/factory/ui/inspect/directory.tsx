import type { JSX } from 'preact';
import { capitalised, counted, figure } from '../../../../kit/format';
import { assetName } from '../../model/lookup';
import { staffOf } from '../../model/staff';
import { unitsIn } from '../../model/stock';
import { workerName } from '../../model/worker-names';
import type { Subject } from '../../scene/floor-view';
import { Facts, SubjectLink, type Fact } from '../bits';
import { useDesk } from '../desk';
import { assetStatus, workerStatus } from './status';

function row(kind: Subject['kind'], index: number, name: string, status: string): Fact {
  return [
    <SubjectLink key={index} kind={kind} index={index}>
      {name}
    </SubjectLink>,
    status,
  ];
}

/** Everything that can be inspected, for those who would rather not aim at the floor. */
export function Directory(): JSX.Element {
  const { factory, plant, state, troubles } = useDesk();
  const assetRows = (kind: string): Fact[] =>
    state.assets
      .filter((asset) => asset.status !== 'sold' && plant.assetTypes[asset.type].kind === kind)
      .map((asset) => row('asset', asset.id, assetName(plant, asset), assetStatus(factory, asset)));
  return (
    <div class="directory">
      <h2 class="visually-hidden">Everything</h2>
      <p class="aside">Pick anything here, or on the floor.</p>
      <Facts
        title="Stations"
        rows={plant.stations.map((station) => {
          const trouble = troubles.find((other) => other.station === station);
          return row(
            'station',
            station.index,
            station.name,
            trouble?.brief ?? trouble?.text ?? counted(unitsIn(state, station.bins), 'unit'),
          );
        })}
      />
      <Facts title="Machines" rows={assetRows('machine')} />
      <Facts
        title="Workers"
        rows={staffOf(state).map((worker) =>
          row('worker', worker.id, workerName(worker.id), workerStatus(factory, worker)),
        )}
      />
      <Facts title="Equipment" rows={assetRows('equipment')} />
      <Facts
        title="Parts"
        rows={plant.parts.map((part) =>
          row(
            'part',
            part.index,
            capitalised(part.plural),
            `${figure(
              unitsIn(
                state,
                plant.bins.filter((bin) => bin.part === part),
              ),
            )} in stock`,
          ),
        )}
      />
      <Facts
        title="Suppliers"
        rows={plant.suppliers.map(({ index, name }) =>
          row('supplier', index, name, `${counted(state.suppliers[index].lotsOrdered, 'lot')} ordered`),
        )}
      />
    </div>
  );
}
