"""What a player has saved stays saved, and their records stay in sight."""

import pytest

from tests.service.test_challenges import played


@pytest.mark.parametrize(
    "other",
    [{"rules": "hunt"}, {"rules": "{min_length=2}"}, {"seconds": 600}, {"min_length": 4}, {"board": "cat/xsx/xxx"}],
)
def test_records_are_kept_for_each_set_of_terms(client, other):
    played(client, "cat", board="ca/tx")
    played(client, "cat", "act", board="ca/ty")
    played(client, "cats", "scat", "cat", **other)
    usual, unusual = client.get("/api/history").json()["records"]
    assert (usual["terms"], usual["games"], usual["best_score"]) == ("Classic, 2x2, 3:00, 3+ letters", 2, 2)
    assert (unusual["games"], unusual["terms"] != usual["terms"]) == (1, True)
