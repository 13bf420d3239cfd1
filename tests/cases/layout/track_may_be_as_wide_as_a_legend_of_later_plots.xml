<figure>
  <grid columns="key.width"><box id="cell"/></grid>
  <legend id="key"/>
  <plot><series y="x" key="rising"/></plot>
</figure>
<!-- assert near(cell.width, key.width) -->
