import { verifySignature } from "../access/signing.ts";
import { type Bytes, hex, sha256 } from "../bytes.ts";
import { demand } from "../errors.ts";
import { QUALITIES } from "../types.ts";
import { Value } from "../wire.ts";
import { Envelope } from "./envelope.ts";
import type { Period, Rung } from "./period.ts";

export const MAX_PACKET_BYTES = 2 ** 31 - 1;
// A record is unpacked before its signature is checked. Today's are under 300 bytes.
const MAX_RECORD_BYTES = 4096;

export interface Part {
  rung: Rung;
  clear: Bytes;
  sealed: Bytes;
}

export interface Unverified {
  header: Bytes | null;
  record: Bytes;
  signature: Bytes;
  parts: (Omit<Part, "rung"> | null)[];
}

/** A verified packet, with the parts that were delivered, best first. */
export interface Packet {
  period: Period;
  sequence: number;
  /** Seconds. */
  time: number;
  parts: Part[];
}

export function splitPacket(bytes: Bytes): Unverified {
  demand(bytes.length <= MAX_PACKET_BYTES, "the packet is too large");
  const envelope = new Envelope(bytes, "packet");
  envelope.array(4);
  const header = envelope.skipNil() ? null : envelope.bin();
  const [record, signature] = [envelope.bin(), envelope.bin()];
  const parts = Array.from({ length: envelope.array(1, QUALITIES.length) }, () => {
    if (envelope.skipNil()) return null;
    envelope.array(2);
    return { clear: envelope.bin(), sealed: envelope.bin() };
  });
  envelope.finish();
  return { header, record, signature, parts };
}

/** Checks all but the packet's place in the stream. */
export async function verifyPacket({ record, signature, parts }: Unverified, periods: Period[]): Promise<Packet> {
  demand(record.length <= MAX_RECORD_BYTES, "the frame's record is too large");
  const fields = Value.unpack(record, "frame's record");
  const digest = hex(fields.get("period").bin(32));
  const period = periods.find((held) => hex(held.digest) === digest);
  demand(period, "a frame belongs to no header of this stream");
  await verifySignature(period.certificate.packager, "frame", record, signature);

  const hashes = fields.get("parts").list(period.rungs.length, period.rungs.length);
  demand(parts.length === hashes.length && parts.some(Boolean), "the packet's parts are not the stream's rungs");
  const delivered: Part[] = [];
  for (const [index, part] of parts.entries()) {
    const expected = hex(hashes[index].bin(32));
    if (!part) continue;
    const actual = await hashPart(part.clear, part.sealed);
    demand(hex(actual) === expected, "a frame is not the one that was signed");
    delivered.push({ rung: period.rungs[index], ...part });
  }
  return { period, sequence: fields.get("sequence").int(), time: fields.get("time").int() / 1e6, parts: delivered };
}

let scratch = new Uint8Array();

/** WebCrypto copies its input before it returns, so one buffer serves every call. */
function hashPart(clear: Bytes, sealed: Bytes): Promise<Bytes> {
  const size = 4 + clear.length + sealed.length;
  if (scratch.length < size) scratch = new Uint8Array(size);
  new DataView(scratch.buffer).setUint32(0, clear.length);
  scratch.set(clear, 4);
  scratch.set(sealed, 4 + clear.length);
  return sha256(scratch.subarray(0, size));
}
