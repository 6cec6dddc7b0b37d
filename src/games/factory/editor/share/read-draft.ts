import type * as z from 'zod/mini';
import type { Reading } from '../../../../kit/reading/fault';
import { parseJson } from '../../../../kit/reading/parse-json';
import { levelSchema } from '../../model/format/level-schema';
import { skimLevel } from '../../model/format/read';
import type { Draft } from '../draft/draft';

/** A value that a form can mend. The floor's measures and the lists' lengths bound the editor's own work, so must hold. */
function isMendable({ code, path }: z.core.$ZodIssue): boolean {
  const bounds =
    ['floor', 'format'].includes(String(path[0])) ||
    (path.length === 1 && ['stations', 'activities', 'variants'].includes(String(path[0]))) ||
    ['at', 'size', 'door'].includes(String(path[2]));
  return !bounds && ['custom', 'too_small', 'too_big', 'invalid_format'].includes(code);
}

/** An unfinished level opens, faults and all, since the editor is the place to mend it. */
export function readDraft(text: string): Reading<Draft> {
  const json = parseJson(text);
  if (!json.ok || !(levelSchema.safeParse(json.value).error?.issues ?? []).every(isMendable)) return skimLevel(text);
  return { ok: true, value: structuredClone(json.value) as Draft, warnings: [] };
}
