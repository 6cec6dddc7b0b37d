/** Word from the lab to the play screen that it opens next, of the changes that it made to a run. */
let news: { levelKey: string; changes: string[] } | undefined;

export function announceAdopted(levelKey: string, changes: string[]): void {
  news = { levelKey, changes };
}

/** It is told only once. */
export function takeAdopted(levelKey: string): string[] | undefined {
  const changes = news?.levelKey === levelKey ? news.changes : undefined;
  news = undefined;
  return changes;
}
