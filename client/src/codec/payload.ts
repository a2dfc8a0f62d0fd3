import type { Bytes } from "../bytes.ts";
import type { Frame } from "../frame.ts";
import { decodeFrame } from "./frames.ts";
import { joinHalves } from "./halves.ts";
import { loadZstd } from "./zstd.ts";

/** A verified, decrypted part: a whole frame, or the halves of one. */
export type Payload = { whole: Bytes } | { clear: Bytes; hidden: Bytes | null };

export async function decodePayload(payload: Payload): Promise<Frame> {
  await loadZstd();
  return "whole" in payload ? decodeFrame(payload.whole) : joinHalves(payload.clear, payload.hidden);
}
