"""<graph>, and the templates that are mostly connectors."""

import os
import random
import re
import shutil
import subprocess

import pytest
from conftest import FIGC, ROOT, run_figc
from test_connectors import center, complaints, lay_out


def graph(edges, attributes="", more=""):
    """Edges such as "ab" between boxes named by letters."""
    nodes = "".join(f'<box id="{name}">{name}</box>' for name in sorted(set("".join(edges))))
    arrows = "".join(f'<arrow id="{a}{b}" from="{a}" to="{b}"/>' for a, b in edges)
    return f"<graph {attributes}>{nodes}{arrows}{more}</graph>"


@pytest.mark.parametrize("direction, axis, sign", [
    ("right", 0, 1), ("left", 0, -1), ("down", 1, 1), ("up", 1, -1),
])
def test_ranks_follow_the_direction(direction, axis, sign):
    found = lay_out(graph(["ca", "cd", "ab", "db"], f'direction="{direction}"'))
    a, b, c, d = (sign * center(found[name])[axis] for name in "abcd")
    assert c < a < b
    assert a == pytest.approx(d, abs=0.02)


def test_edges_may_stand_outside_and_name_parts_of_nodes():
    found = lay_out('<graph><row id="a"><box id="part">p</box><box>q</box></row><box id="b">b</box>'
                    '</graph><arrow from="b" to="part"/>')
    assert center(found["b"])[1] < found["part"]["top"]


def test_span_0_keeps_ends_abreast():
    found = lay_out(graph(["ab"], more='<box id="c">c</box><arrow from="b" to="c" span="0"/>'))
    assert center(found["b"])[1] == pytest.approx(center(found["c"])[1], abs=0.02)


@pytest.mark.parametrize("edges", ["curved", "right-angle"])
@pytest.mark.parametrize("direction", ["down", "right"])
def test_measured_labels_have_room(edges, direction):
    more = "".join(f'<arrow from="{a}" to="{b}">$\\sum_{{i=1}}^n x_i$ and more</arrow>'
                   for a, b in ["ac", "ad", "da", "bd", "cc"])
    body = graph(["ab", "bc", "cd"], f'edges="{edges}" direction="{direction}"', more)
    assert complaints(body).stderr == ""


@pytest.mark.parametrize("edges", ["curved", "right-angle"])
@pytest.mark.parametrize("seed", range(10))
def test_random_graphs_are_readable(edges, seed):
    rng = random.Random(seed)
    count = rng.randint(4, 10)
    body = ""
    for i in range(count):
        kind = rng.choice(["box", "ellipse", "circle", "diamond"])
        body += f'<{kind} id="n{i}">node {i}</{kind}>'
    pairs = [(rng.randrange(i), i) for i in range(1, count)]
    pairs += [(rng.randrange(count), rng.randrange(count)) for _ in range(count // 2)]
    for a, b in pairs:
        body += f'<arrow from="n{a}" to="n{b}">{rng.choice(["", "yes", "a long label"])}</arrow>'
    direction = rng.choice(["down", "right"])
    assert complaints(f'<graph edges="{edges}" direction="{direction}">{body}</graph>').stderr == ""


def test_frame_keeps_other_nodes_out():
    more = '<box id="frame" fit="b d">a caption</box>'
    found = lay_out(graph(["ab", "ac", "ad", "be", "ce", "de"], more=more))
    reach = (found["frame"]["width"] + found["c"]["width"]) / 2
    assert abs(center(found["c"])[0] - center(found["frame"])[0]) > reach


def test_caption_slides_away_from_an_edge():
    body = graph(["ab"], more='<box id="c" width="60">c</box><arrow from="b" to="c" span="0"/>'
                 '<box id="frame" fit="b c" {}>caption</box>')
    assert complaints(body.format("")).stderr == ""
    assert "move the caption with label-at" in complaints(body.format('label-at="nw"')).stderr


@pytest.mark.parametrize("direction", ["down", "up", "left", "right"])
@pytest.mark.parametrize("at", ["nw", "sw"])
def test_a_tall_caption_has_room_on_its_side(direction, at):
    more = f'<box id="frame" fit="b" label-at="{at}">1\\\\2\\\\3\\\\4\\\\5</box>'
    found = lay_out(graph(["ab", "bc", "ad", "ae"], f'direction="{direction}"', more))
    frame = found["frame"]
    for node in (found[name] for name in "acde"):
        dx, dy = (abs(p - q) for p, q in zip(center(node), center(frame)))
        assert 2 * dx > node["width"] + frame["width"] or 2 * dy > node["height"] + frame["height"]


def test_labels_of_a_fork_stand_outside_it():
    found = lay_out('<graph><for var="i" in="1..7"><circle id="n[i]">@(i)</circle></for>'
                    '<for var="i" in="2..7"><arrow id="e[i]" from="n[i // 2]" to="n[i]">x</arrow>'
                    '</for></graph>')
    for i in (2, 4, 6):
        names = (f"e[{i}].label", f"e[{i}]", f"e[{i + 1}]", f"e[{i + 1}].label")
        xs = [center(found[name])[0] for name in names]
        assert xs == sorted(xs)


def test_texts_of_a_rank_share_a_baseline():
    words = ("on", "the", "gap")
    found = lay_out("<graph>" + "".join(f'<text id="{w}">{w}</text>' for w in words) + "</graph>")
    baselines = [found[word]["baseline"] for word in words]
    assert max(baselines) - min(baselines) < 0.01


def test_graph_without_nodes_or_edges():
    assert complaints("<graph/><graph><box>alone</box></graph>").stderr == ""


def test_too_many_nodes():
    result = complaints('<graph><for var="i" in="0..1000"><box/></for></graph>')
    assert "1001 nodes" in result.stderr and result.returncode == 1


def numbered_graph(count, edges, attributes=""):
    nodes = "".join(f'<box id="n{i}">{i}</box>' for i in range(count))
    arrows = "".join(f'<arrow from="n{a}" to="n{b}" {more}/>' for a, b, more in edges)
    return f"<graph {attributes}>{nodes}{arrows}</graph>"


@pytest.mark.parametrize("edges", ["curved", "right-angle"])
def test_a_graph_of_hundreds_of_nodes_is_drawn(edges):
    rng = random.Random(1)
    links = [(max(0, i - rng.randint(1, 20)), i, "") for i in [*range(1, 300), *range(1, 300, 2)]]
    found = lay_out(numbered_graph(300, links, f'edges="{edges}"'))
    assert all(center(found[f"n{a}"])[1] < center(found[f"n{b}"])[1] for a, b, _ in links)


def test_nodes_stay_apart_where_dot_is_given_fewer_rounds():
    nested = [(i, i + 1, "") for i in range(199)] + [(i, 199 - i, "") for i in range(0, 99, 3)]
    found = lay_out(numbered_graph(200, nested))
    assert all(center(found[f"n{i + 1}"])[1] - center(found[f"n{i}"])[1] > 24 for i in range(199))


@pytest.mark.parametrize("count, edges", [
    (60, [(a, b, "") for b in range(60) for a in range(b)]),
    (100, [(0, i, 'span="100"') for i in range(1, 100)]),
])
def test_long_edges_are_refused_by_their_ranks(count, edges):
    result = complaints(numbered_graph(count, edges))
    assert "ranks in all; the most is 8000" in result.stderr and result.returncode == 1


def test_too_many_graphs():
    result = complaints('<for var="i" in="1..5000"><graph><box/></graph></for>')
    assert result.stderr.count("more than 500 graphs") == 1 and result.returncode == 1


def test_same_result_whatever_is_placed_before_or_beside(tmp_path):
    names = [f"g{i}.xml" for i in range(8)]
    bodies = [graph(["ab", "bc", "ca", "ad", "db", "dd"]), graph(["ab", "cb"], 'direction="up"')]
    for i, name in enumerate(names):
        (tmp_path / name).write_text(f"<figure>{bodies[i % 2]}</figure>")
    outputs = set()
    for jobs in (1, 4):
        assert run_figc(*names, "-f", "json", "-j", jobs, cwd=tmp_path).returncode == 0
        outputs |= {(i % 2, (tmp_path / f"g{i}.json").read_text()) for i in range(8)}
    assert len(outputs) == 2


def test_only_graphs_need_the_placing_program(tmp_path):
    shutil.copy(FIGC, tmp_path)
    os.symlink(ROOT / "fonts", tmp_path / "fonts")

    def check(body):
        return subprocess.run([tmp_path / "figc", "-", "--check"], input=f"<figure>{body}</figure>",
                              capture_output=True, encoding="utf-8", check=False)

    assert b"libgvc" not in (tmp_path / "figc").read_bytes()
    assert check("<box>a</box>").returncode == 0
    assert "must stay beside it" in check(graph(["ab"])).stderr
    (tmp_path / "figc-dot").write_text("#!/bin/sh\necho nonsense\n")
    (tmp_path / "figc-dot").chmod(0o755)
    assert "could not place this graph" in check(graph(["ab"])).stderr


TEMPLATES = ["commutative_diagram", "state_machine", "graphical_model", "flowchart"]
LABEL = re.compile(r"(?<=>)([^<>\n]+)(?=</(?:text|box|circle|diamond|arrow)>)")


def template(name):
    return (ROOT / "templates" / f"{name}.xml").read_text()


def assert_clean(text, *arguments):
    result = run_figc("-", "--check", "--strict", *arguments, input=text)
    assert (result.returncode, result.stderr) == (0, ""), text


@pytest.mark.parametrize("name", TEMPLATES)
def test_template_survives_longer_labels(name):
    text = template(name)
    assert len(text.splitlines()) <= 60 and "allow=" not in text
    assert_clean(LABEL.sub(r"\1 \1", text))
    for label in LABEL.finditer(text):
        assert_clean(f"{text[:label.end()]} {label[1]}{text[label.end():]}")


@pytest.mark.parametrize("name", ["commutative_diagram", "state_machine"])
@pytest.mark.parametrize("count", [1, 2, 6])
def test_template_survives_another_count(name, count):
    assert_clean(template(name), "-D", f"n={count}")


def test_flowchart_survives_twice_the_steps():
    longer = template("flowchart").replace("</data>", "3, Clip\n4, Average\n5, Log\n</data>")
    assert longer != template("flowchart")
    assert_clean(longer)


def test_a_node_too_large_for_dot_is_refused(figc):
    huge = graph(["ab"], more='<box width="20000"/>')
    result = figc("-", "--check", input=f"<figure>{huge}</figure>")
    assert result.returncode == 1 and "more than 10000 pt a side" in result.stderr


@pytest.mark.parametrize("closed", [0, 1])
def test_a_graph_is_placed_with_a_standard_stream_closed(figc, tmp_path, closed):
    (tmp_path / "graph.xml").write_text(f"<figure>{graph(['ab'])}</figure>")
    result = figc("graph.xml", "--check", preexec_fn=lambda: os.close(closed))
    assert result.returncode == 0, result.stderr


FAMILIES = {"a": "cb", "c": "def", "b": "g", "d": "hi", "f": "jk"}


@pytest.mark.parametrize("direction, across", [("down", 0), ("up", 0), ("right", 1), ("left", 1)])
@pytest.mark.parametrize("way", [1, -1])
def test_a_parent_stands_over_the_middle_of_its_children(direction, across, way):
    edges = [(parent + child)[::way] for parent in FAMILIES for child in FAMILIES[parent]]
    body = graph(edges, f'direction="{direction}"')
    found = lay_out(body)
    for parent, children in FAMILIES.items():
        places = [center(found[child])[across] for child in children]
        assert places == sorted(places)
        assert center(found[parent])[across] == pytest.approx(sum(places) / len(places), abs=0.6)
    assert complaints(body).stderr == ""


@pytest.mark.parametrize("seed", range(12))
def test_random_labelled_trees_are_drawn_without_collisions(seed):
    rng = random.Random(seed)
    nodes = "".join(f'<box id="n{i}">{"x" * rng.randint(1, 9)}</box>' for i in range(14))
    arrows = "".join(f'<arrow from="n{rng.randrange(i)}" to="n{i}">{"y" * rng.randrange(4)}</arrow>'
                     for i in range(1, 14))
    direction = ("down", "right")[seed % 2]
    assert complaints(f'<graph direction="{direction}">{nodes}{arrows}</graph>').stderr == ""


def test_edges_of_a_wide_fork_still_bend_around_tall_children():
    children = ('<for var="i" in="1..9"><box id="c[i]" width="50" height="60"/>'
                '<arrow from="root" to="c[i]"/></for>')
    assert complaints(f'<graph><box id="root">r</box>{children}</graph>').stderr == ""
