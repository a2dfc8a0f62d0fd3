import { type Bytes, concat } from "../bytes.ts";
import { demand, Failure } from "../errors.ts";
import { Interruption } from "./retry.ts";

const SILENCE_MS = 10_000;
const MISSING = [404, 410];
const PASSING = [408, 429];

/** One try at a file of at most `limit` bytes. Null if the host has no such file. */
export async function download(
  url: URL,
  limit: number,
  signal: AbortSignal,
  cache?: RequestCache,
): Promise<Bytes | null> {
  signal.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  let watchdog = setTimeout(abort, SILENCE_MS);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { signal: request.signal, cache });
    const { status } = response;
    if (MISSING.includes(status)) return null;
    if (status >= 500 || PASSING.includes(status)) throw new Interruption(`the server answers ${status}`);
    if (!response.ok || !response.body) throw new Failure("offline", `the server answers ${status}`);

    const reader = response.body.getReader();
    // Only a hint: a host may give no length, or that of a compressed body.
    let bytes = new Uint8Array(Math.min(Number(response.headers.get("Content-Length")) || 0, limit));
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      size += piece.value.length;
      demand(size <= limit, "a file is longer than it should be");
      if (size > bytes.length) bytes = concat([bytes, new Uint8Array(Math.min(2 * size, limit) - bytes.length)]);
      bytes.set(piece.value, size - piece.value.length);
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE_MS);
    }
    return bytes.subarray(0, size);
  } catch (error) {
    if (error instanceof Failure || error instanceof Interruption) throw error;
    throw new Interruption("the server cannot be reached");
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", abort);
    abort();
  }
}
