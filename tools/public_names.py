"""The names that figures and scripts may rely on, as the program has them today.

    tools/public_names.py build/figc      adds them to tests/released_names.txt
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "tests" / "released_names.txt"
HEADING = "# Every later release keeps these names. `make released-names` adds to them.\n"
XS = "{http://www.w3.org/2001/XMLSchema}"
OVERLAP = '<figure><text id="a">a</text><text at="a">b</text></figure>'

# A sort of name and one of that sort; or an attribute and an element that has it.
Name = tuple[str, str]


def run(figc: str, *arguments: str, source: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([figc, *arguments], input=source, capture_output=True, encoding="utf-8",
                          check=True)


def language(figc: str) -> Iterator[Name]:
    for element in ElementTree.fromstring(run(figc, "--schema").stdout).findall(f"{XS}element"):
        yield "element", element.attrib["name"]
        for attribute in element.iter(f"{XS}attribute"):
            words = [f"={word.attrib['value']}" for word in attribute.iter(f"{XS}enumeration")]
            for word in "", *words:
                yield f"attribute {attribute.attrib['name']}{word}", element.attrib["name"]


def json_fields(figc: str) -> Iterator[Name]:
    for template in (ROOT / "templates").glob("*.xml"):
        yield "template", template.stem
        page = json.loads(run(figc, str(template), "-f", "json", "-o", "-").stdout)
        yield from (("field of the page", field) for field in page)
        yield from (("field of an object", field) for item in page["objects"] for field in item)
    report = json.loads(run(figc, "--check", "--diagnostics", "json", "-", source=OVERLAP).stderr)
    yield from (("field of a report", field) for field in report)
    yield from (("field of a diagnostic", field) for field in report["diagnostics"][0])


def current(figc: str) -> set[Name]:
    """The tests hold the two generated pages to the program."""
    docs = ROOT / "docs"
    patterns = [("option", r"(?<![\w'])--?[A-Za-z][a-z-]*", run(figc, "--help").stdout),
                ("function", r"^\| `(\w+)\(", (docs / "reference.md").read_text("utf-8")),
                ("command", r"^`(\\[A-Za-z]+)`", (docs / "commands.md").read_text("utf-8"))]
    listed = {(sort, name) for sort, pattern, text in patterns
              for name in re.findall(pattern, text, re.M)}
    return {*listed, *language(figc), *json_fields(figc)}


def released() -> set[Name]:
    entries = re.findall(r"^(\w.*?): (.*(?:\n .*)*)", RELEASED.read_text("utf-8"), re.M)
    return {(sort, name) for sort, names in entries for name in names.split()}


def main() -> None:
    by_sort = defaultdict(list)
    for sort, name in sorted(released() | current(sys.argv[1])):
        by_sort[sort].append(name)
    RELEASED.write_text(HEADING + "".join(
        textwrap.fill(f"{sort}: {' '.join(names)}", 100, subsequent_indent="  ",
                      break_on_hyphens=False) + "\n" for sort, names in by_sort.items()), "utf-8")


if __name__ == "__main__":
    main()
