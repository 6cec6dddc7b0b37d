/** A variant is a list of changes to its level: each names a place, and the value to put there. */
import * as z from 'zod/mini';
import { figure } from '../../../../kit/format';
import { listOf } from './fields';
import { LIMITS } from './limits';

const variant = z
  .record(z.string(), z.unknown())
  .check(
    z.refine(
      (changes) => Object.keys(changes).length <= LIMITS.changesInVariant,
      `is over the limit of ${figure(LIMITS.changesInVariant)} changes. Replace a whole list or object in one change.`,
    ),
  );

export const variantsSchema = listOf(variant, LIMITS.variants, 'variants');

export type Variant = z.output<typeof variant>;
