"""How kernels are compiled: cached on disk, without the GIL, and with IEEE arithmetic throughout."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])
Int: TypeAlias = Any  # in a kernel, an integer of whichever width numba infers


def kernel(function: F) -> F:
    """Compile `function`. It checks no bounds, so its caller must."""
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def inline(function: F) -> F:
    """Compile a helper, which allocates nothing, into each kernel that calls it.

    numba's cache notices changes only in a kernel's own file. `make` clears it when any source changes.
    """
    return cast(F, numba.njit(forceinline=True, error_model="numpy", _nrt=False)(function))
