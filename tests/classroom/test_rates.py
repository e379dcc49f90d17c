import pytest

from solvers.errors import RefusalError
from webapp.classroom.rates import Allowance, Guesses


def test_an_allowance_comes_back_with_time_but_never_past_its_burst():
    now = [0]
    allowance = Allowance(1, 0.5, lambda: now[0])
    allowance.spend("a")
    allowance.spend("b")
    for now[0] in (2, 1000):
        allowance.spend("a")
        with pytest.raises(RefusalError, match="Too many"):
            allowance.spend("a")


def test_an_address_out_of_guesses_keeps_its_own_class_and_finds_no_other():
    guesses = Guesses(Allowance(1, 1, lambda: 0))
    guesses.judge("room", "OURS", is_right=True)
    guesses.judge("room", "WRONG", is_right=False)
    guesses.judge("room", "OURS", is_right=True)
    with pytest.raises(RefusalError, match="Too many"):
        guesses.judge("room", "THEIRS", is_right=True)
