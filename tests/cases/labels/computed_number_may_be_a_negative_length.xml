<figure>
  <macros>\newcommand{\back}[1]{\hspace{#1pt}}</macros>
  <text id="computed">a\hspace{@(1 - 3)pt}b\kern @(-1)pt c\\[@(-2)pt]\raisebox{@(-0.3)em}{d}\back{@(-1)}e</text>
  <text id="written">a\hspace{-2pt}b\kern -1pt c\\[-2pt]\raisebox{-0.3em}{d}\back{-1}e</text>
  <text id="measure">by @(-3)mm \textbf{@(-3)}</text>
  <text id="minus">by −3mm \textbf{−3}</text>
</figure>
<!-- assert computed.width == written.width and computed.height == written.height -->
<!-- assert measure.width == minus.width -->
