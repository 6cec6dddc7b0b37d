/** First in, first out. It reuses its array once drained, since shifting or shortening one is slow. */
export interface Queue<T> {
  entries: T[];
  head: number;
  tail: number;
}

export function emptyQueue<T>(): Queue<T> {
  return { entries: [], head: 0, tail: 0 };
}

export function isEmpty({ head, tail }: Queue<unknown>): boolean {
  return head === tail;
}

export function enqueue<T>(queue: Queue<T>, entry: T): void {
  queue.entries[queue.tail++] = entry;
}

/** The queue must not be empty. */
export function dequeue<T>(queue: Queue<T>): T {
  const first = queue.entries[queue.head++];
  if (isEmpty(queue)) queue.head = queue.tail = 0;
  return first;
}
