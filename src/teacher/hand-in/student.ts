export const STUDENT_LIMITS = { name: 100, id: 100, email: 200 } as const;

/**
 * The same for every way of typing one id. Leading zeros count, since 00123 and 123 may be two people. It picks a
 * student's variants, so it must never change.
 */
export function studentKey(id: string): string {
  const plain = id.normalize('NFKC').replaceAll(/[\s\p{Cf}\p{Cc}]/gu, '');
  return plain.toLowerCase().normalize('NFKC').replace(/^#+/, '');
}

/** The words in order and without accents, so that "Lée, Ann" is "ann lee". */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? [plain]).sort().join(' ');
}
