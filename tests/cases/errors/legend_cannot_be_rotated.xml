<!-- error 5: a <legend> cannot be rotated -->
<figure>
  <column rotate="30">
    <box key="one">A</box>
    <legend/>
  </column>
</figure>
