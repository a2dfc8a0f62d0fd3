/** The Worker: fetches, verifies, decrypts and decodes for one Session. */
import { Retrier } from "../delivery/retry.ts";
import { asFailure } from "../errors.ts";
import { Queue } from "../queue.ts";
import { FRAMES_AHEAD, type Report, type Run } from "../types.ts";
import { Feeds } from "./feeds.ts";

const DEFAULT_PATIENCE_SECONDS = 30;

let feeds: Promise<Feeds> | undefined;

self.onmessage = async ({ data: { settings, selection, port } }: MessageEvent<Run>) => {
  const stopped = new AbortController();
  const { signal } = stopped;
  const credits = new Queue<void>(signal);
  const report = (message: Report, transfer: Transferable[] = []) => port.postMessage(message, transfer);
  const patience = settings.patience ?? DEFAULT_PATIENCE_SECONDS;
  const retrier = new Retrier(patience, signal, (retrying) => report({ type: "retrying", retrying }));
  port.onmessage = ({ data }) => (data === "credit" ? credits.push() : stopped.abort());
  for (let credit = 1; credit < FRAMES_AHEAD; credit++) credits.push();

  try {
    feeds ??= Feeds.create(settings);
    for await (const delivered of (await feeds).frames({ selection, retrier, signal, report })) {
      const { positions, attributes } = delivered.frame;
      const buffers = [positions, ...attributes.values()].map((table) => table.values.buffer);
      report({ type: "frame", delivered }, buffers);
      await credits.take();
    }
    report({ type: "end" });
  } catch (error) {
    const { kind, message } = asFailure(error);
    if (!signal.aborted) report({ type: "failure", kind, message });
  } finally {
    stopped.abort();
    port.onmessage = null;
  }
};
