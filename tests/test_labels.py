"""The page of commands, and the program that compares labels with LuaLaTeX's."""

import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from conftest import FIGC, ROOT, geometry


def pages_in(folder):
    paths = [folder / "commands.md", *folder.glob("figures/commands-*.xml")]
    return {path.name: path.read_text("utf-8") for path in paths}


def test_the_page_of_commands_is_current(tmp_path):
    subprocess.run([Path(FIGC).with_name("commands_page"), tmp_path], check=True)
    assert pages_in(tmp_path) == pages_in(ROOT / "docs"), "run `make docs-commands`"


def compare(tmp_path, *rows):
    corpus = tmp_path / "corpus.tsv"
    corpus.write_text("\n".join(["formula\twidth\tascent\tdepth", *rows]), "utf-8")
    command = [sys.executable, ROOT / "bench" / "labels.py", "--figc", FIGC, corpus]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_comparison_passes_formulas_that_agree(tmp_path):
    rows = (ROOT / "bench" / "labels_constructs.tsv").read_text("utf-8").splitlines()[1:4]
    result = compare(tmp_path, *rows)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "within 0.02 pt: 3 of 3" in result.stdout


def test_the_comparison_fails_on_wrong_sizes_and_refusals(tmp_path):
    result = compare(tmp_path, "x\t20\t5\t0", "\\nosuch\t1\t1\t1")
    assert result.returncode == 1
    assert "accepted: 1 of 2" in result.stdout
    assert "within 0.3 pt or 2%: 0 of 2" in result.stdout


@pytest.mark.parametrize("command, side", [("underbracket", "depth"), ("overbracket", "ascent")])
def test_a_bracket_takes_its_thickness_and_tips(figc, command, side):
    def reach(options):
        return geometry("--label", f"$\\{command}{options}{{a+b}}$")["objects"][-1][side]

    assert reach("[2bp][3bp]") - reach("[1bp][3bp]") == pytest.approx(1, abs=0.001)
    assert reach("[1bp][7bp]") - reach("[1bp][3bp]") == pytest.approx(4, abs=0.001)
    assert figc("--label", f"$\\{command}[thick]{{a}}$").returncode == 1


def test_a_font_without_a_space_draws_none(figc, tmp_path):
    font = TTFont(ROOT / "fonts/fira/FiraSans-Regular.otf")
    for table in font["cmap"].tables:
        table.cmap.pop(ord(" "), None)
    font.save(tmp_path / "font.otf")
    (tmp_path / "a.xml").write_text(
        '<figure><text font-family="font.otf">. .\u200b.\u2009.</text></figure>', "utf-8")
    assert geometry(tmp_path / "a.xml")["objects"][-1]["ascent"] < 3
