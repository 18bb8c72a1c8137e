"""Every feature, and how each way in reaches it."""

from benchmarks.everything.features import adjusting, exporting, grading, making, practising, serving

FEATURES = tuple(
    feature
    for group in (making, grading, adjusting, exporting, practising, serving)
    for feature in group.FEATURES
)
