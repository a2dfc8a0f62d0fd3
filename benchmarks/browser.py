"""The player in headless Chromium: its Worker's frames a second, its drawing apart, and a late joiner's wait."""

import argparse
import statistics
import tempfile
from pathlib import Path

import vvsdk
from benchmarks.captures import sequence_folder
from tests.browser.pages import Player, chromium
from tests.servers import serve

JOINS = 5
DRAWS = 5

# From the request for frames to the last one: fetching, the capsule and the Worker's start are all counted.
TIME_WORKER = """async ({ key, quality }) => {
  const { Session } = await import(new URL("player/vvsdk.js", location.href));
  const started = performance.now();
  const session = new Session({ stream: ".", key, transport: "http" });
  let [frames, points] = [0, 0];
  for await (const { frame } of session.frames({ quality })) {
    [frames, points] = [frames + 1, points + frame.count];
    session.recycle(frame);
  }
  const seconds = (performance.now() - started) / 1000;
  session.close();
  return [frames / seconds, points / frames];
}"""

# Reading a pixel back makes each draw of points finish before the clock is read.
TIME_DRAWS = """
window.draws = [];
const { drawArrays } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
  const started = performance.now();
  drawArrays.call(this, mode, first, count);
  if (mode !== this.POINTS) return;
  this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
  draws.push({ ms: performance.now() - started, at: performance.now() });
};
"""
DRAWN = "count => new Promise(done => setInterval(() => draws.length >= count && done(draws), 10))"


def time_worker(browser, url, key, quality):
    player = Player(browser)
    player.open(url)
    player.wait_for("locked")
    result = player.page.evaluate(TIME_WORKER, {"key": key.read_text(), "quality": quality})
    player.page.close()
    return result


def play(browser, url, key, draws):
    """In a new tab with nothing cached: ms from choosing the key to a frame decoded, to one drawn, and a draw."""
    player = Player(browser, 1280, 720)
    player.page.add_init_script(TIME_DRAWS)
    player.open(url)
    player.wait_for("locked")
    player.page.evaluate("addEventListener('change', () => { window.chosenAt = performance.now(); }, true)")
    player.page.set_input_files("#key-file", key)
    drawn = player.page.evaluate(DRAWN, draws)
    chosen_at, decoded_at = player.page.evaluate("[chosenAt, firstShownAt]")
    player.page.close()
    return decoded_at - chosen_at, drawn[0]["at"] - chosen_at, statistics.median(draw["ms"] for draw in drawn)


def report_stored(browser, studio, key, folder, seconds):
    clip = list(vvsdk.read_frames(sequence_folder("loot10")))
    print(f"| loot10 over HTTP, {30 * seconds} frames | Points | Worker, frames a second | Drawing in software, ms |")
    print("|---|--:|--:|--:|")
    for quality in ("source", "high", "medium"):
        frames = (clip[index % len(clip)] for index in range(30 * seconds))
        vvsdk.write_stream(frames, folder / quality, vvsdk.Protector(studio.publisher, "viewer", quality=quality))
        with serve(folder / quality) as server:
            rate, points = time_worker(browser, server.url, key, quality)
            *_, drawing = play(browser, server.url, key, DRAWS)
        print(f"| `{quality}` | {points:,.0f} | {rate:.1f} | {drawing:.0f} |", flush=True)


def report_late_join(browser, studio_folder, key):
    print(f"\n| Late join to loot9 at `medium`, ms from the key, median (worst) of {JOINS} | Decoded | Drawn |")
    print("|---|--:|--:|")
    live = ["--live", sequence_folder("loot9"), "--loop", "--studio", studio_folder, "--policy", "viewer"]
    with serve(*live, "--quality", "medium") as server:
        for transport in ("webrtc", "http"):
            joins = [play(browser, f"{server.url}?transport={transport}", key, 1)[:2] for _ in range(JOINS)]
            cells = [f"{statistics.median(times):.0f} ({max(times):.0f})" for times in zip(*joins, strict=True)]
            print(f"| {transport} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="the length of the stored streams")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        studio, key = vvsdk.Studio.create(folder / "studio"), folder / "viewer.key"
        studio.issue("viewer", ["viewer"], path=key)
        report_stored(browser, studio, key, folder, seconds)
        report_late_join(browser, folder / "studio", key)


if __name__ == "__main__":
    main()
