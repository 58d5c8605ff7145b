"""Static files are served under a digest of their content, so no browser keeps a stale one."""

import hashlib
from importlib.metadata import version
from pathlib import Path

PACKAGES_WITH_ASSETS = ("django", "drf-spectacular-sidecar")


def digest(folder: Path) -> str:
    content = hashlib.sha256(" ".join(map(version, PACKAGES_WITH_ASSETS)).encode())
    for path in sorted(folder.rglob("*.*")):
        content.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return content.hexdigest()[:10]
