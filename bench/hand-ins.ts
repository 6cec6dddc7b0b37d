/** A zip of hand-ins dropped on the built site's dashboard, from the drop to the last one verified. */
import type { Browser } from '@playwright/test';
import type { Grading } from '../src/teacher/assignment/assignment';
import type { HandIn } from '../src/teacher/hand-in/hand-in';
import { teacherAt, zipOf } from '../tests/browser/teacher';
import { aHandIn, aStudent, anAssignment, versionFor } from '../tests/teacher/builders';

export interface Verifying {
  seconds: number;
  /** The different values that the progress bar showed, each above the last. */
  barSteps: number;
  longestFrameMs: number;
}

/** Order quantities from `LEAST_LOT`. A prime number of them, so that a stride visits each once. */
const LOTS = 97;
const LEAST_LOT = 20;
const STRIDE = 37;

const WATCH = `void (window.verifying = new Promise((resolve, reject) => {
  document.addEventListener('drop', () => {
    const start = performance.now();
    let [last, longestFrameMs, shown, barSteps] = [start, 0, 0, 0];
    requestAnimationFrame(function frame() {
      const now = performance.now();
      [last, longestFrameMs] = [now, Math.max(longestFrameMs, now - last)];
      const share = document.querySelector('progress[value]')?.value;
      if (share > shown) [shown, barSteps] = [share, barSteps + 1];
      if (document.querySelector('[role=status]').textContent.includes('Skipped')) return reject(new Error('A hand-in was skipped.'));
      const chips = document.querySelector('[aria-label="Show only"]')?.textContent ?? '';
      if (!chips.includes('Everybody') || chips.includes('Checking')) return requestAnimationFrame(frame);
      // One more frame, to count the time that the last takes to draw.
      requestAnimationFrame(() => resolve({
        seconds: (now - start) / 1000,
        barSteps,
        longestFrameMs: Math.max(longestFrameMs, performance.now() - now),
      }));
    });
  }, { capture: true, once: true });
}))`;

/** No two on one variant have the same plan, so nothing that is worked out for one student serves another. */
export function simulateClass(basis: Grading['basis'], count: number): HandIn[] {
  const assignment = anAssignment({ grading: { basis } });
  const onVariant = new Map<string, number>();
  return Array.from({ length: count }, (_, index) => {
    const student = aStudent(index + 1);
    const { hash } = versionFor(assignment, student);
    const earlier = onVariant.get(hash) ?? 0;
    if (earlier >= LOTS) throw new Error('There are too few variants for every student to have a plan of their own.');
    onVariant.set(hash, earlier + 1);
    const lot = LEAST_LOT + ((earlier * STRIDE) % LOTS);
    const answers = [`I ordered ${lot} sacks at a time. `.repeat(5) + student.name];
    return aHandIn(assignment, student, [
      { levers: { 'activities.buy-beans.quantity': lot }, estimates: 'right', answers },
    ]);
  });
}

export interface Conditions {
  /** Of the page's own thread. Chromium does not slow workers. */
  slowdown: number;
  workers: boolean;
}

/** On a fresh profile, so that no check is stored. Throws unless every hand-in is verified. */
export async function measureHandIns(
  browser: Browser,
  url: string,
  handIns: HandIn[],
  { slowdown, workers }: Conditions,
): Promise<Verifying> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    if (!workers) await page.addInitScript('window.Worker = undefined');
    const teacher = teacherAt(page);
    await teacher.open(handIns[0].assignment, url);
    const dataTransfer = await teacher.hold({ 'class.zip': zipOf(handIns) });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await page.evaluate(WATCH);
    await page.dispatchEvent('header', 'drop', { dataTransfer });
    const verifying = await page.evaluate<Verifying>('window.verifying');
    const flags = await page.getByRole('group', { name: 'Show only' }).innerText();
    const whole = flags.startsWith(`Everybody ${handIns.length}`);
    if (!whole || /Not matching|Other rules|Could not|Same plan|Identical/.test(flags))
      throw new Error(`The class shows: ${flags}`);
    return verifying;
  } finally {
    await page.close();
  }
}
