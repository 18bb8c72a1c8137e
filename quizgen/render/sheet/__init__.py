"""Answer sheets for scanning: what goes where, their drawings, and printing them with their papers."""
