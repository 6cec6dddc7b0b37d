import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inCampaignOrder, nearestName, readLevel, type CampaignFile, type Level } from '../games/factory/headless';
import { Complaint } from './complaint';
import { accept, readFileWith } from './files';

/** The built-in level files. Hidden ones, such as those that macOS leaves on a stick, are passed over. */
export function readCampaign(root: string): CampaignFile[] {
  const folder = join(root, 'levels', 'factory');
  const files = readdirSync(folder).filter((file) => /^[^.].*\.(json|JSON)$/.test(file));
  return inCampaignOrder(files.map((file) => ({ file, reading: readFileWith(join(folder, file), readLevel) })));
}

/** `name` is a file, or else the id or number of a built-in level. */
export function loadLevel(root: string, name: string): Level {
  const entry = existsSync(name) ? statSync(name) : undefined;
  if (entry && !entry.isDirectory()) return accept(name, readFileWith(name, readLevel));
  const files = readCampaign(root);
  const sound = files.flatMap(({ reading }) => (reading.ok ? [reading] : []));
  const builtIn = sound.find(({ value }) => value.id === name);
  if (builtIn) return accept(name, builtIn);
  if (/^\d+$/.test(name)) {
    const numbered = files.find((_, index) => index + 1 === Number(name));
    if (numbered) return accept(name, numbered.reading);
    throw new Complaint(`${name}: the built-in levels run from 1 to ${files.length}. "shopfloor levels" lists them.`);
  }
  if (entry || /[./\\]/.test(name)) return accept(name, readFileWith(name, readLevel));
  const nearest = nearestName(
    name,
    sound.map(({ value }) => value.id),
  );
  throw new Complaint(
    `${name}: there is no such file or built-in level. Did you mean "${nearest}"? "shopfloor levels" lists them.`,
  );
}
