"""The benchmark's script, and the short cuts that large figures take. Nothing here is timed."""

import subprocess
import sys

import pytest
from PIL import Image

from conftest import FIGC, ROOT, geometry


def bench(*arguments, figc=FIGC):
    return subprocess.run([sys.executable, "-B", ROOT / "bench" / "speed.py", "--figc", figc,
                           "--seconds", "0", *arguments], capture_output=True, encoding="utf-8")


def test_the_bench_names_the_peers_that_it_lacks(tmp_path):
    result = bench("--peers", tmp_path, "rank")
    assert result.returncode == 0, result.stderr
    assert "the rank chart to PNG" in result.stdout
    assert "not compared with gnuplot" in result.stdout
    assert "times as fast" not in result.stdout


def test_the_bench_does_not_time_a_failure_or_a_run_without_output():
    for program, fault in ("/bin/false", "this failed"), ("/bin/true", "wrote no figc.pdf"):
        result = bench("rank", figc=program)
        assert result.returncode == 1
        assert fault in result.stderr


def test_a_large_transparent_pdf_has_ink_only_where_its_shapes_are(figc, tmp_path):
    (tmp_path / "many.xml").write_text(f"""<figure background="none" pad="20">
      <grid columns="{'auto ' * 80}"><for var="i" in="1..6400">
        <box width="2" height="2" fill="red" stroke="none"/>
      </for></grid></figure>""")
    assert figc("many.xml", "-f", "pdf").returncode == 0
    subprocess.run(["pdftocairo", "-png", "-transp", "-singlefile", "-r", "72", "many.pdf", "many"],
                   cwd=tmp_path, check=True)
    assert Image.open(tmp_path / "many.png").getchannel("A").getbbox() == (20, 20, 180, 180)


def test_a_crowded_plot_keeps_every_point_label(tmp_path):
    rows = "".join(f"{i * 0.618 % 1},{i * 0.4142 % 1},p{i}\n" for i in range(600))
    (tmp_path / "crowd.xml").write_text(f"""<figure font-size="8pt">
      <data id="d">x,y,name\n{rows}</data>
      <plot width="3in" height="2in">
        <series kind="scatter" data="d" x="x" y="y" point-labels="name"/>
      </plot></figure>""")
    texts = {item.get("text") for item in geometry(tmp_path / "crowd.xml")["objects"]}
    assert texts >= {f"p{i}" for i in range(600)}


@pytest.mark.parametrize("threads", [1, 3])
def test_threads_read_a_long_log_as_one_does(tmp_path, threads):
    """Only the last row shows that days come first, and the header returns halfway."""
    count, header = 200_000, "model,day,loss\n"
    rows = [f"{'mode' if i < 150_000 else 'model'},01/02/2024,{i / 8}\n" for i in range(count)]
    rows[count // 2] += header
    (tmp_path / "log.csv").write_text(header + "".join(rows) + "model,13/02/2024,NA\n")
    (tmp_path / "log.xml").write_text("""<figure><data id="d" src="log.csv"/>
      <plot><series data="d" x="day" y="loss" by="model" reduce="max"/></plot></figure>""")
    objects = geometry(tmp_path / "log.xml", "-j", threads)["objects"]
    first_of_february = 1706745600
    assert [(s["key"], s["count"], s["x-range"][0], s["y-range"])
            for s in objects if s["kind"] == "series"] == [
        ("mode", 150_000, first_of_february, [0, 149_999 / 8]),
        ("model", 50_000, first_of_february, [150_000 / 8, 199_999 / 8])]
