/** A record's entry for an id from a file. A plain lookup would find "constructor" in every record. */
export function own<T>(record: Record<string, T>, id: string): T | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}
