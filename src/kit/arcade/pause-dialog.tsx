import type { ComponentChildren, JSX } from 'preact';
import type { NavigationPort } from '../ports';
import { Dialog } from '../widgets/dialog';

export interface PauseProps {
  navigation: NavigationPort;
  onLeave: () => void;
  onRestart?: () => void;
  onResume: () => void;
  children: ComponentChildren;
}

/** The same in every break-room game. */
export function PauseDialog({ navigation, onLeave, onRestart, onResume, children }: PauseProps): JSX.Element {
  const actions = (
    <>
      <button type="button" class="button" onClick={onLeave}>
        Leave
      </button>
      {onRestart && (
        <button type="button" class="button" onClick={onRestart}>
          Restart
        </button>
      )}
      <button type="button" class="button" onClick={() => void navigation.overlay('options')}>
        Options
      </button>
      <button type="button" class="button primary" data-autofocus onClick={onResume}>
        Resume
      </button>
    </>
  );
  return (
    <Dialog title="Paused" onClose={onResume} actions={actions}>
      {children}
    </Dialog>
  );
}

/** `noun` is what the game calls one play. */
export function savedWords(noun: string, kept: boolean): string {
  return kept
    ? `Your ${noun} is saved, and will be here when you come back.`
    : `Your ${noun} is not saved on this PC, so you may lose it if you leave.`;
}
