import pytest

from boggle import BoggleError, Rules


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("classic", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("contest", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
        ("lab", [0, 0, 1, 2, 3, 4, 5, 6, 7]),
        ("lab-gui", [0, 0, 1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_points_from_two_letters_to_ten(name, points):
    assert [Rules.named(name).points(length) for length in range(2, 11)] == points


def test_lab_points_follow_the_minimum():
    assert Rules.named("lab", min_length=5).points(7) == 2
    with pytest.raises(BoggleError, match="classic"):
        Rules.named("huge")
