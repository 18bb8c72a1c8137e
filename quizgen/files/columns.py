"""Which columns of a table say who a row is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizgen.files.naming import SPELLINGS, bare, clean_name, fold
from quizgen.files.tables import Row, Sheet
from quizgen.language import HAN

MAX_TITLE_ROWS = 30

_FORM_NUMBER = re.compile(r"^\s*\d+\s*[、.]\s*")
_GIVEN_NAMES = ("firstname", "givenname", "名")
_SURNAMES = ("lastname", "surname", "familyname", "姓", "姓氏")
_FOOTER = re.compile(
    r"[合总共]计|总?人数|平均|制表|打印|备注|任课教师|教师签|(?:total|average|printed|generated)\b",
    re.IGNORECASE,
)
_CHINESE = re.compile(f"[{HAN}]+")


@dataclass(frozen=True)
class Columns:
    student: int
    paper: int | None
    name: int | None
    given_name: int | None
    surname: int | None

    def name_in(self, row: Row) -> str:
        if self.name is not None:
            return clean_name(row[self.name])
        given, surname = clean_name(row[self.given_name]), clean_name(row[self.surname])
        return surname + given if _CHINESE.fullmatch(surname + given) else f"{given} {surname}".strip()

    def is_footer(self, row: Row) -> bool:
        """Whether the row sums up or signs the table."""
        first = next(cell.strip() for cell in row.cells if cell.strip())
        return bool(_FOOTER.match(first))


def headings(sheet: Sheet) -> Iterator[tuple[Row, Columns, Sequence[Row]]]:
    """Each row near the top that heads a column of student IDs, with the rows under it."""
    for index, heading in enumerate(sheet.rows[:MAX_TITLE_ROWS]):
        below = sheet.rows[index + 1 :]
        if columns := _identity_columns(heading, below):
            # A list that runs over several pages repeats its heading.
            yield heading, columns, [row for row in below if row[columns.student] != heading[columns.student]]


def _identity_columns(heading: Row, body: Sequence[Row]) -> Columns | None:
    words = [bare(_FORM_NUMBER.sub("", fold(cell))) for cell in heading.cells]

    def headed(spellings: Sequence[str]) -> list[int]:
        return [words.index(spelling) for spelling in spellings if spelling in words]

    def first(spellings: Sequence[str]) -> int | None:
        return next(iter(headed(spellings)), None)

    ids, name = headed(SPELLINGS["student"]), first(SPELLINGS["name"])
    # Beside a column of IDs, `Student` holds names, as it does in Canvas.
    if name is None and len(ids) > 1 and "student" in words and _holds_names(words.index("student"), body):
        name = words.index("student")
        ids.remove(name)
    if not ids:
        return None
    student = next((column for column in ids if any(row[column] for row in body)), ids[0])
    return Columns(student, first(SPELLINGS["paper"]), name, first(_GIVEN_NAMES), first(_SURNAMES))


def _holds_names(column: int, body: Sequence[Row]) -> bool:
    return 2 * sum(any(map(str.isdigit, row[column])) for row in body) <= len(body)
