import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  describeFault,
  estimateWarnings,
  inCampaignOrder,
  nearestName,
  readLevel,
  skimLevel,
  variantCount,
  variantOf,
  type CampaignFile,
  type Level,
} from '../games/factory/headless';
import { Complaint } from './complaint';
import { accept, readFileWith } from './files';

const FOLDER = join('levels', 'factory');

/** The built-in level files. Hidden ones, such as those that macOS leaves on a stick, are passed over. */
export function readCampaign(root: string, read: typeof readLevel = readLevel): CampaignFile[] {
  const folder = join(root, FOLDER);
  const files = readdirSync(folder).filter((file) => /^[^.].*\.(json|JSON)$/.test(file));
  return inCampaignOrder(files.map((file) => ({ file, reading: readFileWith(join(folder, file), read) })));
}

export function findLevel(root: string, name: string, read: typeof readLevel = readLevel): Level {
  const entry = existsSync(name) ? statSync(name) : undefined;
  if (entry && !entry.isDirectory()) return accept(name, readFileWith(name, read));
  const files = readCampaign(root, skimLevel);
  const inFull = ({ file, reading }: CampaignFile): Level =>
    accept(name, reading.ok ? readFileWith(join(root, FOLDER, file), read) : reading);
  const sound = files.flatMap(({ reading }) => (reading.ok ? [reading] : []));
  const builtIn = files.find(({ reading }) => reading.ok && reading.value.id === name);
  if (builtIn) return inFull(builtIn);
  if (/^\d+$/.test(name)) {
    const numbered = files.find((_, index) => index + 1 === Number(name));
    if (numbered) return inFull(numbered);
    throw new Complaint(`${name}: the built-in levels run from 1 to ${files.length}. "shopfloor levels" lists them.`);
  }
  if (entry || /[./\\]/.test(name)) return accept(name, readFileWith(name, read));
  const nearest = nearestName(
    name,
    sound.map(({ value }) => value.id),
  );
  throw new Complaint(
    `${name}: there is no such file or built-in level. Did you mean "${nearest}"? "shopfloor levels" lists them.`,
  );
}

function chooseVariant(name: string, level: Level, variant: number): Level {
  const count = variantCount(level);
  if (variant <= count) return variantOf(level, variant);
  throw new Complaint(
    count === 0
      ? `${name}: this level has no variants. Leave out --variant.`
      : `${name}: there is no variant ${variant}. They run from 1 to ${count}.`,
  );
}

/** `name` is a file, or else the id or number of a built-in level. */
export function loadLevel(root: string, name: string, variant?: number): Level {
  const level = findLevel(root, name);
  for (const warning of estimateWarnings(level)) console.error(`${name}: warning: ${describeFault(warning)}`);
  return variant === undefined ? level : chooseVariant(name, level, variant);
}

/** Such as "Coffee beans, variant 3". */
export function titleOf({ title }: Level, variant?: number): string {
  return variant === undefined ? title : `${title}, variant ${variant}`;
}
