<!-- assert near(plain.width, text("W").width + 0.7, 0.5) and plain.width > text("W").width -->
<!-- assert near(unseen.width, text("f").width) -->
<!-- assert thick.height > text("Hg").height + 9 -->
<figure>
  <row>
    <box id="plain" pad="0">W</box>
    <box id="unseen" pad="0" stroke="none">f</box>
    <box id="thick" stroke-width="9">Hg</box>
    <box pad="0">$\sum_i^n f$</box>
    <box pad="0">Éjig</box>
    <box pad="0" stroke="none" fill="pink">\textit{ff}</box>
    <stack pad="0">Ay</stack>
    <cylinder pad="0">Ay</cylinder>
  </row>
</figure>
