import gzip
import io

import pytest

from solvers.c.errors import CodeError
from solvers.errors import RefusalError
from solvers.tracing import trace_file
from tests.support.playground import run_own

MIB = 1024 * 1024
END = ("end", 0, "done", {})


def written(batch):
    file, head = io.BytesIO(), trace_file.playground_head(run_own("0", "python").listing, [])
    list(trace_file.recorded([batch], file, head))
    return file.getvalue()


def test_a_long_print_is_kept_whole_in_short_lines():
    ran = run_own('print("墙" * 1500000)', "python")
    file = written(ran.events)
    assert max(map(len, gzip.decompress(file).split(b"\n"))) < MIB
    read = [event for batch in trace_file.read_batches(file) for event in batch]
    assert "".join(event[2] for event in read if event[0] == "output") == "墙" * 1500000 + "\n"


def test_a_class_reads_a_line_of_the_formats_limit_and_no_longer():
    room = 8 * MIB - len('[["output",1,""]]\n')
    assert len(list(trace_file.read_batches(written([("output", 1, "x" * room), END])))) == 2
    with pytest.raises(RefusalError):
        list(trace_file.read_batches(written([("output", 1, "x" * (room + 1)), END])))


def test_a_trace_too_large_to_open_is_not_written(monkeypatch):
    monkeypatch.setattr(trace_file, "_MAX_UNPACKED_BYTES", MIB)
    with pytest.raises(RefusalError, match="limit of 1 MiB"):
        written([("output", 1, "x" * 1000)] * 1100)


def test_a_program_with_more_functions_than_a_trace_holds_is_refused():
    with pytest.raises(CodeError, match="2,000 functions"):
        run_own("".join(f"f{n} = lambda: 0; " for n in range(2000)) + "f0()", "python")
