import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { nearestName, readLevel, type Level, type Reading } from '../games/factory/headless';
import { Complaint } from './complaint';
import { accept, readFileWith } from './files';

function readCampaign(root: string): { file: string; reading: Reading<Level> }[] {
  const folder = join(root, 'levels', 'factory');
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return files.sort().map((file) => ({ file, reading: readFileWith(join(folder, file), readLevel) }));
}

/** The built-in levels, in the order of their file names. */
export function campaign(root: string): Level[] {
  return readCampaign(root).map(({ file, reading }) => accept(file, reading));
}

/** `name` is a file, or else the id of a built-in level. */
export function loadLevel(root: string, name: string): Level {
  const entry = existsSync(name) ? statSync(name) : undefined;
  if (entry && !entry.isDirectory()) return accept(name, readFileWith(name, readLevel));
  const sound = readCampaign(root).flatMap(({ reading }) => (reading.ok ? [reading] : []));
  const builtIn = sound.find(({ value }) => value.id === name);
  if (builtIn) return accept(name, builtIn);
  if (entry || /[./\\]/.test(name)) return accept(name, readFileWith(name, readLevel));
  const nearest = nearestName(
    name,
    sound.map(({ value }) => value.id),
  );
  throw new Complaint(
    `${name}: there is no such file or built-in level. Did you mean "${nearest}"? "shopfloor levels" lists them.`,
  );
}
