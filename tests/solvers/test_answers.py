import json

import pytest

from solvers.errors import RefusalError
from solvers.questions import answers

RELEASED = {
    "cell:5,-1": {"type": "cell", "cell": [5, -1]},
    "cells:0,1;2,0": {"type": "cells", "cells": [[0, 1], [2, 0]]},
    "call:5": {"type": "call", "index": 5},
    "line:7": {"type": "line", "line": 7},
    "value:'a:b'": {"type": "value", "text": "'a:b'"},
    "no-exit": {"type": "named", "name": "no-exit"},
}


@pytest.mark.parametrize(("text", "sent"), RELEASED.items())
def test_an_answer_is_stored_as_the_release_spelled_it_and_sent_with_its_type(text, sent):
    assert json.loads(json.dumps(answers.to_json(answers.from_text(text)))) == sent
    assert answers.to_text(answers.from_json(sent)) == text


def test_a_set_of_cells_is_the_same_in_any_order():
    picked = answers.from_json({"type": "cells", "cells": [[2, 0], [0, 1]]})
    assert picked == answers.from_text("cells:0,1;2,0")


@pytest.mark.parametrize(
    "sent",
    [
        "cell:5,2",
        None,
        {"type": "colour"},
        {"type": "cell", "cell": [1, 2, 3]},
        {"type": "cell", "cell": "12"},
        {"type": "cell", "cell": [1, 1000]},
        {"type": "cells", "cells": []},
        {"type": "cells", "cells": [[0, 0]] * 5000},
        {"type": "call", "index": -1},
        {"type": "line", "line": True},
        {"type": "line", "line": 1.0},
        {"type": "value", "text": 1},
    ],
    ids=range(12),
)
def test_what_is_no_answer_is_refused(sent):
    with pytest.raises(RefusalError, match="not an answer"):
        answers.from_json(sent)
