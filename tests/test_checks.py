"""The checker on whole figures. tests/unit/test_check.c has the exact thresholds."""

import json
import re
import sys

import pytest
from conftest import FIGC, ROOT, geometry, run_figc
from PIL import Image

sys.path.insert(0, str(ROOT / "bench"))
import check_oracle  # noqa: E402

PLOT = '<data id="d">\nx, y, z\n0, 0, 1\n1, 1, 2\n2, 2, 3\n3, 3, 4\n</data>'


def findings(*arguments, **options):
    result = run_figc("--check", "--diagnostics", "json", *arguments, **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stderr)["diagnostics"]


def page(body, attributes=""):
    """A page of 200 by 120 points, with y downward."""
    return (f'<figure width="200" height="120" pad="0" font-size="10" {attributes}>'
            f'<canvas x="0..200" y="120..0" width="200" height="120">\n{body}\n</canvas></figure>')


def plot(body):
    return f'<figure width="3in">{PLOT}<plot height="2in">\n{body}\n</plot></figure>'


def codes(source):
    return [finding["code"] for finding in findings("-", input=source)]


# A code, a figure with a blank, a value that is fine there and one that is not.
PAIRS = [
    ("text-overlap",
     page('<text at="(60, 50)">HHH</text><text at="(60, {})">HHH</text>'), 57, 56.5),
    ("line-through-text",
     page('<text at="(60, 50)">HHH</text><line from="({0}, 10)" to="({0}, 90)"/>'), 71.5, 70),
    ("label-overflow", page('<box at="(60, 50)" width="{}">HHH</box>'), 23, 21),
    ("hidden", page('<text at="(60, 50)">HHH</text>'
                    '<box from="({}, 30)" to="(120, 70)" fill="white" stroke="none"/>'), 70.5, 68),
    ("line-through-shape",
     page('<circle at="(60, 50)" r="20"/><arrow from="(10, {0})" to="(150, {0})"/>'), 30.9, 31.1),
    ("off-page", page('<box from="(150, 10)" to="({}, 40)" stroke-width="1"/>'), 199.9, 200.1),
    ("small-text", page('<text at="(60, 50)" font-size="{}">$x_{{i_j}}$</text>'), 5, 4.9),
    ("low-contrast", page('<box at="(60, 50)" fill="{}">dark</box>', 'color="black"'),
     "#5a5a5a", "#595959"),
    ("missing-glyph", page('<text at="(60, 50)">a {}</text>'), "é", "\U00013000"),
    ("data-clipped", plot('<axis side="left" range="0..{}"/><series data="d" x="x" y="y"/>'),
     3, 2.99),
    ("legend-covers-data", plot('<series data="d" x="x" y="y" key="rising"/><legend at="{}"/>'),
     "(0.5, 2.5)", "(1.5, 1.5)"),
    ("line-through-text", plot('<series kind="scatter" data="d" x="x" y="y"/>'
                               '<text at="(1, {})">on a marker</text>'), 1.4, 1),
    ("indistinct-series",
     plot('<series data="d" x="x" y="y" color="#cc0000" marker="none"/>'
          '<series data="d" x="x" y="z" color="{}" marker="none" dash="solid"/>'),
     "#00ae00", "#00aa00"),
]


@pytest.mark.parametrize("code, figure, fine, faulty", PAIRS, ids=[pair[0] for pair in PAIRS])
def test_each_code_on_both_sides_of_its_threshold(code, figure, fine, faulty):
    assert codes(figure.format(fine)) == []
    assert codes(figure.format(faulty)) == [code]
    assert codes(figure.format(faulty).replace("<figure", f'<figure allow="{code}"')) == []


HARMLESS = {
    "line past the corner of a letter":
        '<text at="(60, 50)" font-size="40">L</text><line from="(58, 30)" to="(80, 52)"/>',
    "label that interrupts its line": '<arrow from="(10, 50)" to="(150, 60)" side="on">on</arrow>',
    "label on hatching": '<box at="(60, 50)" hatch="diagonal">hatched</box>',
    "line behind a filled label":
        '<line from="(10, 50)" to="(150, 50)"/><text at="(60, 50)" fill="white">clear</text>',
    "arrow out of a container":
        '<box at="(50, 50)"><box id="a">a</box></box><box id="b" at="(150, 50)">b</box>'
        '<arrow from="a" to="b"/>',
    "arrow out of a panel that it is only drawn on":
        '<box from="(10, 10)" to="(90, 90)" fill="#eee"/><box id="a" at="(50, 50)">a</box>'
        '<box id="b" at="(150, 50)">b</box><arrow from="a" to="b"/>',
    "line across a frame":
        '<box id="a" at="(50, 50)">a</box><box fit="a" pad="20"/>'
        '<line from="(5, 30)" to="(150, 30)"/>',
    "stack of cards":
        '<for var="i" in="0..3"><box at="(60 + 2 * i, 50 - 2 * i)" width="90" height="60" '
        'fill="white"/></for>',
    "cells that share edges":
        '<grid at="(100, 60)" columns="20 20 20"><for var="i" in="1..9">'
        '<box fill="#eee">@(i)</box></for></grid>',
    "heading that touches the cell below":
        '<grid at="(100, 60)" columns="auto"><text>gypsy</text>'
        '<box stroke-width="1">cell</box></grid>',
    "label in each kind of shape":
        '<row at="(100, 60)" gap="4" font-size="7"><stack>Layers</stack><cylinder>Store</cylinder>'
        '<tensor>$H W$</tensor><trapezoid>Down</trapezoid><circle r="4">$+$</circle></row>',
    "invisible label": '<text at="(60, 50)">one</text><text at="(60, 50)" opacity="0">two</text>',
}


@pytest.mark.parametrize("name", HARMLESS)
def test_what_is_not_a_fault(name):
    assert codes(page(HARMLESS[name])) == []


@pytest.mark.parametrize("kind, size", [("box", 'width="20" height="6"'), ("circle", 'r="9"'),
                                        ("ellipse", 'width="30" height="14"'),
                                        ("diamond", 'width="40" height="20"')])
def test_the_size_in_the_hint_cures_an_overflow(kind, size):
    figure = page(f'<{kind} at="(100, 60)" {{}}>Attention</{kind}>')
    [finding] = findings("-", input=figure.format(size))
    assert codes(figure.format(" ".join(re.findall(r'\w+="[^"]+"', finding["hint"])))) == []


def test_the_colour_in_the_hint_cures_low_contrast():
    figure = page('<box at="(60, 50)" fill="#f8eee4" color="{}">pale</box>')
    [finding] = findings("-", input=figure.format("#e69f00"))
    assert codes(figure.format(re.search(r"#\w{6}", finding["hint"])[0])) == []


def test_the_move_in_the_hint_cures_a_crossing():
    figure = page('<text at="(60, {})">crossed</text>\n<line from="(10, 52)" to="(150, 52)"/>')
    [finding] = findings("-", input=figure.format(50))
    assert (finding["line"], finding["related"]["line"]) == (2, 3)
    assert codes(figure.format(50 - int(re.search(r"(\d+)pt up", finding["hint"])[1]))) == []


def test_repeats_from_a_loop_are_folded():
    body = '<for var="i" in="1..4"><circle at="(40 * i, 50)" r="6">wide @(i)</circle></for>'
    [finding] = findings("-", input=page(body))
    assert finding["repeats"] == 3


def test_strict_fails_on_a_warning_and_not_on_a_note():
    lost = plot('<axis side="left" range="{}"/><series data="d" x="x" y="y"/>')
    assert run_figc("--check", "--strict", "-", input=lost.format("0..2")).returncode == 0
    assert run_figc("--check", "--strict", "-", input=lost.format("5..6")).returncode == 1


def test_the_overlay_marks_each_repeat_and_adds_no_labels(tmp_path):
    source = page('<for var="i" in="0..1"><circle at="(50 + 100*i, 60)" r="6">wide</circle></for>')
    run_figc("--debug", "-", "-o", tmp_path / "debug.png", input=source)
    with Image.open(tmp_path / "debug.png") as picture:
        pixels = picture.convert("RGB")
    for left in (0, pixels.width // 2):
        half = pixels.crop((left, 0, left + pixels.width // 2, pixels.height))
        assert any(red > 200 and green < 60 for red, green, _ in half.getdata())
    objects = geometry("--debug", "-", input=source)["objects"]
    assert [item["text"] for item in objects if item["kind"] == "text"] == ["wide", "wide"]


def test_a_literal_port_has_the_faults_that_a_browser_shows():
    named = {}
    for finding in findings(ROOT / "tests" / "figures" / "temporal_literal.xml"):
        name = re.search(r"""["'](.*?)["']""", finding["message"])[1]
        named.setdefault(finding["code"], set()).add(name)
    assert named["low-contrast"] == {"Ctx Anchor", "Ctx QKV", "Ctx Collapse!", "Ctx Anchor 2",
                                     "Ctx QKV 2", "Pred Residue", "Pred Residue 2"}
    assert named["label-overflow"] >= {"Ctx Anchor", "Ctx Anchor 2", "Ctx Collapse!",
                                       "Pred Residue 2"}
    assert named["line-through-text"] >= {"Δt: +2"}
    assert named["off-page"] >= {"Δt: \\#", "Time-Step Differential"}
    assert len(named) == 4


def test_findings_agree_with_an_oracle_of_pixels():
    counts = check_oracle.measure(FIGC, range(8))
    assert counts["all", "both"] >= 30
    assert min(check_oracle.precision_and_recall(counts, "all")) >= check_oracle.TARGET


@pytest.mark.parametrize("source, advice", [
    (page('<box id="a" at="(60, 60)"/><box fit="a">caption</box>'
          '<line from="(60, 10)" to="(60, 50)"/>'), "move the caption with label-at"),
    (plot('<series kind="bar" x="[1]" y="[1]" value-labels=".1f"/>'
          '<line from="(1, 0.5)" to="(1, 1) + (0, 20pt)"/>'), "smaller font-size"),
    (plot('<series x="[0, 1]" y="[0, 1]"/><text at="(0.5, 0.5)">a note</text>'), "move the label"),
    (plot('<series x="[0, 1]" y="[0, 1]"/><line from="(0, 1) - (18pt, 0)" to="(0, 1)"/>'),
     "move the plot and"),
    (page('<circle at="(60, 60)" fill="red" opacity="0.3">pale</circle>'), 'fill="red!30"'),
    (plot('<axis side="left" scale="log"/><series x="[1, 2, 3]" y="[0, 1, 10]"/>'), "a log axis"),
])
def test_hint_names_a_cure_that_the_author_has(source, advice):
    assert advice in findings("-", input=source)[0]["hint"]


def test_open_legend_keeps_off_a_span():
    source = plot('<axis side="bottom" range="0..10"/><axis side="left" range="0..10"/>'
                  '<series kind="span" x="6..10"/><series x="[0, 10]" y="[1, 1]" key="flat"/>'
                  '<legend id="legend"/>')
    objects = geometry("-", input=source)["objects"]
    legend = next(item for item in objects if item.get("id") == "legend")
    assert legend["left"] + legend["width"] < 108


def test_figure_may_allow_the_note_that_it_was_not_all_checked():
    pile = '<for var="i" in="1..40"><box at="(60, 60)" width="9"/></for>'
    assert "check-limit" in codes(page(pile))
    assert "check-limit" not in codes(page(pile, 'allow="check-limit"'))
