/** Faults that only a factory's files can have. */
import { quoted, type Fault } from '../../../../kit/reading/fault';
import { suggestion } from '../../../../kit/reading/nearest-name';
import { spelt } from './names';

export function inVariant(number: number, faults: Fault[]): Fault[] {
  return faults.map(({ place, message }) => ({ place: `variant ${number}${place && `, ${place}`}`, message }));
}

/** The fault of naming a `what` (a part, a station) that is not among `known`. */
export function unknownId(place: string, what: string, id: string, known: Iterable<string>): Fault {
  return {
    place,
    message: `there is no ${what} with the id ${quoted(id)}. ${suggestion(id, [...known])}`,
    plain: `there is no ${what} called “${spelt(id.slice(0, 60))}”. Choose another, or add it.`,
  };
}
