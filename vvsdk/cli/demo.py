"""`vvsdk demo`."""

import itertools
from pathlib import Path
from typing import Annotated

import typer

from vvsdk.cli.console import progress


def demo(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="A new or empty folder. By default, vvsdk-demo.")
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.1, max=60, help="The length of the clip.")] = 3,
) -> None:
    """Generate a clip, protect it, and try it as a viewer, a stranger, a forger and a leaker."""
    print("The first run compiles vvsdk's kernels, which takes about half a minute.", flush=True)
    from vvsdk.demo import run_demo

    names = (Path("vvsdk-demo" if number == 1 else f"vvsdk-demo-{number}") for number in itertools.count(1))
    for line in run_demo(folder or next(path for path in names if not path.exists()), seconds, progress):
        print(line, flush=True)
