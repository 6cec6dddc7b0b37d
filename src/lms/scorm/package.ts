/** Turns the portable build into a SCORM package. */
import { strFromU8, strToU8 } from 'fflate';
import { SETTINGS_FILE, schoolSettingsText, type SchoolSettings } from '../../cloud/school-settings';
import { listed } from '../../kit/format';
import { randomId } from '../../kit/random-id';
import type { Assignment } from '../../teacher/assignment/assignment';
import { MANIFEST_FILE, manifestText } from './manifest';
import { PAGE_FILE, type Files } from './portable';
import {
  LONGEST_TITLE,
  MOST_LEVELS,
  PACKAGE_FILE,
  PACKAGE_FORMAT,
  packageSettingsText,
  readClassCode,
  type Edition,
  type PackageSettings,
} from './settings';

export interface PackedLevel {
  /** The key of its records. */
  id: string;
  title: string;
  /** Only for a level that is not built in. */
  text?: string;
}

export type Content = { levels: PackedLevel[] } | { assignment: Assignment };

export interface PackageOrder {
  edition: Edition;
  content: Content;
  /** Left out or blank, it is made from the content. */
  title?: string;
  breakRoom: boolean;
  /** With these, the package offers sign-in. */
  school?: SchoolSettings;
  /** As typed. */
  classCode?: string;
}

const MOST_NAMED = 3;

export function defaultTitle(content: Content): string {
  if ('assignment' in content) return content.assignment.title;
  const titles = content.levels.map(({ title }) => title);
  const named = `Shopfloor: ${listed(titles)}`;
  return titles.length > 0 && titles.length <= MOST_NAMED && named.length <= LONGEST_TITLE ? named : 'Shopfloor';
}

/** Throws, with a message for the teacher, if no package can be made of it. */
export function settingsFor({ edition, content, title, breakRoom, school, classCode }: PackageOrder): PackageSettings {
  const assignment = 'assignment' in content ? content.assignment : undefined;
  const chosen = 'levels' in content ? content.levels : [];
  const levels = [...new Set(chosen.map(({ id }) => id))];
  const typed = title?.trim() ?? '';
  if (!assignment && levels.length === 0) throw new Error('Choose at least one level.');
  if (levels.length > MOST_LEVELS) throw new Error(`A package can have at most ${MOST_LEVELS} levels.`);
  if (typed.length > LONGEST_TITLE) throw new Error(`A title can have at most ${LONGEST_TITLE} characters.`);
  if (classCode !== undefined && !school) throw new Error('A class code needs the school’s Firebase settings too.');
  return {
    format: PACKAGE_FORMAT,
    // So that the package of a revised assignment finds the attempts made in the last one.
    id: assignment?.id ?? randomId(6),
    edition,
    title: typed || defaultTitle(content),
    levels,
    texts: Object.fromEntries(chosen.flatMap(({ id, text }) => (text === undefined ? [] : [[id, text]]))),
    assignment,
    breakRoom,
    classCode: classCode === undefined ? undefined : readClassCode(classCode),
  };
}

export function packageFiles(portable: Files, settings: PackageSettings, school?: SchoolSettings): Files {
  const page = strFromU8(portable[PAGE_FILE]).replace('<script', `<script src="./${PACKAGE_FILE}"></script>\n    $&`);
  const files = {
    ...portable,
    [PAGE_FILE]: strToU8(page),
    [PACKAGE_FILE]: strToU8(packageSettingsText(settings)),
    ...(school && { [SETTINGS_FILE]: strToU8(schoolSettingsText(school)) }),
  };
  return { [MANIFEST_FILE]: strToU8(manifestText(settings, Object.keys(files))), ...files };
}
