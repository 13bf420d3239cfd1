<!-- assert near(a.width, b.width) and a.width > c.width and c.height > a.height -->
<!-- assert up.points[1][1] < a.top + 0.1 and down.points[1][1] > a.top + 1 -->
<figure>
  <row>
    <trapezoid id="a" narrow="bottom">x</trapezoid>
    <trapezoid id="b" narrow="top">x</trapezoid>
    <trapezoid id="c" narrow="left">x</trapezoid>
  </row>
  <line id="up" from="a.nw + (0, -9pt)" to="a.nw"/>
  <line id="down" from="b.nw + (0, -9pt)" to="b.nw"/>
</figure>
