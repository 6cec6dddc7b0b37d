/** What Firestore would bill beyond what a proxy can see: a listener's documents, and those that the rules look up. */
import { tap } from 'rxjs';
import { Line } from '../src/cloud/classes/teacher/line';
import type { SchoolSettings } from '../src/cloud/school-settings';
import { asOwner, emulators } from '../tests/cloud/emulators';

/**
 * Counts, from now on, each document that a listener is sent. One that finds nothing costs a read too. Each update is
 * taken to cost the rules' look-up of the class again, whether or not the emulator repeats it.
 */
export function countListening(): { reads: number } {
  const counted = { reads: 0 };
  // oxlint-disable-next-line typescript/unbound-method
  const { watch } = Line.prototype;
  Line.prototype.watch = function (this: Line, ...query) {
    const seen = new WeakSet<object>();
    let opened = false;
    return watch.apply(this, query).pipe(
      tap((found) => {
        if (!found) return;
        const fresh = found.filter((one) => !seen.has(one));
        for (const one of fresh) seen.add(one);
        counted.reads += Math.max(fresh.length, opened ? 0 : 1);
        if (opened && fresh.length > 0) counted.reads++;
        opened = true;
      }),
    );
  };
  return counted;
}

interface Expression {
  sourcePosition: { currentOffset: number };
  values?: { value: object; count: number }[];
  children?: Expression[];
}

/**
 * Since the last call, from the emulator's coverage report. Firestore bills a document once in a request, so this is an
 * upper bound. Call it often, with no request under way: the report holds every value, and soon outgrows a string.
 */
export async function ruleLookUps({ projectId }: SchoolSettings): Promise<number> {
  type Coverage = { rules: { files: { content: string }[] }; report?: Expression[] };
  const project = `http://${emulators().firestore}/emulator/v1/projects/${projectId}`;
  const { rules, report = [] } = await asOwner<Coverage>(`${project}:ruleCoverage`);
  // Loading the rules again empties the report.
  await asOwner(`${project}:securityRules`, 'PUT', { rules });
  const { content } = rules.files[0];
  function lookUpsIn({ sourcePosition: { currentOffset }, values = [], children = [] }: Expression): number {
    const isCall =
      /^(get|exists)(After)?\(/.test(content.slice(currentOffset)) &&
      children.every(({ sourcePosition }) => sourcePosition.currentOffset > currentOffset);
    // The emulator first tries each rule with no data, which leaves a look-up undefined.
    const made = isCall ? values.filter(({ value }) => !('undefined' in value)) : [];
    return [...made.map(({ count }) => count), ...children.map(lookUpsIn)].reduce((sum, count) => sum + count, 0);
  }
  return report.reduce((sum, expression) => sum + lookUpsIn(expression), 0);
}
