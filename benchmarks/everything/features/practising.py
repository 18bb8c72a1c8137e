"""A student's practice."""

from benchmarks.everything import inputs, outcomes
from benchmarks.everything.features.model import IN_TENS, Feature
from benchmarks.everything.visits import practice

# fmt: off
FEATURES = (
    Feature(
        "practice-question", inputs.nothing, None, web=practice.exercises("ask"),
        unit="question", counts=IN_TENS,
    ),
    Feature(
        "practice-marking", inputs.nothing, None, web=practice.exercises("mark"),
        unit="question", counts=IN_TENS,
    ),
    Feature(
        "practice-again", inputs.nothing, None, web=practice.exercises("again"), note="with new numbers",
        unit="question", counts=IN_TENS,
    ),
    Feature(
        "practice-progress", inputs.nothing, None, web=practice.progress, note="after so many",
        unit="question", counts=IN_TENS,
    ),
    Feature(
        "practice-python", inputs.nothing, outcomes.practised,
        python="practice = quizgen.Practice('practice.sqlite')\n"
        "for _ in range({count}):\n"
        "    exercise = practice.ask('one', chapters={chapters!r}, lang={lang!r})\n"
        "    print(practice.answer(exercise, dict()).marks[0].verdict)",
        note="asked, and given up", unit="question", counts=IN_TENS,
    ),
)
# fmt: on
