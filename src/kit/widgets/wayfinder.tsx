import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

function shownIn(around: ParentNode, selector: string): HTMLElement | undefined {
  return [...around.querySelectorAll<HTMLElement>(selector)].find(isShown);
}

/** Never another control, which a second press of Enter would set off. */
function landingIn(around: HTMLElement): HTMLElement | undefined {
  if (!isShown(around)) return undefined;
  if (around.matches('[role=dialog], [role=tabpanel], [role=group]')) return around;
  return shownIn(around, '[role=dialog]') ?? shownIn(around, 'h1') ?? shownIn(around, 'h2, h3');
}

/** Returns what to call when the page changes. It waits through a screen that is still loading. */
function focusKeeper(signal: AbortSignal): () => void {
  /** What last had the focus, then everything around it. */
  let trail: HTMLElement[] = [];
  const follow = (event: Event): void => {
    trail = event
      .composedPath()
      .filter((node) => node instanceof HTMLElement || node instanceof SVGElement) as HTMLElement[];
  };
  addEventListener('focusin', follow, { signal });
  // A press on nothing gives the focus up on purpose.
  addEventListener('pointerdown', (event) => trail[0] && !event.composedPath().includes(trail[0]) && (trail = []), {
    signal,
  });
  return () => {
    const [last, ...around] = trail;
    if (!last || (last.isConnected && !last.matches(':disabled, [hidden] *'))) return;
    // In a frame that the player has left, the focus is the course page's to keep.
    if (!document.hasFocus() || (document.activeElement !== last && document.activeElement !== document.body)) return;
    const landing = around.map(landingIn).find(Boolean);
    if (landing && landing.tabIndex < 0) landing.tabIndex = -1;
    landing?.focus({ preventScroll: true });
  };
}

function titleKeeper(app: string): () => void {
  let heading: string | undefined;
  return () => {
    const now = document.querySelector('h1')?.textContent.trim() || app;
    // Only at a change, since printing borrows the title.
    if (now !== heading) document.title = now === app ? app : `${now} · ${app}`;
    heading = now;
  };
}

/** One for the page. It names the tab after the screen's heading, catches a focus whose control has gone, and gives `say` its voice. */
export function Wayfinder({ app }: { app: string }): JSX.Element {
  useLayoutEffect(() => {
    const life = new AbortController();
    const keepers = [focusKeeper(life.signal), titleKeeper(app)];
    const keep = (): void => keepers.forEach((keeper) => keeper());
    const observer = new MutationObserver(keep);
    const attributeFilter = ['disabled', 'hidden'];
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
    keep();
    return () => {
      life.abort();
      observer.disconnect();
    };
  }, [app]);
  return <div class="visually-hidden voice" aria-live="polite" data-voice="page" />;
}
