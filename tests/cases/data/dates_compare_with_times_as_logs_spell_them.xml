<figure>
  <data id="t">
    time, n
    2024-03-01T10:00:00Z, 1
    2024-03-02T10:00:00Z, 2
    2024-03-02T10:00:00.5Z, 3
    2024-03-03T10:00:00Z, 4
  </data>
  <plot>
    <series data="t" y="n" where="time gt '2024-03-02T00:00:00Z'" key="UTC"/>
    <series data="t" y="n" where="time == '2024-03-02T12:00:00+02:00'" key="zone"/>
    <series data="t" y="n" where="time gt '2024-03-02 10:00:00.25'" key="fraction"/>
    <series data="t" y="n" where="time == '2024/03/02'" key="slashes"/>
  </plot>
</figure>
<!-- assert [s.y_range for s in of_kind("series")] == [[2, 4], [2, 2], [3, 4], [2, 3]] -->
