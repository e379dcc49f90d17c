import json
import re

import pytest

from static import catalogues
from webapp.common.i18n import NAMES, browser_catalogue
from webapp.paths import BUNDLE

HOW = "run `python -m static.catalogues`, and fill in the catalogue"


def test_each_language_has_a_catalogue():
    assert {path.parents[1].name for path in catalogues.CATALOGUES} == set(NAMES) - {"en"}


@pytest.mark.parametrize("path", catalogues.CATALOGUES, ids=lambda path: path.parents[1].name)
def test_every_message_is_translated_with_the_same_parameters(path):
    translated = {
        m.id: m.string for m in catalogues.read(path) if m.id and m.string and not m.fuzzy
    }
    assert set(translated) == set(catalogues.used_messages()), HOW
    for text, translation in translated.items():
        assert set(re.findall(r"{.*?}", text)) == set(re.findall(r"{.*?}", translation)), text


def test_the_extractor_misses_no_message_in_typescript():
    """Babel reads TypeScript as JavaScript, so this checks it by other means."""
    marker = r"(?<!function )\b(?:t|translatable)\(\s*"
    written = set()
    for path in catalogues.ROOT.glob("static/src/**/*.ts"):
        source = path.read_text(encoding="utf-8")
        # `localize` words the messages that `translatable` has marked elsewhere.
        if not path.match("questions/message.ts"):
            assert not re.search(marker + r'[^\s"]', source), f"{path}: a message needs a literal"
        written |= set(map(json.loads, re.findall(marker + r'("(?:[^"\\]|\\.)*")', source)))
    assert len(written) > 100
    assert written <= set(catalogues.used_messages())


def test_the_worker_can_word_a_puzzles_verdict():
    assert "Your first call returns the wrong answer." in browser_catalogue("zh", "worker")


def test_a_script_has_every_message_in_its_files_and_not_those_of_other_pages():
    """Reads the built files, so it does not rely on the build's own list of sources."""
    scripts = [path.name.removesuffix(".zh.json") for path in BUNDLE.glob("*.js.zh.json")]
    everything = {text for script in scripts for text in browser_catalogue("zh", script)}
    # A single word may also be a name in the code.
    sentences = {text for text in everything if " " in text and text.endswith((".", "?"))}
    assert {"lab.js", "example.js", "student.js", "saved.js"} <= set(scripts)
    for script in scripts:
        files, written = [script], set()
        for file in files:
            code = (BUNDLE / file).read_text(encoding="utf-8")
            files += set(re.findall(r'"\./([\w-]+\.js)"', code)) - set(files)
            written |= set(re.findall(r'\("([^"\\]+)"[,)]', code))
        assert written & sentences <= set(browser_catalogue("zh", script)), script
    assert len(browser_catalogue("zh", "lab.js")) < len(everything) * 0.75
