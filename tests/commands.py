"""The command line in this process, for tests in which a second interpreter would prove nothing more."""

import io
import warnings
from contextlib import chdir, redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from vvsdk.cli import main


def command(*arguments, status=0, cwd=".", main=main):
    """As the `cli` fixture."""
    with (
        patch("sys.argv", ["vvsdk", *map(str, arguments)]),
        patch("signal.signal"),
        warnings.catch_warnings(),
        chdir(cwd),
        redirect_stdout(io.StringIO()) as stdout,
        redirect_stderr(io.StringIO()) as stderr,
        pytest.raises(SystemExit) as ended,
    ):
        main()
    assert ended.value.code == status, stdout.getvalue() + stderr.getvalue()
    return SimpleNamespace(stdout=stdout.getvalue(), stderr=stderr.getvalue())
