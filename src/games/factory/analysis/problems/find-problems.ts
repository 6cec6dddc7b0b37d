/** All that can be known to be wrong with a level at once, for the editor and for `shopfloor check`. */
import { describeFault, firstFaults, within, type Fault } from '../../../../kit/reading/fault';
import { readShape } from '../../../../kit/reading/shape-faults';
import { lessonFaults } from '../../model/format/lesson-faults';
import { levelFaults } from '../../model/format/level-faults';
import { levelSchema, type Level } from '../../model/format/level-schema';
import { levelWarnings } from '../../model/format/level-warnings';
import { patched } from '../../model/format/patch';
import { planFaults } from '../../model/format/plan-faults';
import { unasked } from '../course/estimates';
import { nextSteps } from './next-steps';
import { overloads } from './overload';
import { pathTo } from './places';
import { nextStep, type Finding, type Path, type Problem } from './problem';
import { setupProblems, tightBuckets } from './setup';
import { withStandIns, type Patched } from './stand-ins';
import { supplyProblems } from './supply';
import { inPlainWords } from './wording';
import { workingPartOf } from './working-part';

/** Past this many of one kind, more would only bury the first, and take time. */
const MOST_PROBLEMS = 100;
const OTHER_STAND_IN = 100;

const first = <T extends Fault>(faults: Iterable<T>): T[] => firstFaults(faults, MOST_PROBLEMS);

/** A floor that ships nothing yet has no orders, and that is no mistake. */
function kindly({ activities, orders }: Level, fault: Fault): Finding {
  if (fault.place !== 'orders' || orders.length > 0) return fault;
  const how = activities.some(({ kind }) => kind === 'shipping')
    ? ''
    : ' They come with a connection to a dispatch bay.';
  return nextStep('orders', `Add customers’ orders: the level ends when the last is filled.${how}`);
}

interface Findings {
  faults: Finding[];
  warnings: Finding[];
}

function findingsOn(level: Level, sound: boolean): Findings {
  const { plant, whole, placeInLevel } = workingPartOf(level);
  const faults = [
    ...first(levelFaults(level)).map((fault) => kindly(level, fault)),
    ...within('defaultPlan', first(planFaults(plant, plant.level.defaultPlan))),
    ...within('lesson', whole ? first(lessonFaults(plant)) : []),
  ];
  const onPlant: Finding[] = [
    ...supplyProblems(plant, whole),
    ...first(levelWarnings(plant)).filter(({ place }) => whole || !/^orders.*part$/.test(place)),
    ...tightBuckets(plant),
    ...overloads(plant),
    ...setupProblems(plant),
  ];
  const warnings = [
    ...nextSteps(level),
    ...onPlant.map((one) => ({ ...one, place: placeInLevel(one.place) })),
    ...(sound && faults.length === 0 && level.lesson?.estimates ? unasked(level) : []),
  ];
  return { faults, warnings: first(warnings) };
}

/** Only what is also found with other stand-ins, and so owes nothing to them. */
function despiteStandIns(data: unknown, { level }: Patched): Findings {
  const { faults, warnings } = findingsOn(level, false);
  const other = findingsOn(withStandIns(data, OTHER_STAND_IN)?.level ?? level, false);
  const again = new Set([...other.faults, ...other.warnings].map(describeFault));
  const holds = (one: Finding): boolean => again.has(describeFault(one));
  return { faults: faults.filter(holds), warnings: warnings.filter(holds) };
}

function problemsIn(data: unknown, mended: Patched | undefined): Problem[] {
  const shape = mended?.paths.length === 0 ? undefined : readShape(levelSchema, data);
  const misshapen = shape?.ok === false ? shape.faults : [];
  function problem(severity: Problem['severity'], one: Finding): Problem {
    const { place, shownAt = place, todo } = one;
    const path = pathTo(data, shownAt);
    const message = mended ? inPlainWords(mended.level, path, one) : `${place} ${one.message}`.trim();
    return { path, place, message, severity, ...(todo && { todo }) };
  }
  const { faults = [], warnings = [] } = mended
    ? shape
      ? despiteStandIns(data, mended)
      : findingsOn(mended.level, true)
    : {};
  const isStandIn = (path: Path): boolean =>
    !!mended?.paths.some((other) => other.every((step, depth) => step === path[depth]));
  const later = [...warnings.map((one) => problem('warning', one)), ...faults.map((one) => problem('fault', one))];
  return [...misshapen.map((one) => problem('fault', one)), ...later.filter(({ path }) => !isStandIn(path))];
}

/** What the level itself has is not said again of each variant. */
function variantProblems(level: Level, inLevel: Problem[]): Problem[] {
  const keyOf = ({ severity, path }: Problem): string => JSON.stringify([severity, path]);
  const known = new Set(inLevel.map(keyOf));
  return (level.variants ?? []).flatMap((changes, index) => {
    const data = patched(level, changes);
    const found: Omit<Problem, 'path'>[] = data.ok
      ? problemsIn(data.value, withStandIns(data.value)).filter((one) => !known.has(keyOf(one)))
      : data.faults.map(({ place }) => ({
          place,
          severity: 'fault',
          message: `Its change to “${place}” does not fit the level, or overlaps another. Take that change out.`,
        }));
    if (level.stars && !Object.keys(changes).some((place) => place.startsWith('stars'))) {
      const message = 'Its stars are the level’s, which were set for other figures. Balance suggests its own.';
      found.push({ place: 'stars', severity: 'warning', message });
    }
    return found.map(({ place, message, severity }) => ({
      path: ['variants', index],
      place: `variant ${index + 1}, ${place}`,
      message: `Variant ${index + 1}. ${message}`,
      severity,
    }));
  });
}

/** Takes any data at all. Mistakes that stop the level come first, then the other mistakes, then what to build next. */
export function findProblems(data: unknown): Problem[] {
  const mended = withStandIns(data);
  const inLevel = problemsIn(data, mended);
  const problems = [...inLevel, ...(mended ? variantProblems(mended.level, inLevel) : [])];
  const rank = ({ todo, severity }: Problem): number => (todo ? 2 : Number(severity === 'warning'));
  const distinct = new Map(problems.map((one) => [`${one.place} ${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b));
}
