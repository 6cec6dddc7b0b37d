/** Whether a record claims a later format than `format`, the newest that this version reads. */
export function isNewer(data: unknown, format: number): boolean {
  const claimed = (data as { format?: unknown } | null | undefined)?.format;
  return typeof claimed === 'number' && claimed > format;
}

/** Why a stored record that failed its check cannot be used. */
export function unreadable(data: unknown, what: string, format: number): Error {
  return new Error(
    isNewer(data, format)
      ? 'It was saved by a newer version of Shopfloor. Reload the page to get it.'
      : `The ${what} is damaged.`,
  );
}
