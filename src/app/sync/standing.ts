/** Where the player's work has got to, in words. */
import type { SyncStatus } from '../../cloud/session';
import type { IconName } from '../../kit/widgets/icon';
import type { StoreStatus } from '../../progress/store';

export interface Whereabouts {
  storage: StoreStatus;
  /** Why storage refused some of the work. */
  refusal?: string;
  /** Whether each attempt that it refused has been sent. */
  heldAttempts: boolean[];
  /** Missing unless the player is signed in. */
  sync?: SyncStatus;
}

export interface Standing {
  icon: IconName;
  label: string;
  here: string;
  cloud: string;
  /** Something is wrong, rather than only waiting its turn. */
  trouble: boolean;
}

export function isAllSent(sync: SyncStatus): boolean {
  return sync.waiting === 0 && sync.problem === undefined && sync.reachedAt !== undefined;
}

function onThisPc({ storage, refusal }: Whereabouts): string {
  if (storage === 'outdated') return 'A newer version of Shopfloor has been opened. Reload to go on saving.';
  if (storage === 'memory') return 'The browser’s storage is unavailable, so nothing stays here once this page closes.';
  return refusal ? `${refusal} Make room, and keep this page open meanwhile.` : 'Your work is saved as you play.';
}

function inTheCloud({ sync, refusal }: Whereabouts): string {
  if (!sync) return 'Nothing is sent. Sign in, and you will find your progress on any PC.';
  if (sync.problem !== undefined) return `${sync.problem} Shopfloor keeps trying, and you can play on.`;
  if (sync.reachedAt === undefined) return 'Connecting to your school’s Firebase project.';
  if (sync.waiting > 0)
    return 'Some work is not sent yet. A result goes at once, and a run or a written answer within a few minutes.';
  return refusal ? 'Results are still sent, but a run under way is not.' : 'All your work has been sent.';
}

function labelOf({ storage, refusal, heldAttempts, sync }: Whereabouts): string {
  if (refusal !== undefined || storage === 'outdated') {
    if (!sync || heldAttempts.length === 0) return 'Not saved on this PC';
    return heldAttempts.every(Boolean) ? 'Result sent, but not saved on this PC' : 'Not saved, and not sent yet';
  }
  if (!sync) return storage === 'durable' ? 'Saved on this PC only' : 'Not saved on this PC';
  if (isAllSent(sync)) return storage === 'durable' ? 'Saved and sent' : 'Sent, but not kept on this PC';
  const cloud = sync.waiting > 0 ? 'not sent yet' : sync.problem === undefined ? 'connecting' : 'not up to date';
  return `${storage === 'durable' ? 'Saved here' : 'Not kept here'}, ${cloud}`;
}

export function standingOf(where: Whereabouts): Standing {
  const { storage, refusal, sync } = where;
  const trouble = refusal !== undefined || storage === 'outdated' || sync?.problem !== undefined;
  const sent = sync !== undefined && isAllSent(sync);
  const icon = trouble || (storage === 'memory' && !sent) ? 'warning' : sent ? 'cloud' : 'computer';
  return { icon, label: labelOf(where), here: onThisPc(where), cloud: inTheCloud(where), trouble };
}
