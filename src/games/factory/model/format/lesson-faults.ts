/** What a lesson must say about its plant. */
import { quoted, type Fault } from '../../../../kit/reading/fault';
import { controlIds, isOpen } from '../controls';
import { LEVER_IDS, leversOf, type Lever } from '../levers';
import type { Plant } from '../plant';
import { estimateFaults } from './estimate-faults';
import { unknownId } from './fault';

function* rangeFaults(place: string, lever: Lever | undefined, least?: number, most?: number): Generator<Fault> {
  if (least === undefined && most === undefined) return;
  if (!lever) {
    yield {
      place,
      message: 'gives a range to a control that is not a number. Remove "least" and "most".',
      plain: 'a step of the guide gives a range to a control that is not a number. Take out the range.',
    };
    return;
  }
  const [low, high] = [Math.max(least ?? 0, lever.least), Math.min(most ?? Infinity, lever.most)];
  const message = `leaves no value to choose. Give a range that meets ${lever.least} to ${lever.most}, the least first.`;
  if (low > high) yield { place, message, plain: `a step of the guide ${message}` };
}

/** For an id that is spelt right, but names a control that its machine or equipment lacks. */
export function whyNoSuchControl({ assetTypes }: Plant, id: string): string | undefined {
  const type = assetTypes.find((one) => LEVER_IDS.interval(one) === id);
  return type && `${quoted(type.id)} has no "maintenance", so it has no service interval. Give it one in the level.`;
}

export function* lessonFaults(plant: Plant): Generator<Fault> {
  const { level } = plant;
  if (!level.lesson) return;
  const { controls = [], focus = [], guide = [] } = level.lesson;
  const known = new Set(controlIds(plant));
  const levers = new Map(leversOf(plant).map((lever) => [lever.id, lever]));

  function* openFaults(place: string, id: string, among: Set<string>): Generator<Fault> {
    const lack = among.has(id) ? undefined : whyNoSuchControl(plant, id);
    if (lack !== undefined)
      yield {
        place,
        message: lack,
        plain: 'it names the service interval of something that cannot be serviced. Take that out.',
      };
    else if (!among.has(id))
      yield {
        ...unknownId(place, among === known ? 'control' : 'numeric control', id, among),
        plain: 'it names a control that this level does not have. Take that out, or choose another.',
      };
    else if (!isOpen(level, id))
      yield {
        place,
        message: `${quoted(id)} is fixed in this level. Add it to lesson.controls.`,
        plain: `it is about “${levers.get(id)?.name ?? id}”, which the player may not change. Open that control.`,
      };
  }

  for (const [index, id] of controls.entries()) yield* openFaults(`controls[${index}]`, id, known);
  for (const [index, id] of focus.entries()) yield* openFaults(`focus[${index}]`, id, new Set(levers.keys()));
  for (const [index, { control, least, most }] of guide.entries()) {
    yield* openFaults(`guide[${index}].control`, control, known);
    if (known.has(control)) yield* rangeFaults(`guide[${index}]`, levers.get(control), least, most);
  }
  yield* estimateFaults(plant);
}
