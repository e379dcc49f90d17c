"""An assignment's results as CSV, and its students' code as a zip."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable

from flask_babel import gettext

from solvers.exercises.built_in import EXERCISES
from webapp.classroom.tables import Json
from webapp.common.downloads import spreadsheet_csv
from webapp.homework import attempts, names
from webapp.homework.attempts import CONFIRMED, FAILED, REFUTED, REPORTED
from webapp.homework.site import open_session
from webapp.homework.table import TableRow
from webapp.homework.tables import Assignment

_EXTENSIONS = {"python": "py", "c": "c", "cpp": "cpp"}
_UNSAFE_CHARACTERS = re.compile(r'[<>:"/\\|?*~]')
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)\d) *(\.|$)")
_MAX_FILE_NAME_BYTES = 120


def results_csv(assignment: Assignment, table: Iterable[TableRow]) -> bytes:
    statuses = {
        CONFIRMED: gettext("passed (confirmed)"),
        REPORTED: gettext("passed (reported)"),
        REFUTED: gettext("reported, but failed when run again"),
        FAILED: gettext("not passed"),
    }
    heads = [gettext("Student's name"), gettext("Student number")]
    heads += [gettext("Confirmed passes"), gettext("Reported passes")]
    for exercise in assignment.exercises:
        title = _title_of(exercise)
        heads += [title, *(f"{title}: {part}" for part in (gettext("tries"), gettext("diagnosis")))]
    rows: list[list[str | int]] = [list(heads)]
    for student, work in table:
        cells = [work.get(name) for name in assignment.by_name]
        reached = [cell.status for cell in cells if cell]
        row = [student.name, student.number, reached.count(CONFIRMED), reached.count(REPORTED)]
        for cell in cells:
            row += (
                [statuses[cell.status], cell.tries, cell.diagnosis or ""] if cell else ["", 0, ""]
            )
        rows.append(row)
    return spreadsheet_csv(rows)


def code_zip(assignment: Assignment, table: Iterable[TableRow]) -> bytes:
    """A folder for each student, with the attempt that counts at each exercise."""
    file, folders, stems = io.BytesIO(), _FileNames(), _FileNames()
    # The name of a teacher's own exercise is random, so its files go by its title.
    stem_of = {
        name: stems.new(name if isinstance(exercise, str) else _title_of(exercise))
        for name, exercise in assignment.by_name.items()
    }
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for student, work in table:
            counting = {work[name].attempt: stem_of[name] for name in stem_of if name in work}
            with open_session() as session:
                code = attempts.code_of(session, student.id, counting)
            folder = folders.new(names.label(student))
            for uid, each in code.items():
                extension = _EXTENSIONS.get(each["language"], "txt")
                archive.writestr(f"{folder}/{counting[uid]}.{extension}", each["source"])
    return file.getvalue()


def _title_of(exercise: str | Json) -> str:
    if not isinstance(exercise, str):
        return str(exercise["title"])
    return gettext(EXERCISES[exercise].title) if exercise in EXERCISES else exercise


class _FileNames:
    """Names for one folder's files, which Windows, macOS and Linux all take and tell apart."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, text: str) -> str:
        # An unzipper may turn a full-width slash or stop into the plain one.
        plain = _UNSAFE_CHARACTERS.sub("_", unicodedata.normalize("NFKC", text))
        short = plain.encode()[:_MAX_FILE_NAME_BYTES].decode(errors="ignore").strip(". ")
        # A command would take a leading dash for an option.
        if not short or short.startswith("-") or _WINDOWS_DEVICES.match(short.casefold()):
            short = f"_{short}"
        name, count = short, 1
        while name.upper().casefold() in self._taken:
            count += 1
            name = f"{short} ({count})"
        self._taken.add(name.upper().casefold())
        return name
