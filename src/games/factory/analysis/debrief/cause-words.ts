import { assetTypeOf, binFilledBy } from '../flows';
import type { Cause } from './causes';

/** Completes "The order was waiting for …". */
export function describeCause({ kind, activity }: Cause): string {
  const asset = assetTypeOf(activity)?.name.toLowerCase();
  const bin = binFilledBy(activity);
  const name = `“${activity.name}”`;
  switch (kind) {
    case 'asset':
      return `the ${asset} to get through its work`;
    case 'breakdown':
      return `a broken ${asset} to be repaired`;
    case 'service':
      return `the ${asset} to come back from a service`;
    case 'workers':
      return activity.kind === 'transport' ? 'a worker free to move goods' : 'a worker free to run a machine';
    case 'under-way':
      return activity.kind === 'transport'
        ? `${bin?.part.plural} on their way to ${bin?.station.name}`
        : `${bin?.part.plural} still being made`;
    case 'lead-time':
      return `${bin?.part.plural} that were on order and not yet due`;
    case 'late-supplier':
      return `${bin?.part.plural} that the supplier brought late`;
    case 'cash':
      return `the cash to buy ${bin?.part.plural}`;
    case 'cap':
      return `the cap on ${name} to let more through`;
    case 'no-room':
      return `room for ${bin?.part.plural} in ${bin?.station.name}`;
    case 'part-load':
      return `enough stock to start ${name}: there was some, but too little`;
    case 'no-source':
      return `parts for ${name}, with none left and none on the way`;
    case 'off':
      return `${name}, which was switched off`;
    case 'no-asset':
      return `${name}, for which you had no ${asset}`;
    case 'no-worker':
      return `${name}, which nobody was there to do`;
    default:
      return 'a free loading bay';
  }
}
