"""One or more folders of questions, as a single bank."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from quizgen.bank.angles import mix_ups
from quizgen.bank.course import BUILT_IN_MISTAKES, Chapter, Course, Mistake
from quizgen.bank.expressions import message_of
from quizgen.bank.floor_division import wrong_divisions
from quizgen.bank.folder import BUILTIN, BankFolder, enclosing_bank
from quizgen.bank.images import read_image
from quizgen.bank.review import Fault, faults_in, is_in_chinese, phrases_in, uses_in
from quizgen.bank.template import Image, Template
from quizgen.bank.text import IMAGE
from quizgen.diagrams import Diagram
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Language, Message, join_messages
from quizgen.yamlfile import Document, Place

_ONLY_CHINESE = re.compile(rb"languages\W*zh\b(?!\W*en\b)")


@dataclass(frozen=True)
class Source:
    """Where a template came from."""

    folder: BankFolder
    document: Document
    languages: tuple[Language, ...]


@dataclass
class Bank:
    course: Course
    templates: dict[str, Template] = field(default_factory=dict)
    """Enough to choose from. `prepare` makes one ready to draw."""
    mistakes: dict[str, Mistake] = field(default_factory=lambda: dict(BUILT_IN_MISTAKES))
    sources: dict[str, Source] = field(default_factory=dict)
    diagrams: dict[str, tuple[BankFolder, Path]] = field(default_factory=dict)
    blueprints: dict[str, Path] = field(default_factory=dict)
    problems: list[QuizgenError] = field(default_factory=list)

    def find(self, name: str) -> Template:
        if name not in self.templates:
            raise _no_template(name, self.templates)
        return self.templates[name]

    def faults(self, name: str, in_use: Template | None = None) -> list[QuizgenError]:
        """`in_use` is the template as an exam has it. A fault on a line that is as it was there may stay."""
        template, document = self.templates[name], self.sources[name].document
        faults: list[Fault] = []
        for review in (partial(faults_in, mistakes=self.mistakes, quoted=document.quoted), _wrong_keys):
            faults = list(review(template))
            if faults and in_use:
                old = [(fault, _sources_at(fault[0], in_use)) for fault in review(in_use)]
                faults = [fault for fault in faults if (fault, _sources_at(fault[0], template)) not in old]
            if faults:
                break
        found = (document.error(*fault) for fault in faults)
        return list({str(error): error for error in found}.values())

    def prepare(self, name: str, in_use: Template | None = None) -> Template:
        """The template, reviewed, and holding all it refers to, so that an exam can keep it whole."""
        template = self.find(name)
        if faults := self.faults(name, in_use):
            raise _in_one(faults)
        added = {
            "terms": self.course.terms | template.terms,
            "graph": self._diagram(template) if template.diagram else None,
            "images": dict(self._images(template)),
        }
        return template.model_copy(update=added)

    def locate(self, name: str, error: QuizgenError) -> QuizgenError:
        """An error that came up while drawing a template, with its file and line."""
        source = getattr(error, "source", None)
        places = (use.place for use in uses_in(self.templates[name]) if use.source == source)
        return self.sources[name].document.error(
            getattr(error, "place", ()) or next(places, ()), error.message
        )

    def _diagram(self, template: Template) -> Diagram:
        name = str(template.diagram)
        if name not in self.diagrams:
            mend = did_you_mean(name, self.diagrams)
            message = Message(f"unknown diagram `{name}`", f"没有图 `{name}`") + mend
            raise self.sources[template.id].document.error(["diagram"], message)
        folder, path = self.diagrams[name]
        return folder.read(path).validate(TypeAdapter(Diagram))

    def _images(self, template: Template) -> Iterator[tuple[str, Image]]:
        source = self.sources[template.id]
        for place, phrase, _ in phrases_in(template):
            for _, link in IMAGE.findall(phrase.en + phrase.zh):
                try:
                    yield link, read_image(link, Path(source.document.name).parent, source.folder.root)
                except (QuizgenError, ValueError) as error:
                    raise source.document.error(place, message_of(error)) from None


def _wrong_keys(template: Template) -> Iterator[Fault]:
    """The template's expressions must be readable."""
    yield from ((it.place, it.message) for it in mix_ups(template) if it.is_certain)
    yield from wrong_divisions(template)


def _sources_at(place: Place, template: Template) -> list[str]:
    return [use.source for use in uses_in(template) if use.place[: len(place)] == place]


def load_bank(names: Sequence[str | Path] = (), *, strict: bool = True, only: Sequence[str] = ()) -> Bank:
    """Unless `strict`, files that can't be read are left out and listed in `Bank.problems`.

    With `only`, just those templates are read.
    """
    folders = [BankFolder.open(name) for name in dict.fromkeys(names or [BUILTIN])]
    known = {path.stem for folder in folders for path in folder.question_files}
    for name in only:
        if name not in known:
            misnamed = [problem for folder in folders for problem in folder.problems]
            raise _in_one([_no_template(name, known), *misnamed])
    own_courses = [folder.course() for folder in folders]
    is_borrowing = None in own_courses and not any(folder.is_builtin for folder in folders)
    lenders = [BankFolder.open(BUILTIN)] if is_borrowing else []
    courses = [course for course in (*own_courses, *(lender.course() for lender in lenders)) if course]
    bank = Bank(_merged(courses))
    for folder in (*lenders, *folders):
        folder.add_mistakes(bank.mistakes)
        bank.diagrams |= {name: (folder, path) for name, path in folder.named_files("diagrams").items()}
        bank.blueprints |= folder.named_files("blueprints")
    for folder, course in zip(folders, own_courses, strict=True):
        _add_templates(bank, folder, (course or bank.course).languages, only)
        bank.problems += folder.problems
    if strict and bank.problems:
        raise _in_one(bank.problems)
    if not bank.templates and not bank.problems:
        roots = ", ".join(str(folder.root) for folder in folders)
        raise QuizgenError(f"there are no questions in {roots}", f"{roots} 中没有题目")
    if bank.templates and all(map(is_in_chinese, bank.templates.values())):
        # Whatever `languages` says, an English heading and instructions would not suit these questions.
        bank.course = bank.course.model_copy(update={"languages": ("zh",)})
    return bank


def is_chinese_only(names: Sequence[str | Path]) -> bool:
    """Whether these banks, the built-in one aside, are in Chinese alone. They may be too faulty to load."""
    own = [name for name in names if name != BUILTIN]
    try:
        return bool(own) and load_bank(own, strict=False).course.languages == ("zh",)
    except QuizgenError:
        courses = (path for name in own for path in Path(name).glob("course.y*ml") if path.is_file())
        return any(_ONLY_CHINESE.search(path.read_bytes()) for path in courses)


def _in_one(errors: Iterable[QuizgenError]) -> QuizgenError:
    return QuizgenError(join_messages(error.message for error in errors))


def _no_template(name: str, known: Iterable[str]) -> QuizgenError:
    mend = did_you_mean(name, known) or Message("; `quizgen list` shows them", "；可用 `quizgen list` 查看")
    if (path := Path(name)).suffix in (".yaml", ".yml"):
        example = f"{path.stem} --bank {enclosing_bank(path) or path.parent}"
        mend = Message(f"; name it by its ID, as in `{example}`", f"；请用题目的 ID，如 `{example}`")
    elif path.is_dir():
        mend = Message(
            f"; for the bank in that folder, give `--bank {name}`",
            f"；要使用该文件夹中的题库，请写 `--bank {name}`",
        )
    return QuizgenError(Message(f"the bank has no template `{name}`", f"题库中没有题目 `{name}`") + mend)


def _add_templates(
    bank: Bank, folder: BankFolder, languages: tuple[Language, ...], only: Sequence[str]
) -> None:
    for template, document in folder.templates(bank.course, only):
        if template.id in bank.templates:
            other = bank.sources[template.id].document.name
            bank.problems.append(
                document.error(
                    [],
                    Message(
                        f"its name is its ID, and {other} has the same; rename one",
                        f"文件名就是题目的 ID，而 {other} 与它同名；请给其中一个改名",
                    ),
                )
            )
        else:
            bank.templates[template.id] = template
            bank.sources[template.id] = Source(folder, document, languages)


def _merged(courses: list[Course]) -> Course:
    """The first course's title, and every course's chapters and terms."""
    chapters: dict[int, Chapter] = {}
    for course in courses:
        for number, chapter in course.chapters.items():
            first = chapters.get(number, chapter)
            chapters[number] = first.model_copy(update={"topics": chapter.topics | first.topics})
    terms = {word: phrase for course in reversed(courses) for word, phrase in course.terms.items()}
    return courses[0].model_copy(update={"chapters": dict(sorted(chapters.items())), "terms": terms})
