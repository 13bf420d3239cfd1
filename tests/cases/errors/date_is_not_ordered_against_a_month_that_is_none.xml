<figure>
  <data id="t">day, n
    2024-03-15, 1</data>
  <plot><series data="t" y="n" where="day lt '2024-31-01'"/></plot>
</figure>
<!-- error 4: cannot combine -->
<!-- says write a date as '2024-03-01' -->
