/** What a teacher should look at, in words, for the CSV and the command. */
import type { Verdict } from '../../games/factory/headless';
import { counted, listed } from '../../kit/format';
import type { LevelStanding, MarkedAttempt, Standing } from './standing';
import { LIKENESS_WORDS } from './twins';

export const VERDICT_WORDS: Record<Verdict, string> = {
  verified: 'Verified',
  mismatch: 'Not matching',
  'other-rules': 'Played under other rules',
};

function firstFew(names: string[], count: number = names.length): string {
  const named = names.slice(0, 3);
  return listed(count > named.length ? [...named, counted(count - named.length, 'other')] : named);
}

/** Such as "Same record as Ann Lee and 3 others. This is one run…". Empty with no twins. */
export function twinsRemark({ likeness, twins, twinCount }: MarkedAttempt): string {
  if (!likeness) return '';
  const names = twins.map(({ name }) => name);
  return `${LIKENESS_WORDS[likeness].label} as ${firstFew(names, twinCount)}. ${LIKENESS_WORDS[likeness].text}`;
}

/** A line for each doubt about whose work this is. */
export function doubtsAbout({ student, sharedId, senders }: Standing): string[] {
  const namesakes = firstFew(sharedId?.others.map(({ name }) => name) ?? []);
  const files = firstFew(senders.map(({ name, file }) => `${name} (${file})`));
  return [
    sharedId &&
      `Shared id. ${namesakes} also gave the id ${student.id}. Each has their own work, and no grade goes into a gradebook until you say whose row is whose.`,
    senders.length > 0 && `Same file. This work was submitted by ${files}. It counts for ${student.name} alone.`,
  ].filter((doubt) => typeof doubt === 'string');
}

function verdictRemark({ check, outcome }: MarkedAttempt): string {
  if (check.verdict === 'verified') return '';
  const remark = `${VERDICT_WORDS[check.verdict]}. ${check.reason}`;
  if (check.verdict === 'mismatch') return remark;
  if (!outcome) return `${remark} It earns no stars unless you accept it.`;
  return `${remark} It is graded on ${outcome === check.graded ? 'what today’s rules give' : 'its own report'}.`;
}

/** In UTC, to the second, so that a CSV reads the same on every PC. */
function moment(time: number): string {
  return new Date(time).toISOString().replace(/T(.{8}).*/, ' $1 UTC');
}

function lateRemark({ late, received, finishedAt }: MarkedAttempt): string {
  if (!late) return '';
  if (!received || received.inFile) return 'Finished after the due time.';
  return `Received after the due time, at ${moment(received.at)}. Played at ${moment(finishedAt)}, by the student’s clock.`;
}

/** Where a class's server cannot vouch for the time. */
export function fileRemark({ received }: MarkedAttempt): string {
  return received?.inFile ? 'It is also in a hand-in file, so its lateness goes by the student’s clock.' : '';
}

/** Empty if no attempt is missing. */
export function deletedRemark({ attempts, deleted }: LevelStanding): string {
  if (deleted === 0) return '';
  const count = attempts.filter(({ received }) => received).length + deleted;
  return `The class counted ${counted(count, 'attempt')}, and ${deleted} ${deleted === 1 ? 'has' : 'have'} been deleted. A deleted attempt stays used, and estimates given after one earn nothing.`;
}

/** A line for each attempt that needs one, and for whatever else a class has recorded. */
export function remarksOn(standing: LevelStanding): string[] {
  const onAttempts = standing.attempts.flatMap((attempt) => {
    const remarks = [
      verdictRemark(attempt),
      lateRemark(attempt),
      fileRemark(attempt),
      attempt.overLimit ? 'Past the limit on attempts.' : '',
      twinsRemark(attempt),
    ].filter((remark) => remark !== '');
    return remarks.length > 0 ? `Attempt ${attempt.number}: ${remarks.join(' ')}` : [];
  });
  const onAnswers = standing.answers.map(({ late }, index) =>
    late ? `Answer ${index + 1}: A text received at ${moment(late.receivedAt)} is late, and does not count.` : '',
  );
  return [...onAttempts, ...onAnswers, deletedRemark(standing)].filter((remark) => remark !== '');
}
