/** What the level format itself says of a field, so that no form repeats its defaults or its limits. */
import * as z from 'zod/mini';
import { levelSchema } from '../../model/format/level-schema';
import { valueAt, type Draft, type Path } from '../draft/draft';

type Schema = z.core.$ZodTypes;

function stepInto(schema: Schema, data: unknown, step: string | number): Schema {
  const { def } = schema._zod;
  if (def.type === 'optional' || def.type === 'prefault') return stepInto(def.innerType as Schema, data, step);
  if (def.type === 'object') return def.shape[step] as Schema;
  if (def.type === 'array') return def.element as Schema;
  if (def.type === 'tuple') return def.items[Number(step)] as Schema;
  if (def.type === 'record') return def.valueType as Schema;
  if (def.type !== 'union') throw new Error(`The level format has nothing called "${step}" there.`);
  const options = def.options as Schema[];
  const fits = (option: Schema): boolean =>
    z.safeParse(stepInto(option, data, 'kind'), valueAt(data, ['kind'])).success;
  return stepInto(options.find(fits) ?? options[0], data, step);
}

function schemaAt(draft: Draft, path: Path): Schema {
  return path.reduce<Schema>(
    (schema, step, depth) => stepInto(schema, valueAt(draft, path.slice(0, depth)), step),
    levelSchema as unknown as Schema,
  );
}

export function mayBeLeftOut(draft: Draft, path: Path): boolean {
  return ['optional', 'prefault'].includes(schemaAt(draft, path)._zod.def.type);
}

/** What the game takes a field to be when it is left out. */
export function defaultAt(draft: Draft, path: Path): unknown {
  const { def } = schemaAt(draft, path)._zod;
  return def.type === 'prefault' ? def.defaultValue : undefined;
}

/** Why the format would refuse the value. It completes a sentence that begins with the value. */
export function refusalAt(draft: Draft, path: Path, value: unknown): string | undefined {
  return z.safeParse(schemaAt(draft, path), value).error?.issues[0].message;
}

/** The most entries that a list may have. */
export function longestAt(draft: Draft, path: Path): number {
  const { def } = schemaAt(draft, path)._zod;
  const checks = (def.type === 'optional' ? def.innerType._zod.def : def).checks ?? [];
  const limit = checks
    .map((check) => (check as z.core.$ZodChecks)._zod.def)
    .find(({ check }) => check === 'max_length');
  return limit?.check === 'max_length' ? limit.maximum : Infinity;
}
