<figure>
  <data id="t">
    day, n
    28/02/2024, 1
    NA, 2
    15/03/2024 23:59, 3
    01/04/2024, 4
  </data>
  <plot>
    <series data="t" y="n" where="day ge '2024-03-01'" key="from"/>
    <series data="t" y="n" where="'2024-3-15T23:58' gt day" key="before"/>
    <series data="t" y="n" where="day == '2024-03'" key="within"/>
    <series data="t" y="n" where="day == '01/04/2024'" key="spelt"/>
  </plot>
</figure>
<!-- assert [s.y_range for s in of_kind("series")] == [[3, 4], [1, 1], [3, 3], [4, 4]] -->
