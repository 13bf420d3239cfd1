<figure>
  <plot xlabel="a">
    <axis side="x"/>
    <series y="x" label="Ours"/>
    <legend at="upper right"/>
  </plot>
  <box fill-opacity="0.2" font-weight="600"><br/></box>
</figure>
<!-- error 2: no attribute 'xlabel' --> <!-- says put <axis side="bottom" -->
<!-- error 3: cannot be 'x' --> <!-- says for an axis, bottom or left -->
<!-- error 4: no attribute 'label' --> <!-- says is key="..." -->
<!-- error 5: expected an operator --> <!-- says at also takes: auto n ne -->
<!-- error 7: no attribute 'fill-opacity' --> <!-- says an alpha -->
<!-- error 7: cannot be '600' --> <!-- says did you mean 'bold'? -->
<!-- error 7: unknown element <br> --> <!-- says markup is TeX: \\, -->
