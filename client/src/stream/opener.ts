import { decapsulate } from "../access/abe.ts";
import { type Capsule, refusal } from "../access/capsule.ts";
import type { ViewerKey } from "../access/viewer-key.ts";
import { type Bytes, bigEndian, concat, hkdf, utf8 } from "../bytes.ts";
import type { Payload } from "../codec/payload.ts";
import { demand, Failure } from "../errors.ts";
import type { Packet, Part } from "./packet.ts";
import type { Period, Rung } from "./period.ts";

const NO_KEY = "this stream needs a viewer key";

/** Decrypts verified packets with one viewer's key, or with none. */
export class Opener {
  private readonly secrets = new WeakMap<Capsule, Promise<Bytes>>();
  private readonly frameKeys = new WeakMap<Rung, CryptoKey>();

  constructor(readonly key: ViewerKey | null) {}

  /** Why the rung is shut to this viewer, or null if it is open. */
  refusal({ capsule }: Rung): string | null {
    if (!capsule) return null;
    return this.key ? refusal(capsule, this.key) : NO_KEY;
  }

  /** Does the slow work for a rung, the pairings, ahead of its first frame. */
  async prepare(period: Period, rung: Rung): Promise<void> {
    if (!this.refusal(rung) && rung.capsule) await this.frameKey(period, rung, rung.capsule);
  }

  /** The first part that is open to this viewer. */
  choose(packet: Packet): Part {
    const part = packet.parts.find(({ rung }) => !this.refusal(rung));
    if (!part) throw new Failure("denied", this.refusal(packet.parts[0].rung) ?? NO_KEY);
    return part;
  }

  /** The payload has buffers of its own, so it can be moved to another thread. */
  async open(packet: Packet, { rung, clear, sealed }: Part = this.choose(packet)): Promise<Payload> {
    if (!rung.capsule) {
      demand(sealed.length === 0, "a preview has a sealed half");
      return { whole: clear.slice() };
    }
    const key = await this.frameKey(packet.period, rung, rung.capsule);
    const cipher = { name: "AES-GCM", iv: bigEndian(packet.sequence, 12) };
    const hidden = await crypto.subtle.decrypt(cipher, key, sealed).catch(() => null);
    demand(hidden, "a frame does not decrypt");
    return clear.length ? { clear: clear.slice(), hidden: new Uint8Array(hidden) } : { whole: new Uint8Array(hidden) };
  }

  private async frameKey(period: Period, rung: Rung, capsule: Capsule): Promise<CryptoKey> {
    const known = this.frameKeys.get(rung);
    if (known) return known;
    if (!this.key) throw new Failure("denied", NO_KEY);
    const secret = this.secrets.get(capsule) ?? decapsulate(capsule, this.key);
    this.secrets.set(capsule, secret);
    const info = concat([utf8("vvsdk/1 frames "), period.digest, utf8(rung.quality)]);
    const raw = await hkdf(await secret, period.salt, info);
    const key = await crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["decrypt"]);
    this.frameKeys.set(rung, key);
    return key;
  }
}

/** What a selectively encrypted part shows to a person with no key. */
export function keylessView({ clear }: Part): Payload {
  if (clear.length === 0) throw new Failure("denied", NO_KEY);
  return { clear: clear.slice(), hidden: null };
}
