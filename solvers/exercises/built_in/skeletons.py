"""Makes an exercise's skeletons from its model answers, so that the two cannot drift apart."""

from collections.abc import Mapping

_EMPTY_C_BODIES = {"void": "    \n}\n", "int": "    return 0;\n}\n"}
_EMPTY_CPP_BODY = "    return {};\n}\n"


def edited(answers: Mapping[str, str], edits: Mapping[str, str]) -> dict[str, str]:
    """With a blank or a bug put in. Each answer takes the first edit whose text it has."""
    skeletons = {}
    for language, answer in answers.items():
        right = next(text for text in edits if text in answer)
        skeletons[language] = answer.replace(right, edits[right])
    return skeletons


def emptied(answers: Mapping[str, str]) -> dict[str, str]:
    """With the body of the last function taken out."""
    skeletons = {}
    for language, answer in answers.items():
        before, gap, function = answer.rpartition("\n\n")
        head = function.splitlines()[0]
        in_braces = _EMPTY_C_BODIES.get(head.split()[0], _EMPTY_CPP_BODY)
        body = "    pass\n" if language == "python" else in_braces
        skeletons[language] = f"{before}{gap}{head}\n{body}"
    return skeletons
