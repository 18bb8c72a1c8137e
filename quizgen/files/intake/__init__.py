"""The steps from files as they arrive to submissions. `quizgen.files.submissions` puts them together."""
