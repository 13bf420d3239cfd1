<figure>
  <canvas id="a" x="0..number(a.width)" y="0..1"/>
</figure>
<!-- error 2: cycle -->
