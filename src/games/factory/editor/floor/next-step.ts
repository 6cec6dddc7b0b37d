import type { Draft } from '../draft/draft';
import type { Problem } from '../draft/board';
import { nameOf } from '../references/names';
import type { Layout } from './layout';

const WANTED = [
  ['receiving', 'Start with a receiving dock, where parts arrive. Press its button, or drag it on to the floor.'],
  ['process', 'Now add a workshop, where parts are made into products.'],
  ['dispatch', 'Now add a dispatch bay, where orders leave.'],
] as const;

/** What a newcomer should do next, so that nobody needs the manual to build a first plant. */
export function nextStep(draft: Draft, { links }: Layout, problems: Problem[]): string | undefined {
  const kinds = draft.stations.map(({ kind }) => kind);
  const missing = WANTED.find(([kind]) => !kinds.includes(kind));
  if (missing && links.length === 0) return missing[1];
  const name = (index: number): string => nameOf(draft, { list: 'stations', index });
  const join = (from: number, to: number): string =>
    `Drag ${name(from)} on to ${name(to)} to carry parts there, or select it and press Connect.`;
  for (const [index, kind] of kinds.entries()) {
    const [fed, drained] = [links.some(({ to }) => to === index), links.some(({ from }) => from === index)];
    if (kind !== 'process') continue;
    if (!fed && !drained && kinds.includes('receiving')) return join(kinds.indexOf('receiving'), index);
    if (!drained && kinds.includes('dispatch')) return join(index, kinds.indexOf('dispatch'));
  }
  return problems.find(({ severity, todo }) => severity === 'fault' || !todo)?.message;
}
