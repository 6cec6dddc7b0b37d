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

/** A line for each attempt that needs one. */
export function remarksOn({ attempts }: LevelStanding): string[] {
  return attempts.flatMap((attempt, index) => {
    const remarks = [
      verdictRemark(attempt),
      attempt.late ? 'Finished after the due time.' : '',
      attempt.overLimit ? 'Past the limit on attempts.' : '',
      twinsRemark(attempt),
    ].filter((remark) => remark !== '');
    return remarks.length > 0 ? `Attempt ${index + 1}: ${remarks.join(' ')}` : [];
  });
}
