"""Page images to submissions. It needs the `scan` extra."""
