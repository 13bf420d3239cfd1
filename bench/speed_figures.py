"""Made-up figures of any size. Each function writes what it needs and returns the figure's XML."""

import math
import random
from collections.abc import Callable
from pathlib import Path


def write_long_series(path: Path, rows: int) -> None:
    noise = random.Random(1)
    with path.open("w") as file:
        file.write("step,loss\n")
        file.writelines(f"{i},{2 + 8 / math.sqrt(i / 1000 + 1) + noise.random() * 0.2:.5f}\n"
                        for i in range(1, rows + 1))


def chart(source: str, kind: str) -> str:
    return f"""<figure width="3.25in" height="2in" font-size="8pt">
      <data id="run" src="{source}"/>
      <plot>
        <axis side="bottom" label="step"/><axis side="left" label="loss"/>
        <series kind="{kind}" data="run" x="step" y="loss"/>
      </plot>
    </figure>"""


def series(kind: str) -> Callable[[int], str]:
    def figure(rows: int) -> str:
        write_long_series(Path(f"rows{rows}.csv"), rows)
        return chart(f"rows{rows}.csv", kind)
    return figure


def labelled_points(count: int) -> str:
    """The plot grows with their number, so that they are as crowded."""
    rows = "".join(f"{i * 0.618034 % 1},{i * 0.41421 % 1},p{i}\n" for i in range(count))
    return f"""<figure font-size="8pt"><data id="points">x,y,name\n{rows}</data>
      <plot width="{0.4 * math.sqrt(count)}in" height="{0.3 * math.sqrt(count)}in">
        <series kind="scatter" data="points" x="x" y="y" point-labels="name"/>
      </plot></figure>"""


def side_of(count: int) -> int:
    return math.isqrt(count - 1) + 1


def square(count: int, cell: str, after: str = "") -> str:
    return f"""<figure font-size="8pt">
      <let name="side" value="{side_of(count)}"/>
      <grid columns="{'auto ' * side_of(count)}" gap="20pt">
        <for var="i" in="0..{count - 1}">{cell}</for>
      </grid>{after}
    </figure>"""


def boxes(count: int) -> str:
    return square(count, '<box width="12pt" height="12pt" fill="#dde"/>')


def labels(count: int) -> str:
    return square(count, r"<text>item @(i), $x_@(i)^2$</text>")


def linked_boxes(count: int, stride: int, attributes: str) -> str:
    return square(count, '<box id="b[i]">@(i)</box>', f"""
      <for var="i" in="0..{count - 1 - stride}">
        <arrow from="b[i]" to="b[i + {stride}]" if="i % side lt side - {stride}" {attributes}/>
      </for>""")


def arrows(count: int) -> str:
    return linked_boxes(count, 1, "")


def routed_arrows(count: int) -> str:
    """Each arrow has a box in its way."""
    return linked_boxes(count, 2, 'route="auto"')


def graph(count: int) -> str:
    """A binary tree in which every fifth node has a second parent."""
    return f"""<figure font-size="8pt"><graph direction="right">
      <for var="i" in="1..{count}"><box id="n[i]">@(i)</box></for>
      <for var="i" in="2..{count}">
        <arrow from="n[floor(i / 2)]" to="n[i]"/>
        <arrow from="n[floor(i / 2) + 1]" to="n[i]" if="i % 5 == 0"/>
      </for>
    </graph></figure>"""
