/** A fault as an author reads it: the thing by its name, and no word of the file's syntax. */
import { capitalised } from '../../../../kit/format';
import type { Level } from '../../model/format/level-schema';
import { partsCalled, spelt, titleOf, type Nameable } from '../../model/format/names';
import type { Finding, Path } from './problem';

const NAMED_LISTS = ['parts', 'stations', 'machines', 'equipment', 'suppliers', 'activities'] as const;
const SECTIONS = new Map<unknown, string>([
  ['floor', 'The floor'],
  ['workers', 'Workers'],
  ['defaultPlan', 'Default setup'],
  ['lesson', 'The lesson'],
  ['variants', 'Variants'],
]);
const FIELD_WORDS = new Map([
  ['at', 'position'],
  ['dueIn', 'due time'],
  ['every', 'time between orders'],
  ['horizon', 'closing time'],
  ['id', 'name'],
  ['maxFailedOrders', 'number of orders that may be lost'],
  ['of', 'subject'],
  ['stock', 'opening stock'],
  ['value', 'closing value'],
]);
/** Fields whose keys are ids. */
const BY_PART = new Set<unknown>(['capacity', 'stock', 'inputs']);

/** What the thing at a path is called, and how many steps of the path lead to it. */
function thingAt(level: Level, [first, second, third]: Path): [name: string, depth: number] {
  if (typeof second === 'number') {
    const list = NAMED_LISTS.find((name) => name === first);
    const thing: Nameable | undefined = list && level[list].at(second);
    if (thing) return [capitalised(titleOf(thing)), 2];
    if (first === 'orders') return [`Orders for ${partsCalled(level, level.orders.at(second)?.part ?? '')}`, 2];
  }
  if (second === 'walls' && typeof third === 'number') return [`Wall ${third + 1}`, 3];
  if (first === 'floor' && second === 'entrance') return ['The entrance', 2];
  const section = SECTIONS.get(first);
  return section === undefined ? ['The level', 0] : [section, 1];
}

function wordsFor(field: string): string {
  return FIELD_WORDS.get(field) ?? spelt(field).replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** Such as "the capacity for rods", "the batch of “Cut rods”" or "estimate 2". */
function fieldAt(level: Level, steps: Path): string {
  const fields = steps.filter((step) => typeof step === 'string');
  const [last, parent] = [fields.at(-1), fields.at(-2)];
  if (last === undefined) return 'it';
  if (parent !== undefined && BY_PART.has(parent)) return `the ${wordsFor(parent)} for ${partsCalled(level, last)}`;
  if (steps[0] === 'estimates' && typeof steps[1] === 'number') {
    return `${last === 'estimates' ? '' : `the ${wordsFor(last)} of `}estimate ${steps[1] + 1}`;
  }
  const activity = steps[0] === 'activities' && level.activities.find(({ id }) => id === parent);
  if (activity) return `the ${wordsFor(last)} of “${titleOf(activity)}”`;
  const asset = steps.length === 2 && [...level.machines, ...level.equipment].find(({ id }) => id === last);
  return asset ? `the figure for ${titleOf(asset)}` : `the ${wordsFor(last)}`;
}

/** Remedies that tell how to write a file, and what to say in their place. */
const SYNTAX: [RegExp, string][] = [
  [/Add it, as (a|the id) .*/, 'Fill it in.'],
  [/Give it an id.*/, 'Fill it in.'],
  [/Write it as .*/, 'Put the smallest first.'],
  [/ (in|as) \{.*/, '.'],
  [/"capUntil"/g, 'line of kanban cards'],
  [/"([^"]*)"/g, '“$1”'],
];

export function inPlainWords(level: Level, path: Path, { message, plain, whole }: Finding): string {
  if (whole) return message;
  const [thing, depth] = thingAt(level, path);
  const said = SYNTAX.reduce((text, [syntax, words]) => text.replace(syntax, words), message);
  const joint = /^(is|has|must|cannot|needs|goes) /.test(said) ? ' ' : ': ';
  return `${thing}: ${plain ?? `${fieldAt(level, path.slice(depth))}${joint}${said}`}`;
}
