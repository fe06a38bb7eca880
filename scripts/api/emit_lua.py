"""The declarations that the LuaJIT example loads."""

from model import NOTICE, Api, all_constants


def emit(api: Api) -> dict[str, str]:
    lines = [f"typedef {alias['type']} {alias['name']};" for alias in api["aliases"]]
    lines += [f"typedef struct {handle['name']} {handle['name']};" for handle in api["handles"]]
    for struct in api["structs"]:
        lines.append(f"typedef struct {struct['name']} {{")
        for field in struct["fields"]:
            array = f"[{field['length']}]" if field["length"] else ""
            lines.append(f"    {field['type']} {field['name']}{array};")
        lines.append(f"}} {struct['name']};")
    lines += [f"static const int32_t {c['name']} = {c['value']};" for c in all_constants(api)]
    lines += [function["declaration"] for function in api["functions"]]
    declarations = "\n".join(lines)
    module = f"""\
-- {NOTICE}
-- luacheck: no max line length
local ffi = require("ffi")

ffi.cdef([[
{declarations}
]])

-- `require` keeps the library loaded, so finalizers that point into it stay valid.
return ffi.load("sto")
"""
    return {"examples/ffi/sto.lua": module}
