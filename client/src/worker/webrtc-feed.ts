import { base64 } from "../bytes.ts";
import { Assembler, type Message } from "../delivery/chunks.ts";
import { download } from "../delivery/download.ts";
import { Interruption } from "../delivery/retry.ts";
import { demand } from "../errors.ts";
import { Queue } from "../queue.ts";
import type { Period } from "../stream/period.ts";
import { supersedes } from "../stream/signed.ts";
import { Verifier } from "../stream/verifier.ts";
import type { Delivered } from "../types.ts";
import type { Job, Viewer } from "./viewer.ts";

const FIRST_CREDIT = 8;
const MAX_OFFER_BYTES = 65536;
// 256 MiB of full chunks: a server that sends this much unasked is ignoring its credits.
const MAX_WAITING_CHUNKS = 4096;

export interface Service {
  live: boolean;
  iceServers: RTCIceServer[];
}

/** What the host offers over WebRTC, or null if it is only a host of files. One try. */
export async function askService(folder: URL, signal: AbortSignal): Promise<Service | null> {
  const bytes = await download(new URL("webrtc", folder), MAX_OFFER_BYTES, signal, "no-store");
  try {
    const { live, iceServers } = JSON.parse(new TextDecoder().decode(bytes ?? undefined));
    return typeof live === "boolean" && Array.isArray(iceServers) ? { live, iceServers } : null;
  } catch {
    return null;
  }
}

/** Plays over a data channel, and opens another when it drops. */
export class WebRtcFeed {
  /** The first verified header of the latest generation. Until there is one, WebRTC is not known to get through. */
  first?: Period;

  constructor(
    private readonly folder: URL,
    private readonly viewer: Viewer,
  ) {}

  /** With `mayGiveUp`, a first connection that fails is thrown as an Interruption and not tried again. */
  async *frames(job: Job, mayGiveUp: boolean): AsyncGenerator<Delivered> {
    let from = job.selection.from ?? 0;
    let next = 0;
    for (;;) {
      try {
        for await (const delivered of this.connection(job, (fps) => Math.max(next, Math.round(from * fps)))) {
          next = delivered.sequence + 1;
          yield delivered;
        }
        if (this.first?.live !== false || !job.selection.loop) return;
        [from, next] = [0, 0];
      } catch (error) {
        if (mayGiveUp && !this.first) throw error;
        await job.retrier.failed(error);
      }
    }
  }

  private async *connection(job: Job, storedStart: (fps: number) => number): AsyncGenerator<Delivered> {
    const service = await askService(this.folder, job.signal);
    if (!service) throw new Interruption("the server does not offer WebRTC");
    const { port1: port, port2 } = new MessageChannel();
    const send = (fields: object) => port.postMessage(JSON.stringify(fields));
    const verifier = new Verifier(this.viewer.trust);
    job.report({ type: "connect", port: port2, iceServers: service.iceServers }, [port2]);
    let credit = FIRST_CREDIT;
    try {
      for await (const { kind, bytes } of messages(port, job.signal)) {
        if (kind === "end") {
          demand(credit === 0 || !this.first, "the stream ends without a header");
          return await verifier.finish(bytes);
        }
        if (kind === "header") {
          const period = await verifier.addHeader(bytes);
          const start = credit && !period.live ? storedStart(period.fps) : undefined;
          if (start) verifier.startAt(start);
          const { variantBits } = this.viewer;
          const variants = credit && period.traceable && variantBits ? base64(variantBits) : undefined;
          send({ qualities: await this.admit(job, period, credit > 0), credit: credit || undefined, start, variants });
          credit = 0;
          continue;
        }
        const packet = await verifier.verify(bytes);
        const { period, sequence, parts } = packet;
        // Or else a server could leave one out, and learn the key's bit from whether play goes on.
        const hasAll = () => parts.every(({ variants }) => variants.every(Boolean));
        demand(this.viewer.variantBits || hasAll(), "a frame lacks a variant, though all were asked for");
        const canPlay = this.viewer.canPlay(period, parts[0].rung);
        // No frame of a stored stream may be lost: the next connection starts with this one.
        if (!canPlay && !period.live) throw new Interruption("the server sent a quality that was not asked for");
        job.retrier.succeeded();
        const due = !period.live || sequence >= this.viewer.nextLiveFrame(period.identity);
        if (due && canPlay) yield await this.viewer.deliver(packet);
        send({ credit: 1 });
      }
    } finally {
      port.postMessage(null);
      port.close();
    }
  }

  /** The rungs to ask for in a new period. */
  private async admit(job: Job, period: Period, isFirst: boolean): Promise<string[]> {
    if (!this.first || supersedes(period.identity, this.first.identity)) this.first = period;
    // A restarted live server has a new stream id. That its studio is the same has been checked.
    const restarted = this.first.live && period.live;
    demand(restarted || this.first.identity === period.identity, "a header is another stream's");
    job.report({ type: "info", info: this.viewer.describe(period, "webrtc", null) });
    const qualities = this.viewer.candidates([period], job.selection.quality);
    // Later, frames are already waiting, so only the capsule that they need is opened.
    for (const rung of period.rungs)
      if (isFirst && qualities.includes(rung.quality)) await this.viewer.opener.prepare(period, rung);
    return qualities;
  }
}

async function* messages(port: MessagePort, signal: AbortSignal): AsyncGenerator<Message> {
  const chunks = new Queue<ArrayBuffer | null>(signal);
  const assembler = new Assembler();
  port.onmessage = ({ data }) => {
    if (chunks.length < MAX_WAITING_CHUNKS) return chunks.push(data);
    port.onmessage = null;
    port.postMessage(null);
    chunks.push(null);
  };
  for (let chunk = await chunks.take(); chunk; chunk = await chunks.take()) {
    const message = assembler.add(new Uint8Array(chunk));
    if (message) yield message;
  }
  throw new Interruption("the WebRTC connection failed");
}
