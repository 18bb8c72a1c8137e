"""Tells the dash that follows a label, as in `3 - 16`, from the minus of an answer."""

import re
from collections.abc import Mapping
from statistics import mode

from quizgen.files.intake.draft import quoted
from quizgen.files.intake.labels import Claim, Line
from quizgen.files.naming import fold
from quizgen.language import Phrase

_LOOSE_DASH = re.compile(r"-+>|——|[-–—]+(?=\s|$)")
_UNMARKED = re.compile(r"[^:=]*[^:=.、]")


def without_dashes(
    claims: Mapping[int, Claim], said: Mapping[int, Line]
) -> tuple[dict[int, Claim], set[int]]:
    """A dash that most labels have is no part of an answer. Also gives the lines where it may be either."""
    rests = {n: claim.rest for n, claim in claims.items() if claim.rest and not claim.has_colon}
    heads = {n: fold(said[n].after(0).removesuffix(rest)) for n, rest in rests.items()}
    unmarked = {n: fold(rests[n]) for n, head in heads.items() if _UNMARKED.fullmatch(head.strip())}
    dashed = {n: rest for n, rest in unmarked.items() if rest.startswith(("-", "–", "—"))}
    loose = {n: dash[0] for n, rest in dashed.items() if (dash := _LOOSE_DASH.match(rest))}
    touching = {n for n in unmarked if not heads[n][-1].isspace()}
    tight = touching & dashed.keys() - loose.keys()

    def is_usual(numbers: set[int]) -> bool:
        labels = {claims[n].label for n in numbers}
        return len(labels) > 1 and 2 * len(labels) > len({claim.label for claim in claims.values()})

    usual = mode(loose.values()) if loose else ""
    cut = {
        n: claims[n]._replace(rest=claims[n].rest[len(usual) :].strip(), is_bare=False)
        for n, dash in loose.items()
        if dash == usual
    }
    # A bracket ends a label by itself, so only a word after the dash shows that it is no minus.
    may_be_minus = len(usual) == 1 and all(
        heads[n].strip()[-1] == ")" and not cut[n].rest[:1].isalpha() for n in cut
    )
    if is_usual(set(cut)) and not may_be_minus:
        return {**claims, **cut}, {*tight, *loose} - cut.keys()
    # The dash of `7(b)-7` is a minus only in a file where other answers touch their labels, as in `7(a)5`.
    return dict(claims), {*loose, *(tight if is_usual(tight) or touching <= dashed.keys() else ())}


def dash_or_minus(line: Line) -> Phrase:
    said = quoted(line.text)
    return Phrase(
        f"the dash in {said} may be a minus, or may only follow the label",
        f"{said} 中的横线可能是负号，也可能只是题号后的分隔符",
    )
