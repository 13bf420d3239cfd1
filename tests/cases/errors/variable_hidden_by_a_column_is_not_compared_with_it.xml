<figure>
  <data id="t">seed, n
    0, 1
    1, 2</data>
  <for var="seed" in="0..1"><plot><series data="t" y="n" where="seed == seed"/></plot></for>
</figure>
<!-- error 5: compares 'seed' with itself -->
