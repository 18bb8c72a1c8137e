"""Text that exists in English and Chinese."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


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
