import type { KeyAction } from '../../kit/ports';

export const ACTION_NAMES: Readonly<Record<KeyAction, string>> = {
  pause: 'Pause or resume',
  slower: 'Slower',
  faster: 'Faster',
  'pan-left': 'Pan left',
  'pan-right': 'Pan right',
  'pan-up': 'Pan up',
  'pan-down': 'Pan down',
  'zoom-in': 'Zoom in',
  'zoom-out': 'Zoom out',
  'rotate-left': 'Rotate left',
  'rotate-right': 'Rotate right',
  recentre: 'Recentre',
  'text-view': 'Text view',
  report: 'Say how it stands',
  menu: 'Menu',
};
