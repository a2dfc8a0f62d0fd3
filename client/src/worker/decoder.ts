/** A further Worker, which only decodes payloads and sees no key. */
import { decodePayload } from "../codec/payload.ts";
import { keepBuffers } from "../codec/pool.ts";
import { asFailure } from "../errors.ts";
import { buffersOf } from "../frame.ts";
import type { Answer, Task } from "./decoders.ts";

self.onmessage = async ({ data: { id, payload, spare } }: MessageEvent<Task>) => {
  keepBuffers(spare);
  try {
    const frame = await decodePayload(payload);
    self.postMessage({ id, frame } satisfies Answer, { transfer: buffersOf(frame) });
  } catch (error) {
    const { kind, message } = asFailure(error);
    self.postMessage({ id, kind, message } satisfies Answer);
  }
};
