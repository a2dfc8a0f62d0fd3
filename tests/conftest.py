import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def real_data():
    """The folder of real captures, which is not part of the project."""
    folder = os.environ.get("VVSDK_DATA")
    if not folder:
        pytest.skip("set VVSDK_DATA to the folder of real captures")
    return Path(folder)
