import type { JSX } from 'preact';
import { figure } from '../../../../kit/format';
import { littleOf, type Little } from '../../analysis/debrief/little';
import type { RunRecord } from '../../analysis/debrief/record';
import { Explained } from '../terms/explained';

/** Of the work in process. A smaller gap is lost in the rounding of the figures shown. */
const NEGLIGIBLE = 0.005;

const THREE_FIGURES = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const rounded = (value: number): string => (value >= 100 ? figure(Math.round(value)) : THREE_FIGURES.format(value));

function explainGap({ wip, wipOfUnfinished, unitsInside, unexplained }: Little): string {
  const unfinished = `The ${rounded(unitsInside)} still inside at the end added ${rounded(wipOfUnfinished)} to the measured average, but never left, so they are in neither throughput nor flow time.`;
  if (Math.abs(unexplained) < NEGLIGIBLE * wip) {
    return wipOfUnfinished < NEGLIGIBLE * wip
      ? 'The two agree, as the law says they must.'
      : `${unfinished} That is the whole gap.`;
  }
  return `${unfinished} A gap of ${rounded(Math.abs(unexplained))} remains: this plant makes one part by recipes that use different amounts of material, so units in and units out do not match.`;
}

function explainUnits({ material: { part, yardstick, scale } }: RunRecord): string {
  const where = 'Work in process is everything past the receiving dock and not yet shipped';
  if (part === yardstick) return `${where}, counted by the ${part.plural} in it.`;
  if (scale === 1) return `${where}, followed by its ${part.plural}: one to each ${yardstick.name}.`;
  const rate =
    scale < 1
      ? `1 ${part.name} counts as ${rounded(1 / scale)} ${yardstick.plural}`
      : `${rounded(scale)} ${part.plural} count as 1 ${yardstick.name}`;
  return `${where}. Yields and assembly change the count of units, so it follows one material: ${rate}.`;
}

function Term({ name, value, unit }: { name: string; value: number; unit: string }): JSX.Element {
  return (
    <span class="little-term">
      <Explained text={name} /> <b>{rounded(value)}</b> <small>{unit}</small>
    </span>
  );
}

export function LittlesLaw({ record }: { record: RunRecord }): JSX.Element {
  const little = littleOf(record);
  if (!little) return <p>Nothing was finished, so there is no throughput or flow time to check the law with.</p>;
  const { wip, throughput, flowTime } = little;
  const { plural } = record.material.yardstick;
  return (
    <>
      <p class="little">
        <Term name="Throughput" value={throughput} unit={`${plural} an hour`} /> ×{' '}
        <Term name="Flow time" value={flowTime} unit="hours" /> ={' '}
        <Term name="The law gives" value={throughput * flowTime} unit={plural} /> <small>against</small>{' '}
        <Term name="Work in process" value={wip} unit="measured average" />
      </p>
      <p>{explainGap(little)}</p>
      <p class="aside">{explainUnits(record)}</p>
    </>
  );
}
