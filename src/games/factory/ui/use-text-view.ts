import { useEffect, useState } from 'preact/hooks';
import type { GamePorts } from '../../../kit/ports';
import { say } from '../../../kit/widgets/say';

/** Whether words take the floor's place, and a switch for that. The choice is kept for the next level. */
export function useTextView({ keys, preferences }: GamePorts): [shown: boolean, toggle: () => void] {
  const [, setSwitches] = useState(0);

  function toggle(): boolean {
    const textView = !preferences.read().textView;
    preferences.change({ textView });
    setSwitches((count) => count + 1);
    return textView;
  }

  useEffect(() => {
    const subscription = keys.actions$.subscribe((action) => {
      if (action === 'text-view') say(toggle() ? 'Text view on.' : 'Text view off.');
    });
    return () => subscription.unsubscribe();
  }, [keys, preferences]);
  return [preferences.read().textView, toggle];
}
