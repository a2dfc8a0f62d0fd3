"""Optional dependencies."""

import importlib
from types import ModuleType

from vvsdk.errors import InputError


def require(extra: str, module: str) -> ModuleType:
    """Import `module`, or say in one line what to install."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(
            f"this needs vvsdk's [{extra}] extra ({error}): in its folder, pip install '.[{extra}]'"
        ) from None
