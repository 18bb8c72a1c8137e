"""The spreadsheets in marking/, which a person fills in and the next grading reads back."""
