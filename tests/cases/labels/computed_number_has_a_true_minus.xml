<figure>
  <data id="t">n
    -3</data>
  <text id="computed">@(1 - 4)</text>
  <text id="minus">−3</text>
  <text id="cell">@(t[0].n)</text>
  <text id="hyphen">-3</text>
</figure>
<!-- assert computed.width == minus.width > hyphen.width == cell.width -->
