/** Buffers that the page has handed back. Touching fresh memory is a third of the time that a dense frame takes. */

const MOST_KEPT = 16;
// Frames differ a little in size, and each should fit the buffer of the one before.
const HEADROOM = 1.1;

const spare: ArrayBuffer[] = [];

/** At least `size` bytes, which may hold an earlier frame. */
export function takeBuffer(size: number): ArrayBuffer {
  const index = spare.findIndex(({ byteLength }) => byteLength >= size && byteLength <= 2 * size);
  return index < 0 ? new ArrayBuffer(Math.ceil(size * HEADROOM)) : spare.splice(index, 1)[0];
}

export function keepBuffers(buffers: ArrayBuffer[]): void {
  spare.unshift(...buffers);
  spare.splice(MOST_KEPT);
}

/** For another thread's pool. */
export function takeSpares(most: number): ArrayBuffer[] {
  return spare.splice(0, most);
}
