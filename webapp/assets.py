"""Where the templates and static files are."""

import zlib
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout keeps them at its top level. An editable
# install imports the checkout's package, and so never meets the stale copies that it also makes.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"


def fingerprint() -> str:
    """Changes with any static file, so that browsers can cache them all for good."""
    checksum = 0
    for path in sorted(STATIC.rglob("*.*")):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{checksum:08x}"
