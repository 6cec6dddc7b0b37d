/** A transport between two stations, and whatever must happen at either end for it to be of use. */
import { withValue, type Draft } from '../draft/draft';
import { entryOf, type Made } from './lists';
import {
  inputsWaitingAt,
  newOperation,
  newPurchase,
  newShipping,
  newTransport,
  partsAt,
  partsWaitingAt,
} from './new-activities';
import { newPart } from './new-things';
import { withRooms } from './settle';
import { madeThroughout } from './variants';

function transportOf({ activities }: Draft, from: string, to: string, part?: string): number {
  return activities.findIndex(
    (each) => each.kind === 'transport' && each.from === from && each.to === to && (part ?? each.part) === each.part,
  );
}

/** What is at `from` and does not yet go to `to`, the likeliest first. A workshop's inputs are for its own use. */
export function partsToCarry(draft: Draft, from: string, to: string): string[] {
  const made = draft.activities.flatMap((each) =>
    each.kind === 'operation' && entryOf(draft, 'machines', each.machine)?.station === from ? each.output : [],
  );
  const isWorkshop = entryOf(draft, 'stations', from)?.kind === 'process';
  const parts = new Set([...partsWaitingAt(draft, from), ...partsAt(draft, from)]);
  return [...parts].filter((part) => (!isWorkshop || made.includes(part)) && transportOf(draft, from, to, part) < 0);
}

/** Gives a station something to send. A workshop that makes something already needs new inputs to make more. */
function supplied(draft: Draft, from: string, to: string): Draft {
  const kind = entryOf(draft, 'stations', from)?.kind;
  if (kind === 'receiving') return newPurchase(draft, from).draft;
  const spent = transportOf(draft, from, to) >= 0 && inputsWaitingAt(draft, from).length === 0;
  return kind === 'process' && !spent ? newOperation(draft, from).draft : draft;
}

/** A bay ships what it is sent, and an operation that has no inputs yet uses it. */
function received(draft: Draft, to: string, part: string): Draft {
  if (!partsWaitingAt(draft, to).includes(part)) return draft;
  if (entryOf(draft, 'stations', to)?.kind === 'dispatch') return newShipping(draft, to, part).draft;
  const index = draft.activities.findIndex(
    (each) =>
      each.kind === 'operation' &&
      each.output !== part &&
      Object.keys(each.inputs).length === 0 &&
      entryOf(draft, 'machines', each.machine)?.station === to,
  );
  return index < 0 ? draft : withRooms(draft, withValue(draft, ['activities', index, 'inputs', part], 1));
}

export function connected(before: Draft, from: string, to: string, chosen?: string): Made {
  const ready = chosen !== undefined || partsToCarry(before, from, to).length > 0;
  const draft = ready ? before : supplied(before, from, to);
  const part = chosen ?? partsToCarry(draft, from, to).at(0);
  const index = transportOf(draft, from, to, part);
  if (index >= 0) return { draft, thing: { list: 'activities', index } };
  // An empty store sends what it is likeliest to be given.
  const carried = part ?? draft.parts.at(-1)?.id;
  if (carried === undefined) return connected(newPart(draft).draft, from, to);
  const made = newTransport(draft, carried, from, to);
  return { ...made, draft: received(made.draft, to, carried) };
}

/** If there is nothing more to carry between them, it gives the transport that is there already. */
export function connect(draft: Draft, from: string, to: string, part?: string): Made {
  return madeThroughout(draft, (each) => connected(each, from, to, part));
}
