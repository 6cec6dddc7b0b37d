import type { KeysPort } from '../../../../kit/ports';

/** How to stop a run and ask about it, by the keys that the player has now. */
export function keyHelp(keys: KeysPort): string {
  const [pause, report] = [keys.label('pause'), keys.label('report')];
  return `${pause || 'The Pause button'} pauses, and ${report || 'the button before Pause'} says how the run stands.`;
}
