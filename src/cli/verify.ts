import { Option, type Command } from 'commander';
import { toEnd } from '../games/factory/headless';
import { toCsv } from '../kit/csv';
import { messageOf } from '../kit/message-of';
import type { Assignment } from '../teacher/assignment/assignment';
import { commonestCopy, disagreement } from '../teacher/assignment/copies';
import { LIKENESS_WORDS, checkWork, doubtsAbout, gradeRows, mostPoints, standingsOf } from '../teacher/grading';
import type { LevelTexts, MarkingCache } from '../teacher/grading';
import type { Intake } from '../teacher/hand-in/intake';
import { Register, workIn } from '../teacher/hand-in/register';
import { Complaint, printable } from './complaint';
import { builtInTexts, gather, loadAssignment } from './verify-files';
import { attemptsIn, doubtLines, markingJson, markingLines, type Marking } from './verify-report';

interface Options {
  assignment?: string;
  json?: boolean;
  csv?: boolean;
}

/** 1 is a complaint, as for every command. */
const STATUS = { clean: 0, mismatch: 2, doubtful: 3 } as const;

function outOf(assignment: Assignment, levelTexts: LevelTexts): number {
  try {
    return mostPoints(assignment, levelTexts);
  } catch (error) {
    throw new Complaint(printable([messageOf(error)]));
  }
}

function mark(assignment: Assignment, levelTexts: LevelTexts, intake: Intake): Omit<Marking, 'ownCopy'> {
  const most = outOf(assignment, levelTexts);
  const [skipped, disagreeing]: Intake['skipped'][] = [[...intake.skipped], []];
  const register = new Register();
  for (const { file, handIn } of [...intake.handIns].sort((a, b) => a.handIn.handedInAt - b.handIn.handedInAt)) {
    if (handIn.assignment.id !== assignment.id) {
      skipped.push({ file, why: `This is a hand-in for another assignment, “${handIn.assignment.title}”.` });
      continue;
    }
    const why = disagreement(assignment, handIn.assignment);
    if (why !== undefined) disagreeing.push({ file, why });
    register.enter(workIn(file, handIn));
  }
  const cache: MarkingCache = new Map();
  const checked = register.works
    .sort((a, b) => a.student.name.localeCompare(b.student.name, 'en', { numeric: true }))
    .map((work) => ({ work, checks: toEnd(checkWork(assignment, levelTexts, work, cache)) }));
  return { assignment, outOf: most, standings: standingsOf(assignment, levelTexts, checked), skipped, disagreeing };
}

function statusOf({ standings, skipped, disagreeing }: Marking): number {
  const attempts = attemptsIn(standings);
  if (attempts.some(({ check }) => check.verdict === 'mismatch')) return STATUS.mismatch;
  const doubtful = attempts.some(
    ({ check, likeness }) => check.verdict !== 'verified' || (likeness && !LIKENESS_WORDS[likeness].byChance),
  );
  const others = [...skipped, ...disagreeing, ...standings.flatMap(doubtsAbout)];
  return doubtful || others.length > 0 ? STATUS.doubtful : STATUS.clean;
}

function skippedLines({ skipped }: Pick<Intake, 'skipped'>): string[] {
  return skipped.map(({ file, why }) => `${file}: skipped. ${why}`);
}

function warningsOf(marking: Marking): string[] {
  const borrowed =
    'warning: marked by the copy of the assignment that most hand-ins hold, which a student can edit. Give yours with --assignment.';
  const unmarked = 'warning: the points leave out the written answers, which you mark on the teacher’s page.';
  const written = marking.standings.some(({ levels }) => levels.some(({ answers }) => answers.length > 0));
  return [
    ...skippedLines(marking),
    ...marking.disagreeing.map(({ file, why }) => `${file}: warning: ${why}`),
    ...(marking.ownCopy ? [] : [borrowed]),
    ...(written && marking.assignment.grading.answer > 0 ? [unmarked] : []),
  ];
}

function nothingToMark(intake: Pick<Intake, 'skipped'>): Complaint {
  return new Complaint(printable([...skippedLines(intake), 'There is no hand-in to verify.']));
}

async function verify(root: string, paths: string[], options: Options): Promise<void> {
  const own = options.assignment === undefined ? undefined : await loadAssignment(options.assignment);
  const intake = await gather(paths, options.assignment);
  if (intake.handIns.length === 0) throw nothingToMark(intake);
  const assignment = own ?? commonestCopy(intake.handIns.map(({ handIn }) => handIn));
  const levelTexts = builtInTexts(root);
  const marking = { ...mark(assignment, levelTexts, intake), ownCopy: own !== undefined };
  if (marking.standings.length === 0) throw nothingToMark(marking);
  if (options.csv) process.stdout.write(toCsv(gradeRows(assignment, levelTexts, marking.standings)));
  else
    console.log(options.json ? JSON.stringify(markingJson(marking), undefined, 2) : printable(markingLines(marking)));
  // The table has these among its remarks, and the other forms usually go to a file unread.
  const doubts = options.csv || options.json ? doubtLines(marking.standings) : [];
  const warnings = [...warningsOf(marking), ...doubts.map((line) => `warning: ${line}`)];
  if (warnings.length > 0) console.error(printable(warnings));
  process.exitCode = statusOf(marking);
}

export function addVerifyCommand(program: Command, root: string): void {
  program
    .command('verify')
    .description("play students' hand-ins again, and grade them")
    .argument('<FILE...>', "hand-ins, an LMS's zip of them, or folders of either")
    .option('--assignment <FILE>', "your own copy of the assignment (default: the hand-ins' copy)")
    .option('--json', 'print every verdict as JSON')
    .addOption(new Option('--csv', 'print the grades as CSV').conflicts('json'))
    .addHelpText(
      'after',
      '\nExit status: 0, all verified; 1, nothing could be marked; 2, an attempt does not match; 3, something else needs a look.',
    )
    .action((paths: string[], options: Options) => verify(root, paths, options));
}
