"""Times every feature through the command line, Python and the web, at three sizes.

    python -m benchmarks.everything [--only grade,export] [--ways cli] [--sizes usual] [--seed 7] [--profile]

Run it from a clone, on Linux or macOS. The scans need the `scan` and `simulation` extras.
`--profile` needs Linux, and py-spy in the same environment.
The exit status is 1 if an operation failed, or left the wrong result.
"""
