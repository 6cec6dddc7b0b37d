import type { Reading } from '../../model/format/fault';
import { levelSchema } from '../../model/format/level-schema';
import { parseJson } from '../../model/format/parse-json';
import { skimLevel } from '../../model/format/read';
import type { Draft } from '../draft/draft';

/** A level of the right shape opens whatever else is wrong with it, since the editor is the place to mend that. */
export function readDraft(text: string): Reading<Draft> {
  const json = parseJson(text);
  if (json.ok && levelSchema.safeParse(json.value).success) {
    return { ok: true, value: structuredClone(json.value) as Draft, warnings: [] };
  }
  return skimLevel(text);
}
