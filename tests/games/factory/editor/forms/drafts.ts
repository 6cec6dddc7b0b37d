import { expect } from 'vitest';
import { textOf, type Draft, type ListName, type Thing } from '../../../../../src/games/factory/editor/draft/draft';
import { controlsIn } from '../../../../../src/games/factory/editor/forms/fields';
import { formOf } from '../../../../../src/games/factory/editor/forms/form-of';
import { itemsOf } from '../../../../../src/games/factory/editor/references/lists';
import { readLevel } from '../../../../../src/games/factory/model/format/read';
import { describeFault } from '../../../../../src/kit/reading/fault';
import { campaignFiles, campaignText } from '../../builders';

export const LISTS: ListName[] = [
  'parts',
  'stations',
  'machines',
  'equipment',
  'suppliers',
  'activities',
  'orders',
  'walls',
];

export const builtIn = (start: string): Draft =>
  JSON.parse(campaignText(campaignFiles.find((file) => file.startsWith(start))!));

/** With its first two variants only, since checking each takes as long as checking the level. */
export function trimmed(start: string): Draft {
  const draft = builtIn(start);
  return draft.variants ? { ...draft, variants: draft.variants.slice(0, 2) } : draft;
}

export const itemsIn = (draft: Draft) => LISTS.flatMap((list) => itemsOf(draft, list));

export function thingsIn(draft: Draft): Thing[] {
  const sections = ['level', 'floor', 'entrance', 'workers', 'plan', 'lesson'] as const;
  return [...sections.map((list) => ({ list })), ...itemsIn(draft)];
}

export const controlsOf = (draft: Draft, thing: Thing) => controlsIn(formOf(draft, thing));

export function faultsOf(draft: Draft) {
  const reading = readLevel(textOf(draft));
  return reading.ok ? [] : reading.faults.map(describeFault);
}

export function levelOf(draft: Draft) {
  const reading = readLevel(textOf(draft));
  if (!reading.ok) expect.fail(reading.faults.map(describeFault).join('\n'));
  return reading.value;
}
