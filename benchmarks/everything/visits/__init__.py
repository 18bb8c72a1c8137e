"""The features as a browser uses them. Each visit gives what it was shown."""
