"""Reads a roster's students, with a note for each guess and each row that is left out."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from solvers.errors import RefusalError, quoted
from solvers.grid_io.vocabulary import SPREADSHEET_ERRORS
from solvers.i18n import Message, translatable
from webapp.homework import names
from webapp.homework.limits import MAX_NAME_LENGTH, check_student_count
from webapp.homework.names import Person
from webapp.homework.roster import columns, headers
from webapp.homework.roster.columns import Columns
from webapp.homework.roster.entries import checked_roster
from webapp.homework.roster.sheets import Sheet, read_sheets

_MAX_LISTED = 5
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?E\+(\d+)", re.IGNORECASE)
_SPELLED_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3})+|\d+)(?:[.,]0{1,2})?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d00:00:00")
_REMARK = re.compile(
    r"\D[:：]|^(?:[合总共小]计|备注|说明|#|-{3}|(?:grand |sub)?total\b|points possible|page \d)"
    r"|^共 ?\d+ ?[人名]|^第 ?\d+ ?页|\d+ (?:students|rows)\b|名[单册]|\b(?:roster|class list)\b",
    re.IGNORECASE,
)
_CHINESE = re.compile(r"[\u3400-\u9fff ]+")
_CHINESE_NAME = re.compile(r"[\u3400-\u9fff ]{2,4}(?<![班级组系])")


@dataclass
class Roster:
    students: list[Person] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def note(self, text: str, **params: object) -> None:
        self.notes.append(Message(text, params))


def read_roster(data: bytes) -> Roster:
    roster, sheets = Roster(), read_sheets(data)
    chosen = max(sheets, key=lambda name: columns.header_row(sheets[name]) is not None, default="")
    if len(sheets) > 1:
        text = translatable("Of {count} sheets, only {name} was read.")
        roster.note(text, count=len(sheets), name=quoted(chosen))
    people = _read_sheet(sheets.get(chosen, {}), roster)
    if not people:
        text = translatable("No names or student numbers were found. Give one student on each row.")
        raise RefusalError("bad-roster", text)
    check_student_count(len(people))

    counts = Counter(person for person in people if person.number)
    if repeated := [names.label(person) for person, count in counts.items() if count > 1]:
        roster.note(translatable("Listed more than once: {names}."), names=_listed(repeated))
    people = list(
        {person if person.number else i: person for i, person in enumerate(people)}.values()
    )
    roster.students = checked_roster(people)
    if renamed := [
        new.name for new, old in zip(roster.students, people, strict=True) if new != old
    ]:
        text = translatable("Some share a name and have no student number. They join as: {names}.")
        roster.note(text, names=_listed(renamed))
    if counts and (unnumbered := [person.name for person in people if not person.number]):
        roster.note(translatable("No student number: {names}."), names=_listed(unnumbered))
    return roster


def _read_sheet(sheet: Sheet, roster: Roster) -> list[Person]:
    top = columns.header_row(sheet)
    if not top and _is_all_names(sheet):
        roster.note(translatable("Every cell was taken for a student's name."))
        return [Person(_joined([cell]), "") for row in sheet.values() for cell in row.values()]
    below = {line: row for line, row in sheet.items() if line > (top or 0)}
    # A list that runs over several pages has its headings on each.
    body = {line: row for line, row in below.items() if not (top and _is_header(row, sheet[top]))}
    if top:
        lists = columns.by_headings(sheet[top], body)
    else:
        rows = {line: row for line, row in body.items() if not _is_remark(row)}
        lists = [columns.by_contents(rows)]
    people, used = [], set()
    for each in lists:
        numbered = [line for line, row in body.items() if _has_number(row, each)]
        for line, row in body.items():
            # With no headings to go by, a title is told by standing alone above the numbers.
            is_title = not top and bool(numbered) and line < numbered[0] and len(row) == 1
            if not is_title and (person := _person_in(line, row, each)):
                people.append(person)
                used.add(line)
    if left_out := [" ".join(row.values()) for line, row in body.items() if line not in used]:
        roster.note(translatable("Left out, as no student: {rows}."), rows=_listed(left_out))
    if top and lists[0].name and not headers.holds(heading := sheet[top][lists[0].name[0]]):
        roster.note(translatable("The column {name} was taken for names."), name=quoted(heading))
    taken = {*lists[0].name, lists[0].number}
    if not top and any(body[line].keys() - taken for line in used):
        text = translatable(
            "There are no headings, so the columns were guessed. If they are wrong, "
            "put Name and Student number above them."
        )
        roster.note(text)
    return people


def _is_all_names(sheet: Sheet) -> bool:
    """A list that was typed on one line, or a seating plan."""
    cells = [cell for row in sheet.values() for cell in row.values()]
    if len(cells) == len(sheet) or any(columns.is_numeric(c) or _REMARK.search(c) for c in cells):
        return False
    are_distinct = len(set(cells)) * 10 >= len(cells) * 9
    return len(sheet) == 1 or (are_distinct and all(map(_CHINESE_NAME.fullmatch, cells)))


def _joined(parts: list[str]) -> str:
    """A Chinese name has the family name first, and may be padded to line up with longer ones."""
    is_chinese = all(map(_CHINESE.fullmatch, parts))
    return "".join(reversed(parts)).replace(" ", "") if is_chinese else " ".join(parts)


def _is_header(row: dict[int, str], header: dict[int, str]) -> bool:
    return any(headers.holds(cell) and header.get(col) == cell for col, cell in row.items())


def _is_remark(row: dict[int, str]) -> bool:
    return bool(_REMARK.search(next(iter(row.values()))))


def _has_number(row: dict[int, str], where: Columns) -> bool:
    return columns.is_numeric(row.get(where.number or 0, ""))


def _person_in(line: int, row: dict[int, str], where: Columns) -> Person | None:
    parts, number = [row[col] for col in where.name if col in row], row.get(where.number or 0, "")
    for cell in (*parts, number):
        if cell.upper() in SPREADSHEET_ERRORS:
            text = translatable("Row {row} holds the error {value}. Correct it in the spreadsheet.")
            raise RefusalError("bad-roster", text, row=line, value=quoted(cell))
    name = _joined(parts)
    is_remark = _REMARK.search(name) or _REMARK.search(number)
    if not (name or number) or is_remark or (_is_remark(row) and not (name and number)):
        return None
    if not name and not columns.is_numeric(number):
        return None
    if name and not name.strip("?\ufffd "):
        text = translatable(
            "The name in row {row} has become {value}. "
            "Save the original as .xlsx or CSV UTF-8, or copy its cells and paste them."
        )
        raise RefusalError("bad-roster", text, row=line, value=quoted(name))
    if max(len(name), len(number)) > MAX_NAME_LENGTH:
        text = translatable(
            "Row {row} has a name or a number of more than {limit} characters. "
            "Give one student on each row."
        )
        raise RefusalError("bad-roster", text, row=line, limit=MAX_NAME_LENGTH)
    if not number and columns.is_numeric(name):
        name, number = "", name
    return Person(name, _student_number(line, names.read_number(number)))


def _student_number(line: int, cell: str) -> str:
    """Undoes what a spreadsheet does to a number, unless digits were lost."""
    if spelled := _SPELLED_NUMBER.fullmatch(cell):
        return spelled[1].replace(",", "")
    if scientific := _SCIENTIFIC.fullmatch(cell):
        digits = scientific[1] + (scientific[2] or "")
        if len(digits) == int(scientific[3]) + 1:
            return digits
        text = translatable(
            "The student number in row {row} has become {value}, and lost digits. "
            "Go back to the original file, with that column formatted as text."
        )
        raise RefusalError("bad-roster", text, row=line, value=cell)
    if _DATE.fullmatch(cell):
        text = translatable(
            "The student number in row {row} has become a date. "
            "Format that column as text, and type the numbers again."
        )
        raise RefusalError("bad-roster", text, row=line)
    # Such as "-" or "N/A", for a student who has none yet.
    return "" if cell.casefold() in {"-", "--", "—", "/", "n/a", "无"} else cell


def _listed(texts: Iterable[str]) -> str:
    every = list(map(quoted, texts))
    return ", ".join(every[:_MAX_LISTED]) + ("…" if len(every) > _MAX_LISTED else "")
