"""quizgen make"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options
from quizgen.cli.progress import progress_bar
from quizgen.cli.suggesting import suggestion
from quizgen.render.layout import Layout, PageForm, Size

if TYPE_CHECKING:
    from quizgen.api.make import Made


@click.command("make")
@options.chapters
@options.topics
@click.option("--only", default="", metavar="ID,..", help="Only these templates.")
@click.option(
    "--exclude", multiple=True, metavar="ID,..|DIR", help="Not these templates, or an earlier exam's."
)
@click.option("--n", type=int, help="How many questions.  [default: 20]")
@click.option("--blueprint", metavar="NAME|FILE", help="Follow a blueprint, such as final or midterm.")
@click.option("--auto-only", is_flag=True, help="Leave out what a person must mark.")
@click.option("--title", help="The title on the paper.")
@click.option("--date", help="The date on the paper.")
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

    with progress_bar() as progress:
        made = make(**request, layout=Layout(size or "a4", form or "standard", style), progress=progress)
    report(made)


def report(made: "Made") -> None:
    exam, first, count = made.exam, made.papers[0], len(made.papers)
    for note in made.notes:
        click.echo(note, err=True)
    papers = f"{count} papers" if count > 1 else "1 paper"
    questions = f"{len(exam.slots)} question{'s' * (len(exam.slots) > 1)}"
    click.secho(f"Exam {exam.id}: {papers} of {questions}, {first.points:g} points.\n", bold=True)
    meanings = {
        ("handout", False): "the paper" + " and its answer sheet" * bool(first.sheet),
        ("handout", True): "its blank answer file",
        ("keys", False): "the key, with worked solutions",
        ("keys", True): "the answer file, filled in",
    }
    more = f" (and {count - 1} more)" * (count > 1)
    files = [
        path for part in ("handout", "keys") for path in sorted((made.folder / part).glob(f"{first.id}.*"))
    ]
    sheet = {f"{first.id}.sheet.pdf": "the answer sheet, filled in"}
    rows = [
        (path, sheet.get(path.name, meanings[path.parent.name, path.suffix == ".txt"]) + more)
        for path in files
    ]
    rows += [(made.folder / "papers.csv", "who has which paper"), (made.folder / "exam.json", "for you only")]
    width = max(len(str(path)) for path, _ in rows)
    for path, meaning in rows:
        click.echo(f"  {path!s:{width}}  {meaning}")
    click.echo("\nGive students only what is in handout/. When their answers are in:\n")
    click.echo(f"  {suggestion('grade', made.folder, 'scans.pdf' if first.sheet else 'answers/')}")
