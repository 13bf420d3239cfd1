"""A stage goes on after an error, so each must cope with what a slip leaves behind."""

import itertools
import os
import random
from xml.etree import ElementTree

import pytest
from conftest import run_figc

XS = "{http://www.w3.org/2001/XMLSchema}"
# Set SLIPS=0 to try them all.
COUNT = int(os.environ.get("SLIPS", 1500))
VALUES = ["", "0", "-1", "1e300", "0/0", "nope", "@(nope)", "a", "[]", "'a'", "(1, 2)", "1..0",
          "$", "me", "me.width", "0..me.width", "number(me.width)", "number(outer.width)",
          "number(later.width)", "number(later.x)"]
AROUND = ('<figure><data id="t">x,y\n1,2\n3,4</data><define name="part"><slot/></define>'
          '<row><box id="a" key="A">a</box><box id="b">b</box></row>'
          '<grid id="outer">{}</grid><plot id="later"/></figure>')
# What an element needs to get past validation: its parent, and attributes.
PARENTS = {"axis": "plot", "colorbar": "plot", "series": "plot", "entry": "legend"}
SOUND = {"line": {"from": "a", "to": "b"}, "arrow": {"from": "a", "to": "b"},
         "bracket": {"from": "a", "to": "b", "side": "below"}, "axis": {"side": "left"},
         "series": {"data": "t", "x": "x", "y": "y"}, "entry": {"label": "e"},
         "matrix": {"values": "t"}, "path": {"d": "M 0 0 L 9 9"},
         "canvas": {"x": "0..1", "y": "0..1", "width": "90", "height": "90"},
         "for": {"var": "i", "in": "0..1"}, "let": {"name": "v", "value": "1"}}


def tag(name, content="", changes=None):
    attributes = {**SOUND.get(name, {}), **(changes or {})}
    spelt = "".join(f' {key}="{value}"' for key, value in attributes.items() if value is not None)
    return f"<{name}{spelt}>{content}</{name}>"


def placed(name, element):
    return tag(PARENTS[name], element) if name in PARENTS else element


@pytest.fixture(scope="module")
def elements():
    schema = ElementTree.fromstring(run_figc("--schema").stdout)
    return {element.get("name"): [found.get("name") for found in element.iter(f"{XS}attribute")]
            for element in schema.findall(f"{XS}element")}


def check_all(figc, folder, bodies):
    for number, body in enumerate(bodies):
        (folder / f"{number}.xml").write_text(AROUND.format(body))
    result = figc("--check", *(f"{number}.xml" for number in range(len(bodies))), timeout=3000)
    assert result.returncode == 1
    return result.stderr


def test_any_element_in_any_other(figc, tmp_path, elements):
    pairs = itertools.product(elements, [*elements, "part", "nope"])
    bodies = [placed(outer, tag(outer, tag(inner))) for outer, inner in pairs]
    errors = check_all(figc, tmp_path, bodies)
    assert errors.count("unknown element") >= len(elements) / 2


def test_any_attribute_wrong_or_left_out(figc, tmp_path, elements):
    bodies = [placed(name, tag(name, changes={"id": "me" if "id" in attributes else None,
                                              attribute: value}))
              for name, attributes in elements.items() for attribute in attributes
              for value in [None, *VALUES]]
    if COUNT:
        bodies = random.Random(1).sample(bodies, COUNT)
    assert "unknown name 'nope'" in check_all(figc, tmp_path, bodies)
