"""Worker processes, and sharing work out among them. It knows nothing of exams."""
