"""Commands that we suggest, written so that they can be pasted."""

import os
import shlex
import subprocess


def suggestion(*arguments: object) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{os.environ.get('QUIZGEN_COMMAND', 'quizgen')} {join(list(map(str, arguments)))}"
