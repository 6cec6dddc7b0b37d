/** Turns the schema's complaints into faults that say what would mend them. */
import * as z from 'zod/mini';
import { listed } from '../format';
import { firstFaults, quoted, type Fault, type Reading } from './fault';
import { nearestName, suggestion } from './nearest-name';

const KINDS: Record<string, string> = {
  number: 'a number',
  string: 'a text in double quotes',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

function placeOf(path: PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step).slice(0, 60)}`));
  return steps.join('').replace(/^\./, '');
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function wrongChoice(given: unknown, choices: readonly unknown[]): string {
  const options = listed(
    choices.map((choice) => JSON.stringify(choice)),
    'or',
  );
  if (given === undefined) return `is missing. Add it, as ${options}.`;
  const names = choices.filter((choice) => typeof choice === 'string');
  const guess = typeof given === 'string' ? suggestion(given, names) : '';
  return `cannot be ${shown(given)}. ${guess.endsWith('?') ? `${guess} ` : ''}Use ${options}.`;
}

function choicesOfKind(union: z.core.$ZodDiscriminatedUnion): unknown[] {
  const { propValues, def } = union._zod;
  return [...propValues[def.discriminator]];
}

/** For the issues to which the schema gives no message of its own. */
function explain(issue: z.core.$ZodRawIssue): string {
  const { input, inst } = issue;
  if (issue.code === 'invalid_type') {
    const kind = KINDS[issue.expected] ?? 'a value';
    return input === undefined ? `is missing. Add it, as ${kind}.` : `is ${shown(input)}. Make it ${kind}.`;
  }
  if (issue.code === 'invalid_value') return wrongChoice(input, issue.values);
  if (issue.code === 'unrecognized_keys' && inst instanceof z.core.$ZodObject) {
    // `faultsOf` splits this into the known names again; an issue has no other way to carry them.
    return Object.keys(inst._zod.def.shape).join(' ');
  }
  if (inst instanceof z.core.$ZodDiscriminatedUnion) {
    const kind: unknown = typeof input === 'object' && input !== null && 'kind' in input ? input.kind : undefined;
    return wrongChoice(kind, choicesOfKind(inst));
  }
  if (inst instanceof z.core.$ZodTuple)
    return `has the wrong length. Give exactly ${inst._zod.def.items.length} numbers.`;
  return 'is not valid here. Compare it with the level format.';
}

function* faultsOf(issues: z.core.$ZodIssue[]): Generator<Fault> {
  // A misspelt field is also a missing one. The misspelling says more, so it goes first and stands for both.
  const meant = new Set<string>();
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    for (const key of issue.keys) {
      const known = issue.message.split(' ');
      meant.add(placeOf([...issue.path, nearestName(key, known) ?? '']));
      const message = `unknown field ${quoted(key)}. ${suggestion(key, known)}`;
      yield { place: placeOf([...issue.path, key]), message };
    }
  }
  for (const { code, path, message } of issues) {
    const place = placeOf(path);
    if (code === 'unrecognized_keys' || (meant.has(place) && message.startsWith('is missing'))) continue;
    yield { place, message: place === '' ? `The file ${message}` : message };
  }
}

export function readShape<T>(schema: z.ZodMiniType<T>, data: unknown): Reading<T> {
  const result = schema.safeParse(data, { error: explain });
  if (result.success) return { ok: true, value: result.data, warnings: [] };
  return { ok: false, faults: firstFaults(faultsOf(result.error.issues)) };
}
