"""Runs Doxygen over the public headers, and turns the comments in its XML into Markdown."""

import re
import subprocess
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, parse

# Warnings are dropped here, since the build of the manual reports them.
SETTINGS = """
INPUT = include/sto
STRIP_FROM_PATH = "{root}"
OUTPUT_DIRECTORY = "{output}"
WARN_LOGFILE = "{output}/warnings"
OPTIMIZE_OUTPUT_FOR_C = YES
MACRO_EXPANSION = YES
PREDEFINED = STO_API=
GENERATE_HTML = NO
GENERATE_LATEX = NO
GENERATE_XML = YES
XML_PROGRAMLISTING = NO
QUIET = YES
"""


def read_compounds(root: Path) -> list[Element]:
    """Doxygen's element for each file, group and struct."""
    with tempfile.TemporaryDirectory() as output:
        settings = SETTINGS.format(root=root, output=output)
        subprocess.run(["doxygen", "-"], input=settings, text=True, cwd=root, check=True)
        files = sorted(Path(output, "xml").glob("*.xml"))
        return [compound for file in files for compound in parse(file).iter("compounddef")]


def text(element: Element, path: str = ".") -> str:
    """The plain text at a path, or an empty one if there is no such child."""
    child = element.find(path)
    return "" if child is None else " ".join("".join(child.itertext()).split())


def _render(element: Element) -> str:
    if element.tag in ("computeroutput", "ref"):
        return f"`{text(element).removesuffix('()')}`"
    if element.tag == "parameterlist" or element.get("kind") in ("return", "since"):
        return ""
    inside = (element.text or "").replace("\n", " ")
    for child in element:
        inside += _render(child) + (child.tail or "").replace("\n", " ")
    if element.find("programlisting") is not None:
        return ""  # A sample in C, with the sentence that leads to it.
    if element.tag == "bold":
        return f"**{inside}**"
    if element.tag == "listitem":
        return f"\n- {inside.strip()}"
    return f"{inside.strip()}\n\n" if element.tag == "para" else inside


def markdown(element: Element | None) -> str:
    """Paragraphs and lists, with the names of C in backquotes."""
    if element is None:
        return ""
    rendered = "".join(map(_render, element))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" *\n *", "\n", re.sub(" +", " ", rendered))).strip()


def description(element: Element) -> str:
    parts = (markdown(element.find(tag)) for tag in ("briefdescription", "detaileddescription"))
    return "\n\n".join(filter(None, parts))


def section(element: Element, kind: str) -> Element | None:
    return element.find(f"detaileddescription//simplesect[@kind='{kind}']")


def parameter_docs(function: Element) -> dict[str, str]:
    return {
        text(name): markdown(item.find("parameterdescription"))
        for item in function.iter("parameteritem")
        for name in item.iter("parametername")
    }
