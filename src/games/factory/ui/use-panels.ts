/** Which tab, plan section and subject the side panel shows, and where the focus goes when that changes. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { takeFocus } from '../../../kit/focus';
import { keepInView, reveal } from '../../../kit/widgets/reveal';
import type { Remedy } from '../analysis/advice';
import type { Subject } from '../scene/floor-view';
import type { Section } from './plan/plan-panel';

export type Tab = 'Inspect' | 'Plan' | 'Flow' | 'Charts' | 'Orders' | 'Money' | 'Log';

interface View {
  tab: Tab;
  section: Section | undefined;
  subject: Subject | undefined;
  /** A selector for what to bring into view and focus, once it is drawn. */
  aim?: string;
}

export interface Panels extends View {
  side: RefObject<HTMLElement | null>;
  showTab: (tab: Tab) => void;
  openSection: (section: Section | undefined) => void;
  inspect: (subject: Subject | undefined) => void;
  /** A click on the floor. One on nothing lets go of the subject, and leaves the tab alone. */
  pick: (subject: Subject | undefined) => void;
  mend: (remedy: Remedy) => void;
  /** For the start of a run. It leaves the focus to the clock. */
  watchRun: () => void;
  /** Takes the keyboard to the plan's first number, or else to its first section. */
  skipToPlan: () => void;
  /** Takes it to Start, or else to Default setup. */
  skipToButton: (start: boolean) => void;
}

export function usePanels(onPlan: boolean): Panels {
  const side = useRef<HTMLElement>(null);
  const [view, setView] = useState<View>({
    tab: onPlan ? 'Plan' : 'Inspect',
    section: undefined,
    subject: undefined,
  });
  const change = (next: Partial<View>): void => setView((last) => ({ ...last, aim: undefined, ...next }));

  useLayoutEffect(() => {
    const target = view.aim === undefined ? undefined : side.current?.querySelector<HTMLElement>(view.aim);
    if (!target) return;
    const control = target.matches('[data-control]');
    if (target.matches('[role=tabpanel]')) keepInView(target);
    else reveal(target, control ? 1 / 3 : 0);
    takeFocus(control ? target.querySelector<HTMLElement>('input, select') : target);
  }, [view]);

  return {
    ...view,
    side,
    showTab: (tab) => change({ tab }),
    openSection: (section) => change({ tab: 'Plan', section, aim: section && `[data-section=${section}] h2 button` }),
    inspect: (subject) => change({ tab: 'Inspect', subject, aim: '[role=tabpanel]' }),
    pick: (subject) => change(subject ? { tab: 'Inspect', subject } : { subject }),
    watchRun: () => change({ tab: 'Inspect', section: undefined, subject: undefined }),
    skipToPlan: () => change({ tab: 'Plan', aim: '.plan :is(.stepper-row, .fold h2 button)' }),
    skipToButton: (start) =>
      takeFocus(side.current?.querySelector<HTMLElement>(`.setup-buttons ${start ? '.primary' : 'button'}`)),
    mend: ({ step, control }) => change({ tab: 'Plan', section: step, aim: `[data-control=${control}]` }),
  };
}
