import { download } from "../delivery/download.ts";
import { type FileSource, MissingFile, StreamFiles } from "../delivery/files.ts";
import { Ladder, Meter } from "../delivery/ladder.ts";
import { Interruption } from "../delivery/retry.ts";
import { demand, Failure } from "../errors.ts";
import { sleep } from "../queue.ts";
import { MANIFEST_NAME, type Manifest, type Segment } from "../stream/manifest.ts";
import { type Packet, partSize } from "../stream/packet.ts";
import { supersedes } from "../stream/signed.ts";
import type { Delivered, Quality } from "../types.ts";
import { Decoders } from "./decoders.ts";
import { prefetch } from "./prefetch.ts";
import type { Job, Viewer } from "./viewer.ts";

const POLL_MS = 250;
const LIVE_PATIENCE_MS = 60_000;
const MOST_SEGMENTS_BEHIND = 3;
const ROOM = {
  items: 2,
  bytes: 64 << 20,
  sizeOf: (packets: Packet[]) => packets.reduce((sum, { parts }) => sum + partSize(parts[0]), 0),
};

/** Plays a stream's files, stored or live. */
export class HttpFeed {
  private readonly files: StreamFiles;
  private readonly ladder = new Ladder<Quality>();
  private readonly decoders = new Decoders();
  private manifest?: Manifest;
  /** Live streams that a restart has replaced, and that a stale cache must not bring back. */
  private readonly replaced = new Set<string>();

  constructor(
    private readonly folder: URL,
    private readonly viewer: Viewer,
  ) {
    this.files = new StreamFiles(viewer.trust, viewer.variantBits);
  }

  async *frames(job: Job): AsyncGenerator<Delivered> {
    const manifest = this.manifest?.live === false ? this.manifest : await this.refresh(job);
    const segments = manifest.live ? this.liveSegments(job, manifest) : this.storedSegments(job, manifest);
    const started = this.startDecoding(prefetch(segments, ROOM, job.signal));
    // The first frame goes alone, so that others are not decoded before it is shown.
    const first = await started.next();
    if (first.done) return;
    yield await first.value.delivery;
    for await (const { delivery } of prefetch(started, { items: this.decoders.size + 1 }, job.signal))
      yield await delivery;
  }

  private async *startDecoding(segments: AsyncIterable<Packet[]>): AsyncGenerator<{ delivery: Promise<Delivered> }> {
    for await (const packets of segments) {
      for (const packet of packets) {
        const delivery = this.viewer.deliver(packet, (payload) => this.decoders.decode(payload));
        delivery.catch(() => {}); // It is thrown in its turn, if the run lasts that long.
        yield { delivery };
      }
    }
  }

  private async *storedSegments(job: Job, manifest: Manifest): AsyncGenerator<Packet[]> {
    let { from = 0 } = job.selection;
    const startedBy = ({ time }: { time: number }, index: number) => index === 0 || time <= from;
    do {
      for (const { number } of manifest.segments.slice(manifest.segments.findLastIndex(startedBy))) {
        const packets = await this.loadStored(job, this.manifest ?? manifest, number);
        yield packets.slice(packets.findLastIndex(startedBy));
      }
      from = 0;
    } while (job.selection.loop);
  }

  /** A file may be gone because the stream has been encrypted anew. Its next generation has the same segments. */
  private async loadStored(job: Job, manifest: Manifest, number: number): Promise<Packet[]> {
    try {
      return await this.load(job, manifest, manifest.segments[number]);
    } catch (error) {
      if (!(error instanceof MissingFile)) throw error;
      const fresh = await this.files.manifest(this.source(job, "no-cache"));
      const isAlike = !fresh.live && fresh.last.number === manifest.last.number;
      if (!isAlike || !supersedes(fresh.identity, manifest.identity)) throw error;
      this.manifest = fresh;
      return this.loadStored(job, fresh, number);
    }
  }

  private async *liveSegments(job: Job, first: Manifest): AsyncGenerator<Packet[]> {
    let manifest = first;
    let { identity } = manifest;
    let number = manifest.last.number;
    let waitingSince = performance.now();
    for (; ; manifest = await this.refresh(job)) {
      const oldest = Math.max(manifest.segments[0].number, manifest.last.number - MOST_SEGMENTS_BEHIND);
      if (manifest.identity !== identity || number < oldest)
        [identity, number] = [manifest.identity, manifest.last.number];
      const segment = manifest.segments[number - manifest.segments[0].number];
      if (!segment) {
        if (manifest.ended) return;
        // A cache goes on serving the last manifest of a server that is gone.
        if (performance.now() > waitingSince + LIVE_PATIENCE_MS)
          throw new Failure("offline", "the live stream has had no new segment for a minute");
        await sleep(POLL_MS, job.signal);
        continue;
      }
      const packets = await this.loadLive(job, manifest, segment);
      number++;
      yield packets.filter(({ sequence }) => sequence >= this.viewer.nextLiveFrame(manifest.identity));
      waitingSince = performance.now();
    }
  }

  /** A file may be gone because the manifest has moved on, or the server has started a new stream. */
  private async loadLive(job: Job, manifest: Manifest, segment: Segment): Promise<Packet[]> {
    try {
      return await this.load(job, manifest, segment);
    } catch (error) {
      if (!(error instanceof MissingFile)) throw error;
      // Long enough for a cache to let go of the old manifest.
      await sleep(6 * POLL_MS, job.signal);
      const now = await this.refresh(job);
      if (now.identity === manifest.identity && now.segments[0].number <= segment.number) throw error;
      return [];
    }
  }

  /** Files are cached for good, so one bad copy would stay bad. It is asked for once more, past the cache. */
  private load(job: Job, manifest: Manifest, segment: Segment): Promise<Packet[]> {
    return this.fetchSegment(job, manifest, segment, "default").catch((error) => {
      if (!(error instanceof Failure && error.kind === "tampered")) throw error;
      return this.fetchSegment(job, manifest, segment, "reload");
    });
  }

  private async fetchSegment(job: Job, manifest: Manifest, segment: Segment, cache: RequestCache): Promise<Packet[]> {
    const periods = await this.files.periods(this.source(job, cache), manifest, segment);
    const [{ fps }] = periods;
    const duration = manifest.live ? null : manifest.last.time + manifest.last.count / fps;
    job.report({ type: "info", info: this.viewer.describe(periods[0], "http", duration) });

    const offers = this.viewer.candidates(periods, job.selection.quality).map((rung) => ({
      rung,
      bytesPerSecond: (this.files.size(segment, manifest.qualities.indexOf(rung)) * fps) / segment.count,
    }));
    const quality = this.ladder.choose(offers);
    const meter = new Meter();
    const packets = await this.files.packets(this.source(job, cache, meter), segment, periods, quality);
    this.ladder.measured(meter.bytes, meter.seconds);
    for (const { period, parts } of packets) await this.viewer.opener.prepare(period, parts[0].rung);
    return packets;
  }

  private async refresh(job: Job): Promise<Manifest> {
    const fresh = await this.files.manifest(this.source(job, "no-cache"));
    const held = this.manifest ?? fresh;
    demand(fresh.live === held.live, "the manifest is another stream's");
    const sameStream = fresh.identity === held.identity;
    if (sameStream ? fresh.last.number < held.last.number : this.replaced.has(fresh.identity)) return held;
    if (!sameStream) this.replaced.add(held.identity);
    this.manifest = fresh;
    return fresh;
  }

  private source({ retrier, signal }: Job, cache: RequestCache, meter?: Meter): FileSource {
    return (name, limit) =>
      retrier.run(async () => {
        const started = performance.now();
        const bytes = await download(new URL(name, this.folder), limit, signal, cache);
        if (bytes) meter?.add(bytes.length, started, performance.now());
        // A live server that has just restarted has no manifest until its first segment.
        else if (name === MANIFEST_NAME && this.manifest) throw new Interruption("the stream is no longer there");
        return bytes;
      });
  }
}
