import type { Bytes } from "../bytes.ts";
import { demand } from "../errors.ts";
import { type Packet, splitPacket, verifyPacket } from "./packet.ts";
import { type Period, verifyPeriod } from "./period.ts";
import { type Trust, verifyEnd } from "./signed.ts";

// Packets come in order, so only the newest headers are ever needed.
const HEADERS_KEPT = 4;

/** Verifies one stream, packet by packet. Await each call before the next. */
export class Verifier {
  private periods: Period[] = [];
  private next = 0;
  private ended = false;

  constructor(private readonly trust: Trust) {}

  async addHeader(bytes: Bytes): Promise<Period> {
    const period = await verifyPeriod(bytes, this.trust);
    const [latest = period] = this.periods;
    demand(latest.identity === period.identity && latest.live === period.live, "a header is another stream's");
    this.periods = [period, ...this.periods].slice(0, HEADERS_KEPT);
    return period;
  }

  /** Expects the frame that a viewer has asked a stored stream to start at. */
  startAt(sequence: number): void {
    this.next = sequence;
  }

  async verify(bytes: Bytes): Promise<Packet> {
    demand(!this.ended, "a frame comes after the end");
    const unverified = splitPacket(bytes);
    const periods = unverified.header ? [await this.addHeader(unverified.header)] : this.periods;
    const packet = await verifyPacket(unverified, periods);
    const inOrder = packet.period.live ? packet.sequence >= this.next : packet.sequence === this.next;
    demand(inOrder, `frame ${packet.sequence} came where frame ${this.next} was due`);
    this.next = packet.sequence + 1;
    return packet;
  }

  async finish(bytes: Bytes | null): Promise<void> {
    demand(bytes, "the stream has no end");
    const latest: Period | undefined = this.periods[0];
    const { live } = await verifyEnd(bytes, this.trust, latest?.identity, this.next);
    demand(live === (latest?.live ?? live), "the end is another stream's");
    this.ended = true;
  }
}
