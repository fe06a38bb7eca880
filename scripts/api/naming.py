"""The names of C, as languages that write types in PascalCase spell them."""

import os

from model import Enum


def pascal(name: str) -> str:
    """`sto_event_kind` gives EventKind, and `STO_MAX_CARDS` gives MaxCards."""
    return name.lower().removeprefix("sto_").title().replace("_", "")


def enum_name(name: str) -> str:
    return pascal(name.removesuffix("_code"))


def member_names(enum: Enum) -> dict[str, str]:
    """Each value's name less the words that all share: `STO_PHASE_DEAL` gives Deal."""
    names = [value["name"] for value in enum["values"]]
    shared = os.path.commonprefix([name for name in names if name != "STO_OK"])
    prefix = shared[: shared.rindex("_") + 1]
    return {name: pascal(name.removeprefix(prefix)) for name in names}
