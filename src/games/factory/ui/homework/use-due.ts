import { useEffect, useState } from 'preact/hooks';

/** Milliseconds. A timer stands still while the PC sleeps, so the clock is looked at this often too. */
const LONGEST_WAIT_MS = 10_000;

/** Redraws the caller as the due time passes. */
export function useDue(due: number | undefined): void {
  const [, setPassed] = useState<number>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function look(): void {
      if (due === undefined) return;
      if (Date.now() > due) setPassed(due);
      else timer = setTimeout(look, Math.min(due + 1 - Date.now(), LONGEST_WAIT_MS));
    }
    look();
    return () => clearTimeout(timer);
  }, [due]);
}
