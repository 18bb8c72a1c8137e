"""One student's side of a sitting. The token in their link is all that says who they are."""

import hashlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace

from quizgen.api.refusal import Refusal
from quizgen.api.sitting import uploads
from quizgen.api.sitting.edits import Edit, merged
from quizgen.api.sitting.hall import Hall, handed_in, is_answered, seal, settled
from quizgen.api.sitting.picks import as_picked
from quizgen.api.sitting.results import Results
from quizgen.api.sitting.timing import Stage, Standing, Timing
from quizgen.exam.model import Exam, Paper, Student
from quizgen.files.intake.identity import MAX_ID_LENGTH
from quizgen.files.intake.pictures import MISSING, names_picture
from quizgen.files.naming import clean_id, clean_name, loose_id
from quizgen.files.sitting import Ledger, Saved, Seat, Work
from quizgen.grading.marks import StudentMarks
from quizgen.grading.submission import Answer
from quizgen.language import Phrase

LONGEST_ANSWER = 20_000
_LATEST_STAMP = 2**52  # A browser can still add one to it.
_WRITERS = 2**32
_NOTHING = Saved(Answer(""))


class UnknownLink(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This link leads to no paper. Check that it was copied whole, or ask your teacher for a new one.",
            "此链接没有对应的试卷。请检查链接是否复制完整，或向老师索取新链接。",
        )


@dataclass(frozen=True)
class View:
    """`paper` holds the keys too, so what shows it must pick out the questions, and only while writing."""

    exam: Exam
    paper: Paper
    standing: Standing
    timing: Timing
    work: Work
    offered: Mapping[str, Answer] = field(default_factory=dict)
    """After an upload, the file's answers that were left out because their parts have different ones."""

    @property
    def minutes_allowed(self) -> int | None:
        """Less than the time limit for a student who starts close to the closing time."""
        deadline, start = self.standing.deadline, self.timing.start(self.standing.seat)
        return round((deadline - start).total_seconds() / 60) if deadline else None


@dataclass(frozen=True)
class _Request:
    """How a file is to be used, as `Desk.upload` was told."""

    replacing: Collection[str]
    writer: int
    stamp: int | None
    replacing_stamp: int | None


class Desk:
    """A change that comes too early or too late is left out. The view that is returned shows what is held."""

    def __init__(self, hall: Hall, results: Results, token: str) -> None:
        self._hall, self._results, self._token = hall, results, token

    def view(self) -> View:
        return self.save({})

    def start(self, student: str = "", name: str = "") -> View:
        """The ID and the name are used only on an unnamed paper."""

        def begin(ledger: Ledger, view: View) -> Seat:
            seat = view.standing.seat
            who = seat.student or _newcomer(student, name, ledger.seats())
            return ledger.put_seat(replace(seat, student=who, started=view.timing.now))

        return self._act(begin, Stage.READY)

    def save(self, edits: Mapping[str, Edit]) -> View:
        return self._act(lambda ledger, view: _store(ledger, view, _edited(view, edits)), Stage.WRITING)

    def submit(self, edits: Mapping[str, Edit], *, known_clashes: Collection[str] | None = None) -> View:
        """With the last edits. Submitting again gives the same receipt.
        Edits that clash with another device's are only saved, so that the student can choose.
        `known_clashes` labels those that the student was shown, and any other holds the paper too."""

        def hand_in(ledger: Ledger, view: View) -> Seat:
            changes = _edited(view, edits)
            seat = _store(ledger, view, changes)
            before = {label: view.work.get(label, _NOTHING).displaced for label in changes}
            if any(text not in before[label] for label, new in changes.items() for text in new.displaced):
                return seat
            clashes = {label for label, saved in (view.work | changes).items() if saved.displaced}
            if known_clashes is not None and clashes.difference(known_clashes):
                return seat
            return handed_in(ledger, seat, view.timing.now, is_timed_out=False)

        return self._act(hand_in, Stage.WRITING)

    def choose(self, label: str, displaced: str, *, is_wanted: bool) -> View:
        """Makes one of a part's displaced texts its answer, or else discards it."""

        def settle(ledger: Ledger, view: View) -> Seat:
            held = view.work.get(label, _NOTHING)
            if displaced not in held.displaced:
                return view.standing.seat
            if is_wanted:
                held = merged(held, Edit(displaced, _next_stamp(view, held.stamp)))
            rest = tuple(text for text in held.displaced if text != displaced)
            return _store(ledger, view, {label: replace(held, displaced=rest)})

        return self._act(settle, Stage.WRITING)

    def upload(
        self,
        name: str,
        content: bytes,
        replacing: Collection[str] = (),
        *,
        writer: int = 0,
        stamp: int | None = None,
        replacing_stamp: int | None = None,
    ) -> tuple[View, list[str], list[Phrase]]:
        """Fills in the blank parts that an answer file answers, and those labelled in `replacing`.
        Also gives the labels of the parts that now have the file's text, and any remarks.
        `writer` is as an edit's: that page's typing takes the place of the file's text with no clash.
        The stamps say when the file and the labels were picked. A part that was changed later is left."""
        request = _Request(replacing, writer, stamp, replacing_stamp)
        view = self._writing()
        answers, remarks = uploads.read_answer_file(name, content, view.exam, view.paper)
        answers = as_picked(answers, view.paper)
        view = self._act(
            lambda ledger, view: _store(ledger, view, _from_file(view, answers, request)), Stage.WRITING
        )
        held = {label: view.work.get(label, _NOTHING).answer for label in answers}
        given = {label: answer for label, answer in answers.items() if answer.typed}
        filled = [label for label, answer in given.items() if _agree(held[label], answer)]
        offered = {label: answer for label, answer in given.items() if label not in filled}
        flagged = [label for label, one in answers.items() if one.doubt and one.doubt == held[label].doubt]
        return replace(view, offered=offered), filled, remarks + uploads.pointing_to(flagged)

    def attach(self, label: str, content: bytes | None, stamp: int | None = None) -> View:
        """A photo for a drawing or an open answer, in place of any before it. None removes it.
        `stamp` is as an edit's, for a change that may have been held up."""
        parts = self._writing().paper.parts
        if not any(part.label == label and part.is_free_form for part in parts):
            raise Refusal("This part takes no photo.", "本题不能上传照片。")
        photo = None if content is None else uploads.read_photo(content)
        sha256 = hashlib.sha256(photo).hexdigest() if photo else None

        def put(ledger: Ledger, view: View) -> Seat:
            held = view.work.get(label, _NOTHING)
            chosen = _stamp_of_change(view, stamp, held.photo_stamp)
            if chosen <= held.photo_stamp:
                return view.standing.seat
            change = {label: replace(held, answer=_with_photo(held.answer, sha256), photo_stamp=chosen)}
            if photo and sha256:
                ledger.put_picture(view.paper.id, sha256, photo)
            in_use = {saved.answer.picture for saved in (view.work | change).values()}
            if held.answer.picture and held.answer.picture not in in_use:
                ledger.discard_picture(view.paper.id, held.answer.picture)
            return _store(ledger, view, change)

        return self._act(put, Stage.WRITING)

    def photo(self, label: str) -> bytes | None:
        paper = self.view().paper.id
        with self._hall.store.transaction() as ledger:
            sha256 = ledger.work(paper).get(label, _NOTHING).answer.picture
            return ledger.picture(paper, sha256) if sha256 else None

    def marks(self) -> StudentMarks | None:
        """None unless they are released, and the student has some and can write no more.
        Giving them seals the paper, so that it stays closed if they are withdrawn."""
        view = self.view()
        if not (
            view.timing.shows_marks(view.standing.seat) and (marks := self._results.marks(view.standing.seat))
        ):
            return None
        # The records don't say when a decision was undone, so they can't always tell later what was shown.
        with self._hall.visit() as (ledger, timing):
            seat = ledger.seat_with(self._token)
            if not (seat and timing.shows_marks(seat)):
                return None
            if not seat.is_sealed:
                seal(ledger, seat)
        return marks

    def came_another_way(self) -> bool:
        """Whether the paper was not written here, but handed in as a file or on paper."""
        standing = self.view().standing
        return not standing.seat.started and self._results.came_another_way(standing)

    def feedback(self) -> str | None:
        """The marks with the solutions, as a self-contained page."""
        marks = self.marks()
        return self._results.page(marks) if marks else None

    def _writing(self) -> View:
        view = self.view()
        if view.standing.stage is not Stage.WRITING:
            raise Refusal("This paper is not open for answers.", "本试卷当前不能作答。")
        return view

    def _act(self, change: Callable[[Ledger, View], Seat], stage: Stage) -> View:
        exam = self._hall.exam
        papers = exam.papers_by_id
        with self._hall.visit() as (ledger, timing):
            seat = ledger.seat_with(self._token)
            if seat is None or seat.paper not in papers:
                raise UnknownLink
            seat = settled(ledger, timing, seat)
            view = View(exam, papers[seat.paper], timing.standing(seat), timing, ledger.work(seat.paper))
            if view.standing.stage is not stage or (changed := change(ledger, view)) is seat:
                return view
            return replace(view, standing=timing.standing(changed), work=ledger.work(seat.paper))


def _edited(view: View, edits: Mapping[str, Edit]) -> Work:
    changes = {}
    for label, edit in edits.items():
        held, typed = view.work.get(label, _NOTHING), _checked(view, label, edit.typed)
        lineage = {_checked_writer(writer): _checked_stamp(stamp) for writer, stamp in edit.lineage.items()}
        new = merged(held, replace(edit, typed=typed, follows=lineage))
        if new is not held:
            changes[label] = new
    return changes


def _from_file(view: View, answers: Mapping[str, Answer], request: _Request) -> Work:
    changes = {}
    for label, answer in answers.items():
        held = view.work.get(label, _NOTHING)
        new = _with_photo(Answer(_checked(view, label, answer.typed), answer.doubt), held.answer.picture)
        sent = _stamp_of_change(view, request.stamp, held.stamp)
        chosen = _stamp_of_change(view, request.replacing_stamp, held.stamp)
        is_chosen = bool(new.typed) and label in request.replacing and chosen > held.stamp
        is_free = not held.answer.typed.strip() if new.typed else not is_answered(held.answer)
        is_mended = bool(held.answer.doubt) and _agree(held.answer, new)
        if is_chosen or (is_free and sent > held.stamp) or is_mended:
            # Unasked, the file takes the least stamp, and so gives way to typing that has yet to arrive.
            stamp = chosen if is_chosen else held.stamp + 1
            changes[label] = replace(held, answer=new, stamp=stamp, writer=_checked_writer(request.writer))
    return changes


def _with_photo(answer: Answer, photo: str | None) -> Answer:
    """The part's photo stands for the picture that its text names."""
    missing = MISSING if names_picture(answer.typed) and not photo else None
    return Answer(answer.typed, missing if answer.doubt in (None, MISSING) else answer.doubt, photo)


def _agree(one: Answer, other: Answer) -> bool:
    return _storable(one.typed).strip() == _storable(other.typed).strip()


def _next_stamp(view: View, held: int) -> int:
    return max(int(view.timing.now.timestamp() * 1000), held + 1)


def _stamp_of_change(view: View, given: int | None, held: int) -> int:
    """A change with no stamp of its own is made now."""
    return _next_stamp(view, held) if given is None else _checked_stamp(given)


def _checked_stamp(stamp: int) -> int:
    if stamp > _LATEST_STAMP:
        raise Refusal("The answer’s time can’t be right.", "答案的时间有误。")
    return stamp


def _checked_writer(writer: int) -> int:
    if not 0 <= writer < _WRITERS:
        raise Refusal("The page’s number can’t be right. Reload the page.", "页面编号有误，请刷新页面。")
    return writer


def _checked(view: View, label: str, typed: str) -> str:
    if all(part.label != label for part in view.paper.parts):
        raise Refusal("The paper has no such part. Reload the page.", "试卷中没有该题，请刷新页面。")
    if len(typed) > LONGEST_ANSWER:
        raise Refusal(
            f"Answer {label} is longer than {LONGEST_ANSWER} characters.",
            f"第 {label} 题的答案超过了 {LONGEST_ANSWER} 个字符。",
        )
    return _storable(typed)


def _storable(typed: str) -> str:
    return typed.encode(errors="replace").decode()  # Half of an emoji can't be stored.


def _store(ledger: Ledger, view: View, changes: Work) -> Seat:
    seat, work = view.standing.seat, view.work | changes
    if not changes:
        return seat
    ledger.put_work(seat.paper, work)
    answered = sum(is_answered(saved.answer) for saved in work.values())
    return ledger.put_seat(replace(seat, last_saved=view.timing.now, answered=answered))


def _newcomer(typed_id: str, typed_name: str, seats: list[Seat]) -> Student:
    student = Student(clean_id(typed_id), clean_name(typed_name))
    for text in (student.id, student.name):
        if not (any(map(str.isalnum, text)) and text.isprintable() and len(text) <= MAX_ID_LENGTH):
            raise Refusal("Give your name and your student ID.", "请填写姓名和学号。")
    if any(seat.student and loose_id(seat.student.id) == loose_id(student.id) for seat in seats):
        raise Refusal(
            "That student ID has another paper already. Check it, or ask your teacher.",
            "该学号已有另一份试卷。请核对学号，或联系老师。",
        )
    return student
