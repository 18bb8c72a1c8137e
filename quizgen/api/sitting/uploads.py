"""Reads what a student uploads: an answer file, or a photo."""

from collections.abc import Iterable
from io import BytesIO
from itertools import islice
from pathlib import PurePath

from quizgen.api.refusal import Refusal
from quizgen.errors import QuizgenError
from quizgen.exam.model import Exam, Paper
from quizgen.files.intake.draft import Collector, Draft, quoted
from quizgen.files.intake.identity import Register
from quizgen.files.intake.pictures import MISSING, names_picture
from quizgen.files.intake.word import reading as word
from quizgen.files.submissions import READERS
from quizgen.grading.submission import Answer
from quizgen.language import Phrase
from quizgen.render.pictures import PHOTO_FORMATS, as_jpeg

PHOTO_MEGABYTES = 20
FILE_SUFFIXES = (".txt", ".text", ".md", ".yaml", ".yml", ".json", word.SUFFIX)
_MOST_PIXELS = 30_000_000
_KEPT_SIZE = (2400, 2400)
_HOW_TO_MEND_ZH = "无法读取该文件。请下载空白答题文件，不要改动题号，填写后保存为纯文本（UTF-8）再上传。"


class _Remarking(Collector):
    """A doubt is shown beside its part. This keeps those that have no part to stand beside."""

    def __init__(self, paper: Paper, file: str) -> None:
        super().__init__(paper, file)
        self.remarks: list[Phrase] = []

    def doubt(self, line: int, labels: Iterable[str], cause: Phrase) -> None:
        labels = list(labels)
        super().doubt(line, labels, cause)
        if not labels:
            self.remarks.append(
                Phrase(f"Line {line} was not used: {cause.en}.", f"第 {line} 行未被采用：{cause['zh']}。")
            )


def read_answer_file(
    name: str, content: bytes, exam: Exam, paper: Paper
) -> tuple[dict[str, Answer], list[Phrase]]:
    """The answers, as answers to `paper` whoever the file says it is from, and what to tell the student."""
    draft, collector = _only_draft(name, content), _Remarking(paper, name)
    draft.collect(collector)
    answers = collector.finish()
    if not any(answer.typed for answer in answers.values()):
        raise Refusal("No answers to this paper were found in that file.", "文件中没有找到本试卷的答案。")
    remarks = collector.remarks
    if draft.paper.strip() and Register(exam).paper(draft.paper) is not paper:
        remarks.append(
            Phrase(
                f"The file is for paper {quoted(draft.paper)}, and yours is {paper.id}. Check every answer.",
                f"文件中写的是试卷 {quoted(draft.paper)}，而你的试卷是 {paper.id}。请逐题核对答案。",
            )
        )
    for label, answer in answers.items():
        if names_picture(answer.typed) and not answer.doubt:
            answers[label] = Answer(answer.typed, MISSING)
    return answers, remarks


def pointing_to(flagged: list[str]) -> list[Phrase]:
    """The remark, if one is needed, on the parts that a file has left in doubt."""
    remark = Phrase(
        f"See the note beside each of these, and answer it here: {', '.join(flagged)}.",
        f"以下各题存在疑问，请查看题旁的提示并在本页作答：{'、'.join(flagged)}。",
    )
    return [remark] if flagged else []


def _only_draft(name: str, content: bytes) -> Draft:
    suffix = PurePath(name).suffix.lower()
    if suffix not in FILE_SUFFIXES:
        raise Refusal(
            "Upload the answer file as plain text (.txt) or from Word (.docx).",
            "请上传纯文本（.txt）或 Word（.docx）格式的答题文件。",
        )
    try:
        if suffix == word.SUFFIX:
            document = word.read_word(name, content)
            drafts, unread = [document.draft], document.unread
        else:
            found = (one for one in READERS[suffix].read(name, content) if isinstance(one, Draft))
            drafts, unread = list(islice(found, 2)), None
    except QuizgenError as error:
        raise Refusal(f"That file can’t be read: {error}", _HOW_TO_MEND_ZH) from None
    if unread:  # A sitting keeps no documents for the marker, and the student is there to type the rest.
        what = word.listed(unread)
        raise Refusal(
            f"That document holds {what.en}, which can’t be read. Leave only plain text in it, "
            "and give the other answers on this page.",
            f"该文档中有{what.zh}，无法读取。请在文档中只保留普通文字，其余答案在本页作答。",
        )
    if len(drafts) != 1:
        raise Refusal("The file must hold one student’s answers.", "文件中应有且只有一名学生的答案。")
    return drafts[0]


def read_photo(content: bytes) -> bytes:
    """As a new JPEG: upright, of a size for reading, and with nothing in it but the picture."""
    from PIL import Image

    try:
        with Image.open(BytesIO(content), formats=PHOTO_FORMATS) as opened:
            opened.draft(None, _KEPT_SIZE)
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            return as_jpeg(opened, _KEPT_SIZE, quality=85)
    except Image.DecompressionBombError:
        raise Refusal(
            "That picture has too many pixels. Use a smaller one.", "图片像素过多，请缩小后再传。"
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(
            "That is not a whole JPEG, PNG, GIF or WebP picture.",
            "该文件不是完整的 JPEG、PNG、GIF 或 WebP 图片。",
        ) from None
