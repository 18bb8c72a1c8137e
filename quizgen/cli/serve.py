"""quizgen serve"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from quizgen.cli import options
from quizgen.cli.messages import errors_in

if TYPE_CHECKING:
    from quizgen.web.server import Server


@click.command("serve")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--host", default="127.0.0.1", show_default=True, metavar="H", help="The address to listen on.")
@click.option(
    "--port", default=8000, show_default=True, metavar="P", type=int, help="The port; 0 takes a free one."
)
@options.bank
@click.option("--url", metavar="URL", help="The address that students use, when a proxy stands in front.")
@click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to keep the secrets and students' practice.",
)
def command(folder: Path | None, **choices: Any) -> None:
    """Serve practice in the browser, or give the exam in DIR."""
    from quizgen.web.server import serve

    with errors_in(lambda: None):
        serve(folder, **choices, ready=_announce)


def _announce(server: "Server") -> None:
    from quizgen.web.guards import is_loopback

    site = server.site
    click.echo(f"{'Exam:    ' if site.folder else 'Practice:'} {server.url}/")
    click.echo(f"Teacher:  {server.url}/teacher/")
    click.echo(f"Secret:   {site.teacher_secret}")
    if site.url:
        click.echo(f"Proxy to: {site.host}, port {server.port}")
    if site.folder:
        click.echo(f"Links:    {site.folder / 'links.csv'}; students can start once you open the exam")
    if not is_loopback(site.host) and not server.url.startswith("https:"):
        click.echo("Others on the network can read this traffic. For a class, put it behind HTTPS.", err=True)
    click.echo("Press Ctrl+C to stop.")
    purpose = "考试地址为" if site.folder else "练习请用浏览器打开"
    click.echo(f"\n{purpose} {server.url}/ ，并保持本窗口开启；按 Ctrl+C 停止。")
    click.echo("Teacher 和 Secret 两行是教师页面的地址和口令，学生不需要。")
