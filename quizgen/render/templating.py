"""What every set of Jinja pages needs: an environment, and its own words in both languages."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from quizgen.language import Language
from quizgen.yamlfile import read_yaml


def environment_for(folder: Path) -> Environment:
    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Looking for constants takes a third of the time to compile, and finds few.
    )


@cache
def strings_in(folder: Path) -> dict[str, dict[Language, str]]:
    strings: dict[str, dict[Language, str]] = read_yaml(folder / "strings.yaml", shipped=True).data
    return strings


def say_from(folder: Path, name: str, language: Language, values: dict[str, object]) -> str:
    """One of the folder's strings.yaml. For a `count` of 1 it takes `NAME_one`, if there is one."""
    strings = strings_in(folder)
    singular = strings.get(f"{name}_one") if values.get("count") == 1 else None
    plain = {key: f"{round(v, 2):g}" if isinstance(v, float) else v for key, v in values.items()}
    return (singular or strings[name])[language].format(**plain)
