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

/** Whether it names the student's own level, among `hashes` or else in some release of the built-in one. */
function wasSet(terms: Terms, seed: number, hashes: string[], claim: Claim): boolean {
  const released = (): string[][] => terms.editions.map((edition) => own(edition, terms.level.id) ?? []);
  const candidates = hashes.length > 0 ? [hashes] : [...(terms.builtIn ? [hashesOf(terms.level)] : []), ...released()];
  return candidates.some((some) => isOwnAmong(some, terms, seed, claim));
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
  const { earlier, builtIn, seed } = terms;
  const sameLevel = claim.levelHash === versionOf(terms.level, variantFor(terms)).hash;
  const updated = !sameLevel && builtIn && wasSet(terms, seed, [], claim);
  const revised = !sameLevel && earlier.some((before) => wasSet(terms, before.seed, before.hashes, claim));
  if (!sameLevel && !updated && !revised) {
    return claim.edition > terms.editions.length ? FROM_NEWER : levelMismatch(terms, claim);
  }
  // A draft begun under one revision may be started under the next, so the level and the luck are judged apart.
  if (![terms, ...earlier].some((luck) => hasLuck(luck, claim))) {
    return mismatch(`It was played on seed ${claim.seed}, and the assignment’s is ${seed}.`);
  }
  if (updated) return otherRules('It was played before an update changed this level.');
  if (sameLevel && hasLuck(terms, claim)) return undefined;
  return otherRules('It was played on the assignment as it stood before it was revised.');
}
