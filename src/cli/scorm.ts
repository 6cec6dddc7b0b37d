import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { readPastedSettings } from '../cloud/pasted-settings';
import type { SchoolSettings } from '../cloud/school-settings';
import { importedKey, levelHash, nearestName, readLevel, skimLevel } from '../games/factory/headless';
import { decodeText } from '../kit/decode-text';
import { counted } from '../kit/format';
import { messageOf } from '../kit/message-of';
import { packageFiles, settingsFor, type Content, type PackedLevel } from '../lms/scorm/package';
import { zipOf } from '../lms/scorm/portable';
import { EDITIONS, type Edition } from '../lms/scorm/settings';
import { isZip } from '../teacher/hand-in/zip';
import { readCampaign } from './campaign';
import { Complaint, printable } from './complaint';
import { accept, needFile, readFileWith, readUpTo } from './files';
import { loadPortable, writeOut } from './portable';
import { loadAssignment } from './verify-files';

interface Options {
  out: string;
  edition: Edition;
  levels?: string;
  assignment?: string;
  breakRoom: boolean;
  title?: string;
  firebase?: string;
  classCode?: string;
}

const MOST_SETTINGS_BYTES = 100_000;
/** Enough to tell a zip from any other file. */
const OPENING_BYTES = 1000;

function orComplain<T>(lead: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Complaint(lead + messageOf(error));
  }
}

/** "1-3" as 1, 2 and 3. Anything else stays as it is. */
function spelledOut(name: string, count: number): string[] {
  const range = /^(\d+)\s*(?:[-–]|\.\.)\s*(\d+)$/.exec(name);
  if (!range) return [name];
  const [from, to] = [Number(range[1]), Number(range[2])];
  if (from < 1 || from > to || to > count)
    throw new Complaint(`--levels: "${name}" is not a range of levels. They run from 1 to ${count}, as in 1-3.`);
  return Array.from({ length: to - from + 1 }, (_, index) => `${from + index}`);
}

function levelFile(path: string): PackedLevel {
  let text = '';
  const level = accept(
    path,
    readFileWith(path, (read) => readLevel((text = read))),
  );
  return { id: importedKey(levelHash(level)), title: level.title, text };
}

async function contentOf(root: string, { levels, assignment: file }: Options): Promise<Content> {
  const course = readCampaign(root, skimLevel).map(({ file: name, reading }) => accept(name, reading));
  const ids = course.map(({ id }) => id);
  if (file !== undefined) {
    const assignment = await loadAssignment(file);
    const lacking = assignment.levels.find(({ id, text }) => text === undefined && !ids.includes(id));
    if (!lacking) return { assignment };
    throw new Complaint(printable([`${file}: This version of Shopfloor does not have the level “${lacking.title}”.`]));
  }
  if (levels === undefined) return { levels: course };
  const names = levels
    .split(',')
    .flatMap((name) => name.trim() || [])
    .flatMap((name) => spelledOut(name, course.length));
  const builtIn = (name: string): PackedLevel | undefined =>
    course.find(({ id }, index) => id === name || index + 1 === Number(name));
  const files = names.filter((name) => !builtIn(name));
  const unknown = files.find((one) => !/[./\\]/.test(one) && !existsSync(one));
  if (unknown !== undefined) {
    const hint = /^\d+$/.test(unknown)
      ? `They run from 1 to ${course.length}.`
      : `Did you mean "${nearestName(unknown, ids)}"?`;
    throw new Complaint(`--levels: there is no built-in level "${unknown}". ${hint} "shopfloor levels" lists them.`);
  }
  const own = new Map(files.map(levelFile).map((level) => [level.id, level]));
  return { levels: [...course.filter((level) => names.some((name) => builtIn(name) === level)), ...own.values()] };
}

async function loadSchool(path: string): Promise<SchoolSettings> {
  const text = decodeText(await needFile(path, MOST_SETTINGS_BYTES));
  return orComplain(`${path}: `, () => readPastedSettings(text));
}

async function writePackage(root: string, options: Options): Promise<void> {
  const { out, edition, title, breakRoom, firebase, classCode } = options;
  if (out === '') throw new Complaint('--out is empty. Name a file, such as shopfloor.zip.');
  const content = await contentOf(root, options);
  const school = firebase === undefined ? undefined : await loadSchool(firebase);
  const settings = orComplain('', () => settingsFor({ edition, content, title, breakRoom, school, classCode }));
  const there = await readUpTo(out, OPENING_BYTES).catch(() => undefined);
  if (there?.length && !isZip(there))
    throw new Complaint(`${out}: This is not a zip, so it was not replaced. Choose another name.`);
  writeOut(out, zipOf(packageFiles(await loadPortable(root), settings, school)));
  const what = 'levels' in content ? counted(content.levels.length, 'level') : 'an assignment';
  console.log(`Wrote ${out}: SCORM ${edition}, ${what}, ${breakRoom ? 'with' : 'without'} the break room.`);
  if (!/\.zip$/i.test(out)) console.error(`${out}: An LMS may refuse a name that does not end in .zip. Rename it.`);
}

export function addScormCommand(program: Command, root: string): void {
  program
    .command('scorm')
    .description('write a SCORM package for an LMS')
    .requiredOption('--out <FILE>', 'the zip to write')
    .option(
      '--levels <a,b>',
      'built-in levels, by id, number or a range such as 1-3, and level files (default: the whole course)',
    )
    .addOption(new Option('--assignment <FILE>', 'an assignment’s file, or a file with its link').conflicts('levels'))
    .addOption(new Option('--edition <edition>', 'the SCORM edition').choices(EDITIONS).default('1.2'))
    .option('--no-break-room', 'leave out the break room’s games')
    .option('--title <text>', 'the name that the LMS shows')
    .option('--firebase <FILE>', 'the school’s firebase-settings.js, so that students can sign in')
    .option('--class-code <code>', 'the class that they join on signing in')
    .action((options: Options) => writePackage(root, options));
}
