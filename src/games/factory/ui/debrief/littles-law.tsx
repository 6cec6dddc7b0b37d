import type { JSX } from 'preact';
import { figure } from '../../../../kit/format';
import { littleOf, type Little } from '../../analysis/debrief/little';
import type { Material } from '../../analysis/debrief/material';
import type { RunRecord } from '../../analysis/debrief/record';
import { HOUR } from '../../model/time';
import { Explained } from '../terms/explained';

/** Of the work in process. A smaller gap is lost in the rounding of the figures shown. */
const NEGLIGIBLE = 0.005;

const THREE_FIGURES = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const rounded = (value: number): string => (value >= 100 ? figure(Math.round(value)) : THREE_FIGURES.format(value));

/** The factors get a figure more, so that multiplying them as shown gives the result as shown. */
const FOUR_FIGURES = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });

/** Whether the units still inside at the end are enough to show in three figures. */
const endShows = ({ wip, wipOfUnfinished }: Little): boolean => wipOfUnfinished >= (NEGLIGIBLE / 2) * wip;

function explainSum(little: Little, runHours: number): string {
  const { wip, wipOfUnfinished, unitsInside, unexplained } = little;
  const verdict =
    Math.abs(unexplained) < NEGLIGIBLE * wip
      ? 'The two agree, though each was measured on its own.'
      : `A gap of ${rounded(Math.abs(unexplained))} remains: this plant makes one part by recipes that use different amounts of material, so units in and units out do not match.`;
  if (!endShows(little)) return verdict;
  const [units, inside, run] = [unitsInside, (wipOfUnfinished * runHours) / unitsInside, runHours].map(rounded);
  return `${verdict} Throughput and flow time count only what left. The run ended with ${units} still inside, after ${inside} hours there on average. Spread over the run’s ${run} hours, they add ${units} × ${inside} ÷ ${run} = ${rounded(wipOfUnfinished)}.`;
}

function explainUnits({ release, part, yardstick, scale }: Material): string {
  if (release?.capUntil) {
    return `Only the line that the cards control is measured: from when “${release.name}” delivers a unit until “${release.capUntil.name}” is done with it. A card is taken a little earlier, so the work in process stays just under the cards in use.`;
  }
  const where = 'Work in process is everything past the receiving dock and not yet shipped.';
  if (part === yardstick) return `${where} It is counted by the ${part.plural} in it, worked on or not.`;
  const rate =
    scale <= 1
      ? `1 ${part.name} counts as ${rounded(1 / scale)} ${scale === 1 ? yardstick.name : yardstick.plural}`
      : `${rounded(scale)} ${part.plural} count as 1 ${yardstick.name}`;
  return `${where} All of it is counted in ${yardstick.plural}, even raw material that is still waiting at a machine: ${rate}.`;
}

function Term({ name, value, unit }: { name: string; value: string; unit: string }): JSX.Element {
  return (
    <span class="little-term">
      <Explained text={name} /> <b>{value}</b> <small>{unit}</small>
    </span>
  );
}

export function LittlesLaw({ record }: { record: RunRecord }): JSX.Element {
  const little = littleOf(record);
  if (!little) return <p>Nothing was finished, so there is no throughput or flow time to check the law with.</p>;
  const { wip, throughput, flowTime, wipOfUnfinished } = little;
  const { material, factory } = record;
  const units = material.release ? 'units' : material.yardstick.plural;
  return (
    <>
      <p class="little">
        <span class="little-side">
          <Term name="Throughput" value={FOUR_FIGURES.format(throughput)} unit={`${units} an hour`} /> ×{' '}
          <Term name="Flow time" value={FOUR_FIGURES.format(flowTime)} unit="hours" />
          {endShows(little) && (
            <>
              {' '}
              + <Term name="Inside at the end" value={rounded(wipOfUnfinished)} unit="averaged over the run" />
            </>
          )}
        </span>{' '}
        <span class="little-side little-result">
          = <Term name="The law gives" value={rounded(throughput * flowTime + wipOfUnfinished)} unit={units} />{' '}
          <small>against</small> <Term name="Work in process" value={rounded(wip)} unit="measured average" />
        </span>
      </p>
      <p>{explainSum(little, factory.state.now / HOUR)}</p>
      <p class="aside">{explainUnits(material)}</p>
    </>
  );
}
