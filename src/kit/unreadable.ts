/** Why a stored record that failed its check cannot be used. `format` is the newest that this version reads. */
export function unreadable(data: unknown, what: string, format: number): Error {
  const newer = data instanceof Object && 'format' in data && typeof data.format === 'number' && data.format > format;
  return new Error(
    newer ? 'It was saved by a newer version of Shopfloor. Reload the page to get it.' : `The ${what} is damaged.`,
  );
}
