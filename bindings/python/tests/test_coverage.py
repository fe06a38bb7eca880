"""The package offers the whole C API."""

import importlib.metadata
import json
import re
from pathlib import Path

import sto
from sto import _enums, _native

API = json.loads((Path(__file__).parents[2] / "api.json").read_text(encoding="utf-8"))
SOURCE = "".join(path.read_text("utf-8") for path in Path(sto.__file__).parent.glob("*.py"))

# Objects own their memory, so a game is never put into the caller's, or overwritten.
NEEDLESS = {handle["free"] for handle in API["handles"]} | {
    "sto_game_copy",
    "sto_game_init",
    "sto_game_init_copy",
    "sto_game_init_from",
    "sto_game_init_keyed",
    "sto_game_size",
}


def test_every_function_is_used():
    used = {f"sto_{name}" for name in re.findall(r"\b_native\.(\w+)", SOURCE)}
    assert {function["name"] for function in API["functions"]} - used == NEEDLESS


def test_every_enum_is_public_or_spelled_as_attributes():
    enums = {name for name in vars(_enums) if name[0].isupper()} - {"IntEnum", "IntFlag"}
    assert len(enums) == len(API["enums"])
    assert enums - set(sto.__all__) == {"Setting", "Trait"}
    for owner, enum in ((sto.Rules, _enums.Setting), (sto.Bot, _enums.Trait)):
        assert [each for each in enum if not hasattr(owner, each.name.lower())] == []


def test_versions():
    version = f"{_native.VERSION_MAJOR}.{_native.VERSION_MINOR}.{_native.VERSION_PATCH}"
    assert sto.__version__ == importlib.metadata.version("sto") == version
