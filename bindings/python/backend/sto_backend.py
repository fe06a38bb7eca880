"""meson-python's build backend, but a wheel on the stable ABI is tagged for Python 3.10 and later.

meson-python's own `limited-api` setting would tag it for the Python that builds it, would fail on
free-threaded Python, and is refused by the version in Debian 12.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import mesonpy

_STABLE_MODULES = ("_native.abi3.so", "_native.pyd")


def __getattr__(name: str) -> object:
    """Every other hook is meson-python's."""
    return getattr(mesonpy, name)


def _wheel_tool(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "wheel", *arguments], check=True)


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, object] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        built, unpacked, packed = (Path(scratch, name) for name in ("built", "unpacked", "packed"))
        built.mkdir()
        packed.mkdir()
        wheel: Path = built / mesonpy.build_wheel(str(built), config_settings, metadata_directory)
        _wheel_tool("unpack", "--dest", unpacked, wheel)
        (root,) = unpacked.iterdir()
        if any((root / "sto" / name).exists() for name in _STABLE_MODULES):
            (tags,) = root.glob("*.dist-info/WHEEL")
            tags.write_bytes(re.sub(rb"(?m)^Tag: \w+-\w+-", b"Tag: cp310-abi3-", tags.read_bytes()))
            _wheel_tool("pack", "--dest-dir", packed, root)
            (wheel,) = packed.iterdir()
        Path(wheel_directory).mkdir(parents=True, exist_ok=True)
        shutil.move(wheel, Path(wheel_directory, wheel.name))
        return wheel.name
