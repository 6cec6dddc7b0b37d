import type { Role } from './format/plan-schema';
import type { Activity } from './plant';

export function roleCovers(role: Role, kind: Activity['kind']): boolean {
  if (kind === 'transport') return role !== 'operator';
  return kind === 'operation' && role !== 'handler';
}

/** Whether a worker's role and assignment include the activity. */
export function mayDo(worker: { role: Role; activities?: string[] | null }, activity: Activity): boolean {
  return roleCovers(worker.role, activity.kind) && (worker.activities?.includes(activity.id) ?? true);
}
