"""quizgen list"""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from quizgen.cli import options

if TYPE_CHECKING:
    from quizgen.api.browse import Listing
    from quizgen.bank import Bank
    from quizgen.language import Language


@click.command("list")
@options.chapters
@options.topics
@options.bank
@options.lang
@click.option("--json", "as_json", is_flag=True, help="Print an object for each template.")
def command(chapters: str, topics: str, bank: tuple[str, ...], lang: str | None, as_json: bool) -> None:
    """Show the bank's templates, by chapter and topic."""
    from quizgen.api.arguments import chapters_in, language_for, names_in
    from quizgen.api.browse import listings
    from quizgen.bank import load_bank
    from quizgen.exam.selection import topics_in

    with options.errors_for_author(bank, lang):
        loaded = load_bank(bank)
        listed = listings(loaded, chapters, topics)
    if as_json:
        click.echo(json.dumps([asdict(listing) for listing in listed], indent=1))
        return
    shown, language = (
        topics_in(loaded, chapters_in(chapters), names_in(topics)),
        language_for(lang, loaded.course.languages),
    )
    for number, chapter in loaded.course.chapters.items():
        if own := [topic for topic in chapter.topics if topic in shown]:
            count = sum(listing.chapter == number for listing in listed)
            click.secho(f"{number}  {chapter.title[language]}  ({_templates(count)})", bold=True)
            for topic in own:
                _show_topic(
                    loaded, topic, [listing for listing in listed if listing.topic == topic], language
                )
            click.echo()
    covered, parametrized = (
        {listing.topic for listing in listed},
        sum(listing.parametrized for listing in listed),
    )
    click.echo(
        f"{_templates(len(listed))}, {parametrized} parametrized (~), on "
        f"{len(covered)} of {len(shown)} topic{'s' * (len(shown) != 1)}."
    )


def _templates(count: int) -> str:
    return f"{count} template{'s' * (count != 1)}"


def _show_topic(bank: "Bank", name: str, listed: "list[Listing]", language: "Language") -> None:
    topic = bank.course.topics[name]
    missing = [kind for kind in topic.kinds if not any(kind in bank.templates[it.id].styles for it in listed)]
    gap = click.style(f"  missing: {', '.join(missing)}", fg="yellow") if missing else ""
    click.echo(f"  {click.style(name, fg='cyan')}  {topic.title[language]}{' ★' * topic.starred}{gap}")
    for listing in listed:
        click.echo(f"    {'~' if listing.parametrized else ' '} {listing.id:40} {', '.join(listing.kinds)}")
