"""How kernels are compiled: cached on disk, without the GIL, and with IEEE arithmetic throughout."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile `function`. It checks no bounds, so its caller must."""
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def inline(function: F) -> F:
    """Compile a helper into each kernel that calls it."""
    return cast(F, numba.njit(inline="always", error_model="numpy")(function))
