import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vvsdk.io.decimals import plain_rows


@pytest.mark.parametrize("spelling", ["%d", "%.3f", "%.9g", "%+.14e", "%.6E"])
def test_plain_numbers_have_the_bits_that_python_gives(spelling):
    random = np.random.default_rng(0)
    numbers = [
        -0.0,
        0.0,
        *(random.uniform(1, 10, 2998) * random.choice([-1, 1], 2998) * 10.0 ** random.integers(-7, 9, 2998)),
    ]
    words = np.array([spelling % number for number in numbers]).reshape(-1, 3)
    rows = plain_rows("\n".join(map(" ".join, words)).encode(), 3)
    assert rows.tobytes() == np.array([float(word) for word in words.ravel()]).tobytes()


@pytest.mark.parametrize(
    "word",
    ["9007199254740993", "1e23", "1e-23", "18446744073709551617", "1e18446744073709551617", "nan", "1e", "-", "."],
)
def test_a_number_that_it_could_get_wrong_is_left_alone(word):
    assert plain_rows(f"1 2 {word}".encode(), 3) is None


@settings(max_examples=600, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"\n\n,,; \t-+.e", "1", "25", "1.5 2", "3,4", "7\t8", "\r", "\0"]), max_size=9).map(
        "".join
    ),
    st.sampled_from([None, ",", "\t"]),
)
def test_it_takes_no_row_that_float_would_read_otherwise(text, delimiter):
    if (rows := plain_rows(text.encode(), 2, delimiter)) is not None:
        lines = filter(str.strip, text.split("\n"))
        assert rows.tolist() == [list(map(float, line.split(delimiter))) for line in lines]
