from connote.mixgen.config import Candidates
from connote.mixgen.format1 import vote


def test_a_vote_can_choose_what_no_voter_ranked_first():
    voters = [
        Candidates(first, "cats", 1.0, [first, "cats are lazy"], [0.55, 0.45])
        for first in ("dogs bark", "birds sing")
    ]

    assert vote(voters, [1, 1])[:2] == ("cats are lazy", "cats")
    assert vote([voters[0], Candidates()], [1, 2]) == Candidates()
