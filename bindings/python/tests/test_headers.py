"""ctypes cannot read the headers, so these tests do."""

import ctypes
import importlib.metadata
import re
from pathlib import Path

import pytest
import sto
from sto import _enums, _native

INCLUDE = Path(__file__).parents[3] / "include" / "sto"
SOURCE = re.sub(r"(?s)/\*.*?\*/", "", "".join(path.read_text() for path in INCLUDE.glob("*.h")))

# Python has no use for a game in the caller's memory, or for overwriting one.
UNBOUND = {"sto_game_size", "sto_game_init", "sto_game_init_keyed", "sto_game_copy"}

STRUCTS = {"sto_effect": _native.Effect, "sto_event": _native.Event, "sto_hint": _native.Hint}
TYPES = {
    "void": None,
    "uint64_t": ctypes.c_uint64,
    **dict.fromkeys(["int32_t", "sto_status", "sto_card", "sto_move"], ctypes.c_int32),
    **dict.fromkeys(["char*", "uint8_t*"], ctypes.c_char_p),
    **dict.fromkeys(["sto_rules*", "sto_game*", "sto_record*"], ctypes.c_void_p),
    **STRUCTS,
}


def ctype(declaration):
    """The ctypes type of a declaration such as "const sto_card *deck"."""
    name = declaration.replace("const ", "").split()[0]
    name += "*" * (declaration.count("*") + declaration.count("["))
    return TYPES[name] if name in TYPES else ctypes.POINTER(TYPES[name[:-1]])


def test_functions():
    prototypes = re.findall(r"(?m)^STO_API ([^(]+?)(sto_\w+)\(([^)]*)\);", SOURCE)
    assert len(prototypes) == len(re.findall(r"(?m)^STO_API", SOURCE))
    expected = {
        name: (ctype(result), [ctype(part) for part in parameters.split(",") if part != "void"])
        for result, name, parameters in prototypes
        if name not in UNBOUND
    }
    declared = _native.DECLARED.items()
    assert {name: (each.restype, list(each.argtypes)) for name, each in declared} == expected


def test_structs():
    found = dict(re.findall(r"typedef struct (\w+) \{([^}]*)\}", SOURCE))
    assert found.keys() == STRUCTS.keys()
    for name, body in found.items():
        fields = [(field.split()[-1], ctype(field)) for field in body.split(";")[:-1]]
        assert list(STRUCTS[name]._fields_) == fields


def test_enums():
    enums = {
        "sto_status_code": ("ERROR", sto.Status),
        "sto_setting": ("SETTING", _enums.Setting),
        "sto_scoring": ("SCORING", sto.Scoring),
        "sto_after_bust": ("AFTER_BUST", sto.AfterBust),
        "sto_effect_kind": ("EFFECT", sto.EffectKind),
        "sto_phase": ("PHASE", sto.Phase),
        "sto_event_kind": ("EVENT", sto.EventKind),
        "sto_bot_level": ("BOT", sto.Level),
    }
    found = dict(re.findall(r"enum (\w+) \{([^}]*)\}", SOURCE))
    assert found.keys() == enums.keys()
    for name, (prefix, enum) in enums.items():
        members = dict(re.findall(r"(\w+) = (-?\d+)", found[name]))
        members.pop("STO_OK", None)
        assert {f"STO_{prefix}_{each.name}": str(each.value) for each in enum} == members


def macro(name):
    value = re.search(rf"#define STO_{name} +\(?([-\w]+)", SOURCE)[1]
    return -(2**31) if value == "INT32_MIN" else int(value)


@pytest.mark.parametrize("name", [name for name, x in vars(_native).items() if type(x) is int])
def test_constants(name):
    assert getattr(_native, name) == macro(name)


def test_versions():
    version = ".".join(str(macro(f"VERSION_{part}")) for part in ("MAJOR", "MINOR", "PATCH"))
    assert sto.__version__ == importlib.metadata.version("sto") == version
