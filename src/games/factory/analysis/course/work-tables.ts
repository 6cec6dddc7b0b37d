/** The data sheet: how long work takes, and what does it. */
import { capitalised, figure, listed } from '../../../../kit/format';
import { isOpen } from '../../model/controls';
import type { Dist } from '../../model/dist';
import { meanOf, survival } from '../../model/dist-shape';
import { LEVER_IDS } from '../../model/levers';
import type { Operation, Plant, Transport } from '../../model/plant';
import { roundTrip } from '../estimates';
import { recipe } from '../explain';
import {
  MOST_ROWS,
  fine,
  fineMoney,
  finePercent,
  spreadOf,
  tableOf,
  unlessZero,
  type Column,
  type SheetTable,
} from './sheet-table';

const nameColumn = <Thing extends { name: string }>(heading: string): Column<Thing> => [heading, ({ name }) => name];

function roomAt({ inputs, output }: Operation): string {
  const room = inputs.map(({ bin }) => figure(bin.capacity)).join(' + ');
  return `${room && `${room} in, `}${figure(output.capacity)} out`;
}

function operationTable({ activities }: Plant): SheetTable[] {
  const operations = activities.filter((activity) => activity.kind === 'operation');
  return tableOf(
    'Operations',
    operations,
    [
      nameColumn('Operation'),
      ['Machine', ({ machine }) => machine.name],
      ['One cycle', recipe],
      ['Cycle time (min)', ({ time }) => spreadOf(time)],
      ['Setup time (min)', ({ setup }) => unlessZero(setup, spreadOf)],
      [
        'Starts when its stock falls to',
        ({ reorderPoint }) => (reorderPoint === undefined ? undefined : figure(reorderPoint)),
      ],
      ['Room', (operation) => (Number.isFinite(operation.output.capacity) ? roomAt(operation) : undefined)],
    ],
    'A batch takes its setup, if any, and then its cycles. It needs a machine and a worker throughout.',
  );
}

function tripTable(plant: Plant): SheetTable[] {
  const { activities, routes } = plant;
  const transports = activities.filter((activity) => activity.kind === 'transport');
  const tiles = ({ source, destination }: Transport): number =>
    routes.distance(source.station.door, destination.station.door);
  return tableOf(
    'Trips',
    transports,
    [
      nameColumn('Trip'),
      ['By', ({ equipment }) => equipment.name],
      ['Largest load', ({ equipment }) => figure(equipment.spec.load)],
      ['Tiles', (trip) => figure(tiles(trip))],
      ['One way (min)', (trip) => fine(roundTrip(plant, trip, 0).minutes / 2)],
      ['There and back (min)', (trip) => fine(roundTrip(plant, trip, 0).minutes)],
      [
        'Extra for each unit (min)',
        (trip) => fine(roundTrip(plant, trip, 1).minutes - roundTrip(plant, trip, 0).minutes),
      ],
      [
        'Room at the end',
        ({ destination: { capacity } }) => (Number.isFinite(capacity) ? figure(capacity) : undefined),
      ],
      ['Card is freed after', ({ capUntil }) => capUntil?.name],
    ],
    'The extra time is for loading and unloading. A worker who is elsewhere must first walk to the equipment.',
  );
}

function loadingTable({ activities }: Plant): SheetTable[] {
  const shippings = activities.filter((activity) => activity.kind === 'shipping');
  return tableOf('Loading the trucks', shippings, [
    ['Product', ({ source }) => capitalised(source.part.plural)],
    ['Time for an order (min)', ({ time }) => spreadOf(time)],
    ['Bays', ({ bays }) => figure(bays)],
  ]);
}

function assetTable({ assetTypes }: Plant): SheetTable[] {
  return tableOf('Machines and equipment', assetTypes, [
    nameColumn('Name'),
    ['Most', ({ spec }) => figure(spec.limit)],
    ['Price', ({ spec }) => fineMoney(spec.price)],
    ['Cost of a working hour', ({ spec }) => fineMoney(spec.costPerHour)],
    ['Value lost at once', ({ spec }) => finePercent(spec.depreciation)],
    ['And each working hour', ({ spec }) => unlessZero(spec.depreciationPerHour, finePercent)],
    ['Tiles a minute', (type) => (type.kind === 'equipment' ? fine(type.spec.speed) : undefined)],
  ]);
}

function upkeepTable({ assetTypes }: Plant): SheetTable[] {
  const wearing = assetTypes.filter(({ spec }) => spec.failures ?? spec.maintenance);
  return tableOf(
    'Breakdowns and services',
    wearing,
    [
      nameColumn('Name'),
      ['Uptime (working min)', ({ spec }) => spec.failures && spreadOf(spec.failures.uptime)],
      ['Repair (min)', ({ spec }) => spec.failures && spreadOf(spec.failures.repair)],
      ['Service (min)', ({ spec }) => spec.maintenance && spreadOf(spec.maintenance.time)],
      ['Cost of a service', ({ spec }) => spec.maintenance && fineMoney(spec.maintenance.cost)],
    ],
    'Only working minutes wear a machine. A repair or a service makes it as good as new.',
  );
}

/** The wear table runs a little past the mean uptime, in about this many round steps. */
const WEAR_STEPS = 10;
const SLICES = 200;

/** The mean of the lesser of a draw and `limit`, which is the area under the survival curve. */
function meanUpTo(dist: Dist, limit: number): number {
  const slice = limit / SLICES;
  let area = 0;
  for (let done = 0; done < SLICES; done++) area += survival(dist, (done + 0.5) * slice) * slice;
  return area;
}

/** An uptime's mean and spread are not enough to find a service interval from; its whole curve is. */
function wearTable(names: string[], uptime: Dist): SheetTable[] {
  const rough = meanOf(uptime) / WEAR_STEPS;
  const scale = 10 ** Math.floor(Math.log10(rough));
  const step = scale * Math.ceil(rough / scale);
  const intervals = Array.from({ length: WEAR_STEPS }, (_, index) => (index + 1) * step);
  const rows: Column<number>[] = [
    ['Chance that it breaks first', (minutes) => finePercent(Number((1 - survival(uptime, minutes)).toFixed(3)))],
    ['Mean minutes worked between stops', (minutes) => fine(Number(meanUpTo(uptime, minutes).toPrecision(3)))],
  ];
  return tableOf(`Wear: ${listed(names)}`, rows, [
    ['If serviced every (working min)', ([heading]) => heading],
    ...intervals.map((minutes): Column<Column<number>> => [fine(minutes), ([, cell]) => cell(minutes)]),
  ]);
}

/** One for each pattern of wear among the things whose servicing the player decides. */
function wearTables({ level, assetTypes }: Plant): SheetTable[] {
  const patterns = new Map<string, { names: string[]; uptime: Dist }>();
  for (const type of assetTypes) {
    const { failures, maintenance } = type.spec;
    if (!failures || !maintenance || !isOpen(level, LEVER_IDS.interval(type))) continue;
    const key = JSON.stringify(failures.uptime);
    patterns.set(key, { names: [...(patterns.get(key)?.names ?? []), type.name], uptime: failures.uptime });
  }
  return [...patterns.values()].slice(0, MOST_ROWS).flatMap(({ names, uptime }) => wearTable(names, uptime));
}

export function workTables(plant: Plant): SheetTable[] {
  return [operationTable, tripTable, loadingTable, assetTable, upkeepTable, wearTables].flatMap((table) =>
    table(plant),
  );
}
