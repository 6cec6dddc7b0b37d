import { InvalidArgumentError, Option, type Command } from 'commander';
import { counted } from '../kit/format';
import { messageOf } from '../kit/message-of';
import { gradeColumn, matchColumn } from '../lms/gradebook/columns';
import { decimalMarkOf, fillGradebook, gradeIn, overwrites, type Entry } from '../lms/gradebook/fill';
import { formulaWarning, labelOf, readGradebook, type Gradebook } from '../lms/gradebook/gradebook';
import { readGrades, type Grade } from '../lms/gradebook/grades-file';
import { describeLeftover, lookalikesAmong } from '../lms/gradebook/leftovers';
import { matchGrades, type Matching } from '../lms/gradebook/match';
import { maximumIn } from '../lms/gradebook/numbers';
import { scaleDoubt, scaledTo } from '../lms/gradebook/scale';
import { MOST_BYTES } from '../lms/gradebook/text-file';
import { Complaint, printable } from './complaint';
import { needFile } from './files';

const MARKS = { point: '.', comma: ',' } as const;

interface Options {
  grades: string;
  column?: string;
  match?: string;
  decimal?: keyof typeof MARKS;
  outOf?: number;
}

function maximumOption(typed: string): number {
  const maximum = maximumIn(typed);
  if (!maximum) throw new InvalidArgumentError('Give a number above 0, such as 10 or 7.5.');
  return maximum;
}

function about<T>(path: string, work: () => T, advice: string = ''): T {
  try {
    return work();
  } catch (error) {
    throw new Complaint(printable(`${path}: ${messageOf(error)}${advice}`.split('\n')));
  }
}

async function load<T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> {
  const bytes = await needFile(path, MOST_BYTES);
  return about(path, () => read(bytes));
}

function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [`${title} (${lines.length}):`, ...lines.map((line) => `  ${line}`)];
}

function account(gradebook: Gradebook, column: number, matching: Matching<Grade>, entries: Entry[]): string[] {
  const { leftovers, ungraded } = matching;
  const lookalikes = lookalikesAmong(ungraded);
  return [
    `Filled "${gradebook.columns[column].name}" for ${entries.length} of ${counted(gradebook.students.length, 'student')}.`,
    ...section(
      'Unmatched grades, not written',
      leftovers.map((leftover) => {
        const { id, username, email, name, line } = leftover.grade;
        const who = [name, id, username, email].filter((part) => part !== '').join(', ') || 'nobody named';
        return `line ${line}: ${who}. ${describeLeftover(leftover, lookalikes(leftover.grade))}`;
      }),
    ),
    ...section(
      'Students with no grade, left as they were',
      ungraded.map((row) => `line ${row.line}: ${labelOf(row)}`),
    ),
    ...section(
      'Grades replaced',
      entries
        .filter((entry) => overwrites(entry, column))
        .map(({ row, score }) => `line ${row.line}: ${gradeIn(row, column)} is now ${score}`),
    ),
  ];
}

function warnings(gradebook: Gradebook, column: number, written: Grade[], options: Options): string[] {
  const { maximum } = gradebook.columns[column];
  const over = written.filter(({ score }) => Number(score) > (maximum ?? Infinity)).length;
  const offScale = scaleDoubt(written, maximum ?? options.outOf);
  const { mark, guessed } = decimalMarkOf(gradebook, column);
  const inDoubt = guessed && !options.decimal && gradebook.table.separator !== ',';
  return [
    written.length === 0 && 'Nothing was filled. If the students are in another column, name it with --match.',
    offScale && `${offScale} To scale them, give --out-of ${maximum ?? 'N'}.`,
    over > 0 &&
      `${counted(over, 'score is', 'scores are')} over the column's maximum of ${maximum}.${options.outOf ? '' : ' None is scaled.'}`,
    inDoubt &&
      written.some(({ score }) => score.includes('.')) &&
      `The export has no decimal number to copy, so a half is written 0${mark}5. Change that with --decimal.`,
    formulaWarning(gradebook),
  ].flatMap((text) => (text ? [`warning: ${text}`] : []));
}

async function run(path: string, options: Options): Promise<void> {
  const gradebook = await load(path, readGradebook);
  const { match, decimal, outOf } = options;
  const grades = await load(options.grades, (bytes) =>
    outOf ? scaledTo(readGrades(bytes), outOf) : readGrades(bytes),
  );
  const column = about(path, () => gradeColumn(gradebook, options.column), '\nName the one to fill with --column.');
  const by = match === undefined ? undefined : about(path, () => matchColumn(gradebook, match));
  if (by === column) throw new Complaint('--match and --column name the same column.');

  const matching = matchGrades(gradebook, grades, { column: by });
  const entries = matching.pairs.map(({ grade, row }) => ({ row, score: grade.score }));
  process.stdout.write(fillGradebook(gradebook, column, entries, decimal && MARKS[decimal]));
  const written = matching.pairs.map(({ grade }) => grade);
  const lines = [...account(gradebook, column, matching, entries), ...warnings(gradebook, column, written, options)];
  console.error(printable(lines));
}

export function addGradebookCommand(program: Command): void {
  program
    .command('gradebook')
    .description("print an LMS's gradebook export with one column filled")
    .argument('<EXPORT>', 'the export from Canvas, Moodle, Blackboard or Brightspace')
    .requiredOption('--grades <CSV>', 'a "score" column, and an "email", "username" or "id" column')
    .option('--column <NAME>', 'the column to fill (default: the one whose name holds "Shopfloor")')
    .option('--match <NAME>', 'find students in this column of the export, and no other')
    .option(
      '--out-of <N>',
      'scale the scores to N, from the grades\' "out of" column (default: as given)',
      maximumOption,
    )
    .addOption(
      new Option('--decimal <MARK>', "the decimal mark (default: the export's own)").choices(Object.keys(MARKS)),
    )
    .action(run);
}
