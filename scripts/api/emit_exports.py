"""The linker's version script: one node of exported functions for each release."""

from model import NOTICE, Api


def emit(api: Api) -> dict[str, str]:
    releases = sorted(
        {function["since"] for function in api["functions"]},
        key=lambda release: [int(part) for part in release.split(".")],
    )
    script = f"/* {NOTICE} */\n"
    parent = ""
    for release in releases:
        names = sorted(f["name"] for f in api["functions"] if f["since"] == release)
        script += f"\nSTO_{release} {{\nglobal:\n" + "".join(f"    {name};\n" for name in names)
        if release == releases[-1]:
            script += "local:\n    *;\n"
        script += f"}}{parent};\n"
        parent = f" STO_{release}"
    return {"lib/sto.map": script}
