import type { Edition } from '../../../../src/games/factory/analysis/marking/editions';
import { hashesOf } from '../../../../src/games/factory/analysis/marking/versions';
import { campaignText, plantFrom } from '../builders';

/** The levels in these files that are not as the editions last had them. */
export function unrecorded(files: string[], editions: Edition[]): Edition {
  const latest = new Map(editions.flatMap((edition) => Object.entries(edition)));
  const today = files
    .map((file) => plantFrom(campaignText(file)).level)
    .map((level) => [level.id, hashesOf(level)] as const);
  return Object.fromEntries(today.filter(([id, hashes]) => String(latest.get(id)) !== String(hashes)));
}
