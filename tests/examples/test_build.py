"""The build's recordings, and their cache."""

import subprocess

from solvers.examples import example, index
from static import examples
from webapp.playground import runtime


def test_only_a_changed_program_is_recorded_again(tmp_path, monkeypatch):
    chosen = {name: index.EXAMPLES[name] for name in ("gcd", "factorial")}
    monkeypatch.setattr(examples, "EXAMPLES", chosen)
    monkeypatch.setattr(examples, "_CACHE", tmp_path / "cache")
    recorded, run, source_of = [], subprocess.run, example.source_of

    def noting(command, **options):
        recorded.append(command[4:])
        return run(command, **options)

    def built(name):
        examples.record_all(tmp_path / name)
        return {file.name: file.read_bytes() for file in (tmp_path / name).iterdir()}

    monkeypatch.setattr(subprocess, "run", noting)
    assert built("first") == built("second")
    assert [len(names) for names in recorded] == [4]

    monkeypatch.setattr(
        example, "source_of", lambda name: source_of(name) + "\n" * (name == "gcd.c")
    )
    assert len(built("third")) == 4
    assert recorded[1:] == [["gcd.c.rltrace"]]
    assert len(list((tmp_path / "cache").iterdir())) == 4


def test_the_worker_is_sent_no_example():
    names = [name for name, _ in runtime.installed_sources()]
    assert "solvers/playground/worker.py" in names
    assert [name for name in names if name.startswith("solvers/examples")] == []
