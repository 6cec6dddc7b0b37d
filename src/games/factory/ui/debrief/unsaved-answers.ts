/** A reload can cut a database write short, so each is covered by a copy in the tab's storage, which is written at once. */

/** A frame may forbid the tab's storage, and the database is then the only copy. */
function inTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const keyOf = (attempt: string, question: number): string => `shopfloor.answer.${attempt}.${question}`;

export function unsavedAnswer(attempt: string, question: number): string | undefined {
  return inTab((storage) => storage.getItem(keyOf(attempt, question))) ?? undefined;
}

/** `undefined` once the answer is in the database. */
export function setUnsavedAnswer(attempt: string, question: number, text: string | undefined): void {
  const key = keyOf(attempt, question);
  inTab((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
}
