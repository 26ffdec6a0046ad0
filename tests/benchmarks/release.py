"""Release 1.0.0, unpacked from the project's history, to measure against."""

import atexit
import subprocess
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
RELEASE = "71abd0b"


@cache
def release_folder():
    """Put it first on `PYTHONPATH` to run the release. `None` if this copy of the project has no history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return None
    folder = TemporaryDirectory(prefix="uno-release-")
    atexit.register(folder.cleanup)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder.name, filter="data")
    return Path(folder.name)
