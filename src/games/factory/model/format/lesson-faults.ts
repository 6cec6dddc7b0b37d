/** What a lesson must say about its plant. */
import { controlIds, isOpen } from '../controls';
import { leversOf } from '../levers';
import type { Plant } from '../plant';
import { quoted, unknownId, type Fault } from './fault';

export function* lessonFaults(plant: Plant): Generator<Fault> {
  const { level } = plant;
  if (!level.lesson) return;
  const { controls = [], focus = [], guide = [] } = level.lesson;
  const known = new Set(controlIds(plant));
  const levers = new Set(leversOf(plant).map(({ id }) => id));

  function* openFaults(place: string, id: string, among: Set<string>): Generator<Fault> {
    if (!among.has(id)) yield unknownId(place, among === known ? 'control' : 'numeric control', id, among);
    else if (!isOpen(level, id))
      yield { place, message: `${quoted(id)} is fixed in this level. Add it to lesson.controls.` };
  }

  for (const [index, id] of controls.entries()) yield* openFaults(`controls[${index}]`, id, known);
  for (const [index, id] of focus.entries()) yield* openFaults(`focus[${index}]`, id, levers);
  for (const [index, { control }] of guide.entries()) yield* openFaults(`guide[${index}].control`, control, known);
}
