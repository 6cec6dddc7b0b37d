/** What a package is for. It travels inside the package, as a script that the page loads first. */
import * as z from 'zod/mini';
import { CODE_CHARACTERS, CODE_LENGTH } from '../../cloud/classes/documents';
import { isNewer } from '../../kit/unreadable';

/** Raise it with any change of shape, and add a migration and a sample. */
export const PACKAGE_FORMAT = 2;
export const PACKAGE_FILE = 'shopfloor-package.js';

export const EDITIONS = ['1.2', '2004'] as const;
export type Edition = (typeof EDITIONS)[number];

export const LONGEST_TITLE = 120;
/** As many as `suspend_data` has room for. */
export const MOST_LEVELS = 80;

export interface PackageSettings {
  format: typeof PACKAGE_FORMAT;
  /** Twelve hexadecimal digits, which keep one package's records on a PC apart from another's. */
  id: string;
  edition: Edition;
  title: string;
  /** The keys of the levels that are played for a score: a built-in level's is its id. Empty with an assignment. */
  levels: string[];
  /** The files of those that are not built in, by key. */
  texts: Record<string, string>;
  /** It has a format of its own, and is checked by its own reader. */
  assignment?: unknown;
  breakRoom: boolean;
  classCode?: string;
}

const CODE = new RegExp(`^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$`);

const schema: z.ZodMiniType<PackageSettings> = z.object({
  format: z.literal(PACKAGE_FORMAT),
  id: z.string().check(z.regex(/^[\da-f]{12}$/)),
  edition: z.enum(EDITIONS),
  title: z.string(),
  levels: z.array(z.string()).check(z.maxLength(MOST_LEVELS)),
  texts: z.record(z.string(), z.string()),
  assignment: z.optional(z.unknown()),
  breakRoom: z.boolean(),
  classCode: z.optional(z.string().check(z.regex(CODE))),
});

/** Takes a code in either case, with spaces or a dash, or the whole link that joins the class. */
export function readClassCode(typed: string): string {
  const code = typed.replace(/^.*\//, '').replaceAll(/[\s-]/g, '').toUpperCase();
  if (CODE.test(code)) return code;
  throw new Error(
    `A class code has ${CODE_LENGTH} letters and digits, and no 0, O, 1, I or L. Copy it from the class.`,
  );
}

export function readPackageSettings(data: unknown): PackageSettings {
  if (isNewer(data, PACKAGE_FORMAT)) throw new Error('Its settings are from a newer version of Shopfloor.');
  const first = (data as { format?: unknown } | null)?.format === 1;
  const settings = schema.safeParse(first ? { ...(data as object), format: PACKAGE_FORMAT, texts: {} } : data).data;
  if (settings && settings.levels.length > 0 === (settings.assignment === undefined)) return settings;
  throw new Error(`Its ${PACKAGE_FILE} is damaged.`);
}

/** In ASCII, since an LMS may serve a script under any character set. */
export function packageSettingsText(settings: PackageSettings): string {
  const json = JSON.stringify(settings, undefined, 2).replaceAll(
    /[^\n -~]|</g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `const shopfloorPackage = ${json};\n`;
}
