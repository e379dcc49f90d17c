"""What `recursion-lab run` prints: the program's own output as it comes, and how the run ended."""

import json
import sys
import threading
from contextlib import suppress
from typing import TextIO

from solvers.i18n import Message, translatable
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.events import Event, localize_texts
from solvers.tracing.listing import Listing, describe
from webapp.cli.console import Console


def placed(listing: Listing, line: int, reason: str | Message) -> Message:
    """With its line, and in a program of several files with its file."""
    file, number = listing.position(line)
    text = translatable("Line {line}: {reason}") if line else "{reason}"
    if line and len(listing.files) > 1:
        text = translatable("{file}, line {line}: {reason}")
    return Message(text, {"file": file, "line": number, "reason": reason})


class Report:
    def __init__(
        self, listing: Listing, console: Console, as_json: bool, spool: TextIO | None
    ) -> None:
        self.ended = threading.Event()
        self._listing, self._console, self._as_json, self._spool = listing, console, as_json, spool
        # Held here, since a Python program's own streams take their place while it runs.
        self._streams = {events.OUTPUT: sys.stdout, events.STDERR: sys.stderr}
        self._is_terminal = sys.stdout.isatty()
        # The boards are known only once the run has ended, so the cursor is given calls alone.
        self._cursor = TraceCursor({"listing": describe(listing), "boards": []}, ())
        self._texts: dict[str, list[str]] = {events.OUTPUT: [], events.STDERR: []}
        self._warnings: list[Event] = []
        self._end: Event = (events.END, 0, "error", {})

    def take(self, batch: list[Event]) -> None:
        batch = localize_texts(batch, self._console.localize)
        for event in batch:
            kind = event[0]
            if kind in (events.VISIT, events.BACKTRACK, events.RESUME):
                self._cursor.take(event)
            elif kind in self._texts:
                self._print(kind, event[2])
            elif kind == events.WARNING:
                self._warnings.append(event)
        with suppress(BrokenPipeError):
            self._streams[events.OUTPUT].flush()
        if self._spool:
            self._spool.write(json.dumps(batch) + "\n")
        if batch[-1][0] == events.END:
            self._end = batch[-1]
            self.ended.set()

    def _print(self, kind: str, text: str) -> None:
        # A compiled program's cls or gotoxy puts nothing into a pipe.
        if isinstance(text, events.ScreenText) and (self._as_json or not self._is_terminal):
            return
        self._texts[kind].append(text)
        if not self._as_json:
            with suppress(BrokenPipeError):
                self._streams[kind].write(text)

    def finish(self, repeat: str | None) -> None:
        _, line, _, detail = self._end
        warn, output = self._console.warn, self._texts[events.OUTPUT]
        if self._as_json:
            print(json.dumps(self._summary(repeat)))
        sys.stdout.flush()
        if not self._as_json and output and not output[-1].endswith("\n"):
            print(file=sys.stderr)
        for _, where, text in self._warnings:
            warn(placed(self._listing, where, text))
        if "error" in detail:
            warn(placed(self._listing, line, detail["error"]))
        if detail.get("can_go_on"):
            warn(Message(translatable("To go on as a compiled program might, use --keep-going.")))
        if not self._as_json:
            totals = {"calls": self._cursor.calls, "depth": self._cursor.max_depth}
            warn(Message(translatable("Calls: {calls}. Greatest depth: {depth}."), totals))

    def _summary(self, repeat: str | None) -> dict[str, object]:
        _, line, status, detail = self._end
        return {
            "status": status,
            "calls": self._cursor.calls,
            "max_depth": self._cursor.max_depth,
            "output": "".join(self._texts[events.OUTPUT]),
            "stderr": "".join(self._texts[events.STDERR]),
            "exit_code": detail.get("exit_code", 0 if status == "done" else None),
            "warnings": [self._place(where) | {"text": text} for _, where, text in self._warnings],
            **({"error": detail["error"], **self._place(line)} if "error" in detail else {}),
            **({"repeat": repeat} if status == "depth-limit" else {}),
        }

    def _place(self, line: int) -> dict[str, object]:
        file, number = self._listing.position(line)
        return {"file": file, "line": number or None}
