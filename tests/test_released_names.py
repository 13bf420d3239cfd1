"""What a release accepted, every later one does."""

import sys

from conftest import FIGC, ROOT

sys.path.insert(0, str(ROOT / "tools"))
import public_names  # noqa: E402


def test_no_released_name_is_gone():
    released = public_names.released()
    assert {("attribute route", "arrow"), ("option", "--strict"), ("command", "\\frac"),
            ("function", "format"), ("field of an object", "y-range")} <= released
    assert sorted(released - public_names.current(FIGC)) == []
