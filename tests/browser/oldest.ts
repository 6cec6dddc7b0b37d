import type { Page } from '@playwright/test';

const ITERATOR = 'Object.getPrototypeOf(Object.getPrototypeOf([].keys()))';

/** By owner, functions that one or more of the oldest supported browsers lack. */
export const NEWER = {
  'Array.prototype': ['toSorted', 'toReversed', 'toSpliced', 'with'],
  Array: ['fromAsync'],
  Object: ['groupBy'],
  Map: ['groupBy'],
  'Map.prototype': ['getOrInsert', 'getOrInsertComputed'],
  'Set.prototype': [
    'union',
    'intersection',
    'difference',
    'symmetricDifference',
    'isSubsetOf',
    'isSupersetOf',
    'isDisjointFrom',
  ],
  Promise: ['withResolvers', 'try'],
  'String.prototype': ['isWellFormed', 'toWellFormed'],
  Math: ['sumPrecise', 'f16round'],
  URL: ['canParse'],
  AbortSignal: ['any'],
  'Element.prototype': ['checkVisibility', 'moveBefore'],
  'HTMLElement.prototype': ['showPopover'],
  'Document.prototype': ['startViewTransition'],
  'OffscreenCanvasRenderingContext2D.prototype': ['reset'],
  window: ['requestIdleCallback'],
  [ITERATOR]: ['map', 'filter', 'find', 'some', 'every', 'reduce', 'forEach', 'flatMap', 'take', 'drop', 'toArray'],
};

/** Takes them away from the page. */
export function asOldestBrowser(page: Page) {
  const removals = Object.entries(NEWER).flatMap(([owner, names]) => names.map((name) => `delete ${owner}.${name};`));
  return page.addInitScript(removals.join('\n'));
}
