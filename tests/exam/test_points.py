import pytest

from quizgen.exam.points import share_out


@pytest.mark.parametrize(
    ("total", "weights", "shares"),
    [
        (10, [1, 1, 3], [2, 2, 6]),
        (4, [1, 1, 1], [2, 1, 1]),
        (3, [1, 1, 2], [1, 1, 1]),
        (2.5, [1, 4], [0.5, 2]),
        (4, [1, 1, 1, 5], [0.5, 0.5, 0.5, 2.5]),
    ],
)
def test_points_are_whole_unless_that_would_flatten_the_weights(total, weights, shares):
    assert share_out(total, weights, [0.5] * len(weights)) == shares
