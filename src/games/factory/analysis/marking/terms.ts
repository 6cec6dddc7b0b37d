/** Whether an attempt was played on what was set, and if not, whether there is an honest reason. */
import type { Level } from '../../model/format/level-schema';
import { own } from '../../model/format/own';
import { RULES_VERSION } from '../../model/run';
import { pickVariant } from '../../model/variants';
import type { Claim } from './claim';
import type { Edition } from './editions';
import { hashesOf, shortHash, versionOf } from './versions';

export interface Luck {
  /** On `run`, every attempt has the class's seed. On `plan`, each has its own. */
  basis: 'run' | 'plan';
  seed: number;
}

/** What one student was set on one level. */
export interface Terms extends Luck {
  /** With its variants. */
  level: Level;
  builtIn: boolean;
  studentKey: string;
  /** As they stood before each of the teacher's revisions. `hashes` is empty for a built-in level. */
  earlier: (Luck & { hashes: string[] })[];
  editions: Edition[];
}

export interface Departure {
  verdict: 'mismatch' | 'other-rules';
  reason: string;
}

export const mismatch = (reason: string): Departure => ({ verdict: 'mismatch', reason });
const otherRules = (reason: string): Departure => ({ verdict: 'other-rules', reason });

export const FROM_NEWER = otherRules('It was played on a newer version of Shopfloor. Update this one to check it.');

export function variantFor({ level, seed, studentKey }: Terms): number | undefined {
  return pickVariant(level, seed, studentKey);
}

/** The choice among a level's former variants, of which there may have been more or fewer. */
function isOwnAmong(hashes: string[], { level, studentKey }: Terms, seed: number, claim: Claim): boolean {
  const variant = pickVariant({ ...level, variants: hashes.map(() => ({})) }, seed, studentKey) ?? 1;
  return hashes[variant - 1] === shortHash(claim.levelHash);
}

function hasLuck({ basis, seed }: Luck, claim: Claim): boolean {
  return basis === 'plan' || claim.seed === seed;
}

function wasSet(terms: Terms, luck: Luck, hashes: string[], claim: Claim): boolean {
  const released = (): string[][] => terms.editions.map((edition) => own(edition, terms.level.id) ?? []);
  const candidates = hashes.length > 0 ? [hashes] : [...(terms.builtIn ? [hashesOf(terms.level)] : []), ...released()];
  return hasLuck(luck, claim) && candidates.some((some) => isOwnAmong(some, terms, luck.seed, claim));
}

export function rulesDeparture({ rules }: Claim): Departure | undefined {
  if (rules.length === 0) return mismatch('Its record does not say under which rules it was played.');
  if (rules.every((version) => version === RULES_VERSION)) return undefined;
  if (rules.some((version) => version > RULES_VERSION)) return FROM_NEWER;
  if (rules.length > 1) return otherRules('It was begun before an update to the rules, and finished after it.');
  return otherRules('It was played before an update to the rules.');
}

function levelMismatch(terms: Terms, claim: Claim): Departure {
  const variant = variantFor(terms);
  const played = hashesOf(terms.level).indexOf(shortHash(claim.levelHash)) + 1;
  if (variant !== undefined && played > 0 && played !== variant) {
    return mismatch(`It was played on variant ${played}, and this student’s id gives variant ${variant}.`);
  }
  if (variant !== undefined && claim.levelHash === versionOf(terms.level, undefined).hash) {
    return mismatch(`It was played on the free-play level, and not on this student’s variant ${variant}.`);
  }
  return mismatch('It was played on a changed level, and not on the one that was set.');
}

/** `undefined` when the attempt names the student's own level and the right seed. */
export function termsDeparture(terms: Terms, claim: Claim): Departure | undefined {
  const sameLevel = claim.levelHash === versionOf(terms.level, variantFor(terms)).hash;
  if (sameLevel && hasLuck(terms, claim)) return undefined;
  if (!sameLevel && terms.builtIn && wasSet(terms, terms, [], claim)) {
    return otherRules('It was played before an update changed this level.');
  }
  if (terms.earlier.some((before) => wasSet(terms, before, before.hashes, claim))) {
    return otherRules('It was played on the assignment as it stood before it was revised.');
  }
  if (sameLevel) return mismatch(`It was played on seed ${claim.seed}, and the assignment’s is ${terms.seed}.`);
  return claim.edition > terms.editions.length ? FROM_NEWER : levelMismatch(terms, claim);
}
