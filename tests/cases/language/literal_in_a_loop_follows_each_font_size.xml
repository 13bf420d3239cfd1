<!-- assert [o(f"b[{i}]").width for i in (1, 2, 3)] == [10, 20, 30] -->
<!-- assert c.width == 40 and d.width == 16 -->
<figure>
  <style name="wide" width="2em"/>
  <for var="i" in="1..3"><box id="b[i]" font-size="5 * i" width="2em"/></for>
  <box id="c" class="wide" font-size="20"/>
  <box id="d" class="wide" font-size="8"/>
</figure>
