/** The data sheet: what parts cost to buy and to keep. */
import { capitalised, figure } from '../../../../kit/format';
import { purchasesOf } from '../../model/controls';
import { own } from '../../model/format/own';
import type { Offer, Part, Plant } from '../../model/plant';
import { leadTimeOf } from '../textbook/figures';
import { partColumn } from './demand-tables';
import { fine, fineMoney, finePercent, spreadOf, tableOf, unlessZero, withSd, type SheetTable } from './sheet-table';

function partTable({ parts, stations }: Plant): SheetTable[] {
  const opening = ({ id }: Part): number => stations.reduce((total, { spec }) => total + (own(spec.stock, id) ?? 0), 0);
  return tableOf('Parts, for each unit', parts, [
    partColumn,
    ['Sells for', ({ price }) => unlessZero(price, fineMoney)],
    ['Holding cost an hour', ({ holdingCostPerHour }) => fineMoney(holdingCostPerHour)],
    ['Holding cost a day', ({ holdingCostPerHour }) => fineMoney(24 * holdingCostPerHour)],
    ['Closing value', ({ value }) => fineMoney(value)],
    ['Units at the start', (part) => unlessZero(opening(part), fine)],
  ]);
}

function pricesOf({ prices }: Offer): string {
  return prices.map(({ from, price }) => `${fineMoney(price)}${from > 1 ? ` from ${figure(from)}` : ''}`).join('\n');
}

function delayOf({ serviceLevel, delay = 0 }: Offer): string | undefined {
  return serviceLevel < 1 ? `${finePercent(1 - serviceLevel)}, by ${spreadOf(delay)} min` : undefined;
}

function supplierTable(plant: Plant): SheetTable[] {
  const offers = purchasesOf(plant).flatMap(({ offers: all, dock }) => all.map((offer) => ({ ...offer, dock })));
  const notes = [
    'A lot is paid for when it is ordered, and must fit in the room at receiving.',
    offers.some(({ prices }) => prices.length > 1) && 'A price break applies to every unit in the lot.',
    offers.some(({ quality }) => quality < 1) && 'Defective units are paid for, and scrapped on arrival.',
  ];
  const late = offers.some(({ serviceLevel }) => serviceLevel < 1);
  return tableOf(
    'Suppliers',
    offers,
    [
      ['Part', ({ part }) => capitalised(part.plural)],
      ['Supplier', ({ supplier }) => supplier.name],
      ['Price each', pricesOf],
      ['Order cost', ({ orderCost }) => fineMoney(orderCost)],
      [late ? 'Usual lead time (min)' : 'Lead time (min)', ({ leadTime }) => spreadOf(leadTime)],
      ['Lots delayed', delayOf],
      [late ? 'Lead time with delays (h)' : 'Lead time (h)', (offer) => withSd(leadTimeOf(offer), 1 / 60)],
      ['Defective', ({ quality }) => (quality < 1 ? finePercent(1 - quality) : undefined)],
      ['Room', ({ dock }) => figure(dock.capacity)],
    ],
    notes.filter(Boolean).join(' '),
  );
}

function storageTable({ stations }: Plant): SheetTable[] {
  const storages = stations.flatMap(({ name, spec }) => (spec.kind === 'storage' ? { ...spec, name } : []));
  return tableOf('Storage', storages, [
    ['Store', ({ name }) => name],
    ['Most slots', ({ slots }) => figure(slots)],
    ['Units in a slot', ({ unitsPerSlot }) => figure(unitsPerSlot)],
    ['Rent of a slot an hour', ({ slotCostPerHour }) => fineMoney(slotCostPerHour)],
  ]);
}

export function supplyTables(plant: Plant): SheetTable[] {
  return [...partTable(plant), ...supplierTable(plant), ...storageTable(plant)];
}
