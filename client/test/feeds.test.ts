/** The Worker's feeds, with stand-ins for the network. */
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { concat } from "../src/bytes.ts";
import { loadZstd } from "../src/codec/zstd.ts";
import { Retrier } from "../src/delivery/retry.ts";
import { splitPacket } from "../src/stream/packet.ts";
import type { Report, Selection, Settings } from "../src/types.ts";
import { Feeds } from "../src/worker/feeds.ts";
import { bytesOf, keyText, readVector } from "./vectors.ts";

await loadZstd(); // It fetches a data URL, so it must come before the stand-in.

const STREAM = "https://stream.invalid/show/";
const stored = readVector("opens/stored.json");

function host(context: TestContext, files: Record<string, string> = {}, live = false): string[] {
  const asked: string[] = [];
  context.mock.method(globalThis, "fetch", async (url: URL) => {
    const name = url.href.replace(STREAM, "");
    asked.push(name);
    if (name === "webrtc") return Response.json({ live, iceServers: [] });
    return name in files ? new Response(bytesOf(files[name])) : new Response(null, { status: 404 });
  });
  return asked;
}

async function* play(settings: Partial<Settings>, selection: Selection = {}, serve?: (port: MessagePort) => void) {
  const feeds = await Feeds.create({ stream: STREAM, key: keyText("alice"), ...settings });
  const { signal } = new AbortController();
  const report = (message: Report) => message.type === "connect" && serve?.(message.port);
  const retrier = new Retrier(0.5, signal, () => {});
  for await (const { sequence, quality } of feeds.frames({ selection, signal, retrier, report })) {
    yield `${sequence} ${quality}`;
  }
}

async function collect(frames: AsyncIterable<string>, most = 99): Promise<string[]> {
  const seen: string[] = [];
  for await (const frame of frames) if (seen.push(frame) === most) break;
  return seen;
}

const chunk = (kind: number, bytes: Uint8Array) => concat([Uint8Array.of(kind), bytes]).buffer;

/** A server that sends a vector's header, then `counts[n]` of its messages over its n-th connection, and hangs up. */
function channel(path: string, ...counts: number[]): (port: MessagePort) => void {
  const { packets = [], end } = readVector(path);
  const messages = [...packets.map((packet) => chunk(2, bytesOf(packet))), chunk(3, bytesOf(end ?? ""))];
  return (port) => {
    port.postMessage(chunk(1, splitPacket(bytesOf(packets[0])).header ?? new Uint8Array()));
    port.onmessage = ({ data }) => {
      port.onmessage = null;
      for (const message of messages.slice(JSON.parse(data).start).slice(0, counts.shift() ?? 0))
        port.postMessage(message);
      port.postMessage(null);
    };
  };
}

test("a seek fetches nothing from before it, and a loop starts at 0", async (context) => {
  const asked = host(context, stored.files);
  const selection: Selection = { from: 2.5, quality: "low" };
  assert.deepEqual(await collect(play({}, selection)), ["5 low"]);
  assert.equal(asked.filter((name) => name.startsWith("segments/")).length, 1);
  assert.deepEqual(await collect(play({}, { ...selection, loop: true }), 3), ["5 low", "0 low", "1 low"]);
});

test("a missing segment is tampering, and a missing manifest is not", async (context) => {
  host(context, readVector("tampered/stored-missing-segment.json").files);
  await assert.rejects(collect(play({}, { quality: "source" })), { kind: "tampered" });
  host(context);
  await assert.rejects(collect(play({})), { kind: "offline" });
});

const [before, after] = [0, 1].map((number) => readVector(`rekeyed/generation-${number}.json`).files ?? {});
const PREVIEWS = ["0 preview", "1 preview", "2 preview"];

/** Hosts `first` until its first segment has been fetched, and from then on `second`. */
function swapHost(context: TestContext, first: Record<string, string>, second: Record<string, string>): void {
  let files = first;
  context.mock.method(globalThis, "fetch", async (url: URL) => {
    const name = url.href.replace(STREAM, "");
    const data = files[name];
    if (name.startsWith("segments/")) files = second;
    return data ? new Response(bytesOf(data)) : new Response(null, { status: 404 });
  });
}

test("a stored stream that is rekeyed plays on, but never in an older generation", async (context) => {
  swapHost(context, before, after);
  assert.deepEqual(await collect(play({ key: undefined })), PREVIEWS);
  swapHost(context, after, before);
  await assert.rejects(collect(play({ key: undefined })), { kind: "tampered" });
});

test("so it does over a channel", async (context) => {
  host(context);
  const oneFrameOfEach =
    (...generations: Record<string, string>[]) =>
    (port: MessagePort) => {
      const files = Object.entries(generations.shift() ?? {});
      const named = (part: string) => files.filter(([name]) => name.includes(part)).map(([, data]) => bytesOf(data));
      port.postMessage(chunk(1, named("periods/")[0]));
      port.onmessage = ({ data }) => {
        port.onmessage = null;
        if (data === null) return;
        port.postMessage(chunk(2, named("-preview-")[JSON.parse(data).start].subarray(4)));
        port.postMessage(null);
      };
    };
  const settings = { key: undefined, transport: "webrtc" } as const;
  assert.deepEqual(await collect(play(settings, {}, oneFrameOfEach(before, after, after)), 3), PREVIEWS);
  await assert.rejects(collect(play(settings, {}, oneFrameOfEach(before, after, before))), { kind: "tampered" });
});

test("a server that was asked for both variants cannot learn bits by sending fewer", async (context) => {
  host(context, {}, true);
  const own = () => channel("opens/traceable-epochs.json", 99);
  assert.equal((await collect(play({}, {}, own()))).length, 3);
  await assert.rejects(collect(play({ bothVariants: true }, {}, own())), { kind: "tampered" });
  const both = channel("opens/traceable-ladder-alice.json", 99);
  assert.deepEqual(await collect(play({ bothVariants: true }, {}, both)), ["0 source"]);
});

test("HTTP takes over where WebRTC does not connect, unless WebRTC was asked for", async (context) => {
  host(context, stored.files, true);
  const refuse = (port: MessagePort) => port.postMessage(null);
  assert.deepEqual(await collect(play({}, { quality: "low" }, refuse), 3), ["0 low", "1 low", "2 low"]);
  await assert.rejects(collect(play({ transport: "webrtc" }, {}, refuse)), { kind: "offline" });
});

test("a dropped channel is opened again, and no frame comes twice", async (context) => {
  host(context, {}, true);
  const frames = await collect(play({}, {}, channel("opens/periods.json", 1, 0, 99)));
  assert.deepEqual(frames, ["0 source", "1 source", "2 source"]);
  assert.deepEqual(await collect(play({}, {}, channel("opens/live-skips.json", 1, 99))), ["0 source", "2 source"]);
});

test("a channel is held to the same checks as files", async (context) => {
  host(context, {}, true);
  for (const name of ["changed-data", "live-goes-back", "cut-off", "foreign-end"]) {
    await assert.rejects(collect(play({}, {}, channel(`tampered/${name}.json`, 99))), { kind: "tampered" });
  }
});
