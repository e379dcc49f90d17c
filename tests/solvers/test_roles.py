"""Lines have roles, so that nothing depends on how a solver spells its names."""

import json

import pytest

from solvers import catalogue
from solvers.released_traces import with_roles
from solvers.tracing.listing import describe
from solvers.tracing.trace_file import read_head
from tests.support.pinned import MAX_PINNED_STEPS, pinned_runs
from tests.support.renaming import NEW_NAMES, renamed_program, with_old_names
from tests.support.running import all_events
from tests.support.server import ROOT

SAMPLES = ROOT / "tests" / "samples"
RELEASED = json.loads((SAMPLES / "listings-v1.json").read_text(encoding="utf-8"))
RUNS = {name: run for name, *run in pinned_runs() if name.endswith(" 0")}


def roles_of(solver, **options):
    return describe(catalogue.listing_of(solver, options))["roles"]


def test_a_listing_says_which_lines_have_each_role():
    assert roles_of("all-paths") == {
        "recursive": [1],
        "mark": [2],
        "goal-test": [3],
        "base-case": [3],
        "record": [4],
        "call": [6, 8, 10, 12],
        "recursive-call": [7, 9, 11, 13],
        "unmark": [14],
        "helper": [16],
    }


def test_roles_move_with_the_lines_that_a_bug_leaves():
    right, broken = roles_of("reveal"), roles_of("reveal", bug="no-bounds-check")
    assert "bounds-test" not in broken
    assert broken["seen-test"] == [line - 2 for line in right["seen-test"]]


@pytest.mark.parametrize("name", RUNS)
def test_renaming_changes_no_role_and_no_event(name):
    usual, renamed = catalogue.prepare(*RUNS[name]), renamed_program(*RUNS[name])
    assert NEW_NAMES["i"] in renamed.listing.source
    assert renamed.listing.roles == usual.listing.roles
    assert with_old_names(repr(all_events(renamed, MAX_PINNED_STEPS))) == repr(
        all_events(usual, MAX_PINNED_STEPS)
    )
    if bug := catalogue.bug_of(RUNS[name][0], RUNS[name][2]):
        assert bug.guilty_lines(renamed.listing) == bug.guilty_lines(usual.listing)


def test_every_released_listing_gets_the_roles_that_its_solver_has():
    for case in RELEASED:
        head = with_roles({"puzzle": case["puzzle"], "listing": {"source": case["source"]}})
        assert head["listing"]["roles"] == roles_of(case["solver"], **case["options"]), case


@pytest.mark.parametrize("sample", ["maze-v1.rltrace", "game-v1.rltrace"])
def test_a_released_trace_has_roles_once_it_is_opened(sample):
    head = read_head((SAMPLES / sample).read_bytes())
    assert head["listing"]["roles"] == roles_of(head["solver"])


def test_a_students_program_is_given_no_roles():
    assert "roles" not in read_head((SAMPLES / "code-v2.rltrace").read_bytes())["listing"]


def test_a_traces_own_roles_are_kept():
    head = {"puzzle": "maze", "listing": {"source": "record_path()", "roles": {"mark": [1]}}}
    assert with_roles(head) == head
