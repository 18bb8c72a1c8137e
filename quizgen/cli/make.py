"""quizgen make"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.api.suggesting import suggestion
from quizgen.cli import options
from quizgen.cli.messages import worded
from quizgen.cli.progress import progress_bar
from quizgen.cli.stopping import as_errors
from quizgen.language import Phrase
from quizgen.render.layout import Layout, PageForm, Size

if TYPE_CHECKING:
    from quizgen.api.make import Made

_MEANINGS = {
    "handout": Phrase("the paper", "试卷"),
    "with sheet": Phrase("the paper and its answer sheet", "试卷和答题卡"),
    "handout.txt": Phrase("its blank answer file", "空白的答题文件"),
    "keys": Phrase("the key, with worked solutions", "参考答案和详细解答"),
    "keys.txt": Phrase("the answer file, filled in", "填好答案的答题文件"),
    "keys.sheet.pdf": Phrase("the answer sheet, filled in", "填好答案的答题卡"),
    "papers.csv": Phrase("who has which paper", "试卷分配表"),
    "exam.json": Phrase("for you only", "含全部答案，请勿外传"),
}
_NO_PDFS = Phrase(
    "There are no PDFs yet. To read one paper and its key, and to print them all:",
    "尚未生成 PDF。查看一份试卷及其答案，或生成全部试卷，请分别运行：",
)
_FOR_A_CLASS = Phrase(
    "Give students only what is in handout/. When their answers are in:",
    "教师：只把 handout/ 中的文件发给学生。收齐答案后运行：",
)
_FOR_ONESELF = Phrase(
    "To sit it yourself, fill in the answer file but for `student`, save it, and run:",
    "自测：把答案填入答题文件（学号留空），保存后运行：",
)


@click.command("make")
@options.chapters
@options.topics
@click.option("--only", default="", metavar="ID,..", help="Only these templates.")
@click.option(
    "--exclude", multiple=True, metavar="ID,..|DIR", help="Not these templates, or an earlier exam's."
)
@click.option("--n", type=int, help="How many questions.  [default: 20, or all there are if fewer]")
@click.option("--blueprint", metavar="NAME|FILE", help="Follow a blueprint, such as final or midterm.")
@click.option("--auto-only", is_flag=True, help="Leave out what a person must mark.")
@click.option("--title", help="The title on the paper.")
@click.option("--date", help="The date on the paper.")
@click.option("--duration", type=int, metavar="MINUTES", help="The time allowed, on the paper.")
@options.lang
@click.option("--seed", help="The same seed gives the same exam. Keep it secret: it is as good as the key.")
@click.option("--variants", type=int, metavar="K", help="Make K papers.")
@options.roster
@options.spares
@click.option("--shuffle", is_flag=True, help="Give each paper its own order of questions.")
@options.bank
@options.page_size
@options.page_form
@options.style
@options.answer_sheet
@options.pdf
@options.out
def command(size: Size | None, form: PageForm | None, style: Path | None, **request: Any) -> None:
    """Make an exam: papers, answer files and worked keys."""
    from quizgen.api.make import make

    with (
        options.errors_for_author(request["bank"], request["lang"]),
        as_errors(),
        progress_bar(lambda: options.language_of_author(request["bank"], request["lang"])) as progress,
    ):
        made = make(**request, layout=Layout(size or "a4", form or "standard", style), progress=progress)
    report(made, request["pdf"])


def report(made: "Made", has_pdfs: bool) -> None:
    exam, first, count = made.exam, made.papers[0], len(made.papers)
    language = exam.language
    for note in made.notes:
        click.echo(worded(note, language), err=True)
    papers = f"{count} papers" if count > 1 else "1 paper"
    questions = f"{len(exam.slots)} question{'s' * (len(exam.slots) > 1)}"
    heading = Phrase(
        f"Exam {exam.id}: {papers} of {questions}, {first.points:g} points.",
        f"考试 {exam.id}：{count} 份试卷，每份 {len(exam.slots)} 题，满分 {first.points:g} 分。",
    )
    click.secho(heading[language] + "\n", bold=True)
    rows = _files(made)
    width = max(len(str(path)) for path, _ in rows)
    for path, meaning in rows:
        click.echo(f"  {path!s:{width}}  {meaning}")
    if not has_pdfs:
        click.echo(f"\n{_NO_PDFS[language]}\n")
        click.echo(f"  {suggestion('export', made.folder, '--format', 'pdf', '--papers', first.id)}")
        click.echo(f"  {suggestion('export', made.folder, '--format', 'pdf')}")
    click.echo(f"\n{_FOR_A_CLASS[language]}\n")
    click.echo(f"  {suggestion('grade', made.folder, 'scans.pdf' if first.sheet else 'answers/')}")
    if len(exam.papers) == 1 and not (first.student or first.sheet):
        click.echo(f"\n{_FOR_ONESELF[language]}\n")
        click.echo(f"  {suggestion('grade', made.folder, made.folder / 'handout' / f'{first.id}.txt')}")


def _files(made: "Made") -> list[tuple[Path, str]]:
    first, others, language = made.papers[0], len(made.papers) - 1, made.exam.language
    more = Phrase(f" (and {others} more)", f"（另有 {others} 份）")[language] * bool(others)
    rows = []
    for folder in ("handout", "keys"):
        for path in sorted((made.folder / folder).glob(f"{first.id}.*")):
            ending = path.name.removeprefix(first.id)
            usual = _MEANINGS["with sheet" if folder == "handout" and first.sheet else folder]
            rows.append((path, _MEANINGS.get(folder + ending, usual)[language] + more))
    return rows + [(made.folder / name, _MEANINGS[name][language]) for name in ("papers.csv", "exam.json")]
