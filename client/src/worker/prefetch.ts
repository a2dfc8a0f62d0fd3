import { Queue } from "../queue.ts";

export interface Room<T> {
  items: number;
  bytes?: number;
  sizeOf?(item: T): number;
}

/**
 * Runs `source` ahead of its reader, starting on another item only while those waiting are within `room`.
 * A failure reaches the reader in its turn.
 */
export async function* prefetch<T>(source: AsyncIterator<T>, room: Room<T>, signal: AbortSignal): AsyncGenerator<T> {
  const { items, bytes: mostBytes = Number.POSITIVE_INFINITY, sizeOf = () => 0 } = room;
  const ready = new Queue<() => IteratorResult<T>>(signal);
  let bytes = 0;
  let fetching = false;

  async function fill(): Promise<void> {
    if (fetching) return;
    fetching = true;
    try {
      while (ready.length < items && bytes < mostBytes) {
        const result = await source.next();
        ready.push(() => result);
        if (result.done) return;
        bytes += sizeOf(result.value);
      }
      fetching = false;
    } catch (error) {
      ready.push(() => {
        throw error;
      });
    }
  }

  void fill();
  for (;;) {
    const result = (await ready.take())();
    if (result.done) return;
    bytes -= sizeOf(result.value);
    void fill();
    yield result.value;
  }
}
