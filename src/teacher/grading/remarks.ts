/** What a teacher should look at, in words, for the CSV and the command. */
import type { Verdict } from '../../games/factory/headless';
import { counted, listed } from '../../kit/format';
import type { LevelStanding, MarkedAttempt } from './standing';
import { LIKENESS_WORDS } from './twins';

export const VERDICT_WORDS: Record<Verdict, string> = {
  verified: 'Verified',
  mismatch: 'Not matching',
  'other-rules': 'Played under other rules',
};

/** Such as "Same record as Ann Lee and 3 others. This is one run…". Empty with no twins. */
export function twinsRemark({ likeness, twins, twinCount }: MarkedAttempt): string {
  if (!likeness) return '';
  const names = twins.slice(0, 3).map(({ name }) => name);
  const others = twinCount > names.length ? [counted(twinCount - names.length, 'other')] : [];
  return `${LIKENESS_WORDS[likeness].label} as ${listed([...names, ...others])}. ${LIKENESS_WORDS[likeness].text}`;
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
