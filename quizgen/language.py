"""Text that exists in English and Chinese."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Self, get_args

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
"""The Chinese characters, as ranges for a pattern."""


@dataclass(frozen=True)
class Phrase:
    """One thing said in each language: `phrase["zh"]`. A bank in one language leaves the other empty."""

    en: str = ""
    zh: str = ""

    def __getitem__(self, language: Language) -> str:
        return (self.zh or self.en) if language == "zh" else (self.en or self.zh)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        """In a file, a phrase is one string for both languages, or a mapping of `en` and `zh`."""
        from pydantic_core import core_schema

        def spell_out(written: object) -> object:
            return dict.fromkeys(LANGUAGES, written) if isinstance(written, str) else written

        by_language: Any = dict(handler(source))
        # Pydantic reuses a schema by its `ref`, which must lead to the wrapper and not to what it wraps.
        ref = by_language.pop("ref", None)
        either = core_schema.union_schema([core_schema.str_schema(), by_language])
        return core_schema.no_info_before_validator_function(
            spell_out, by_language, ref=ref, json_schema_input_schema=either
        )


class Message(str):
    """An error or a note. To Python's callers it is the English string, and the ways in word its `phrase`."""

    phrase: Phrase

    def __new__(cls, en: str, zh: str = "", *, at: str = "") -> Self:
        """`at` is the place that it is about. It and `en` may be messages, which keep their Chinese."""
        zh = zh or phrase_of(en).zh
        if at:
            en, zh = f"{at}: {en}", f"{phrase_of(at).zh}: {zh}"
        message = super().__new__(cls, en)
        message.phrase = Phrase(str(en), zh)
        return message

    def __add__(self, more: str) -> "Message":
        """Keeps the Chinese of both."""
        return join_messages([self, more], "", "")


def phrase_of(message: str) -> Phrase:
    """A plain string, such as a library's words, is the same in both languages."""
    return message.phrase if isinstance(message, Message) else Phrase(message, message)


def join_messages(messages: Iterable[str], en: str = "\n", zh: str = "\n") -> Message:
    """With a separator for each language."""
    phrases = [phrase_of(message) for message in messages]
    return Message(en.join(phrase.en for phrase in phrases), zh.join(phrase.zh for phrase in phrases))
