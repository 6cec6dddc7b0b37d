import { readFileSync, readdirSync } from 'node:fs';
import { buildPlant } from '../../../../src/games/factory/model/build-plant';
import { readLevel } from '../../../../src/games/factory/model/format/read';
import { layOutSite, type Site } from '../../../../src/games/factory/scene/layout/site';

function sitesIn(folder: string, ending: string): [name: string, site: Site][] {
  const base = new URL(folder, import.meta.url);
  return readdirSync(base)
    .filter((name) => name.endsWith(ending))
    .map((name) => {
      const level = readLevel(readFileSync(new URL(name, base), 'utf8'));
      if (!level.ok) throw new Error(`${name} has faults.`);
      return [name, layOutSite(buildPlant(level.value))];
    });
}

export const CAMPAIGN = sitesIn('../../../../levels/factory/', '.json');
export const CASES = sitesIn('../cases/', '.level.json');

export function caseSite(id: string): Site {
  const found = CASES.find(([name]) => name === `${id}.level.json`);
  if (!found) throw new Error(`There is no case called ${id}.`);
  return found[1];
}
