"""Sets quizgen up in .venv, if that hasn't been done, and runs it. Needs only Python 3.11 or later.

python3 tools/run.py make --chapters 5,6,8 --n 20    any quizgen command
python3 tools/run.py test                            the tests
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_PANGO_PACKAGES = ["libpango-1.0-0", "libpangoft2-1.0-0"]


def succeeds(*command: object, quietly: bool = False) -> bool:
    return subprocess.run(list(map(str, command)), capture_output=quietly, check=False).returncode == 0


def apt_install(packages: list[str]) -> bool:
    sudo = [] if os.name == "nt" or os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        return False
    print(f"Installing {' '.join(packages)} with apt", flush=True)
    return succeeds(*sudo, "apt-get", "update", "-qq") and succeeds(
        *sudo, "apt-get", "install", "-yqq", *packages
    )


def create_venv() -> None:
    create = sys.executable, "-m", "venv", "--clear", VENV
    # Debian and Ubuntu package the venv module's pip apart from Python.
    if not (succeeds(*create, quietly=True) or (apt_install(["python3-venv"]) and succeeds(*create))):
        sys.exit(f"Could not create {VENV}; run `{sys.executable} -m venv {VENV}` to see why.")


def install_pango() -> None:
    """If this can't, `make` says how to get it, and writes pages for a browser meanwhile."""
    if succeeds(PYTHON, "-c", "from quizgen.render.press import load; load()", quietly=True):
        return
    if not apt_install(_PANGO_PACKAGES) and shutil.which("brew"):
        succeeds("brew", "install", "pango")


def set_up(extra: str) -> None:
    stamp, wanted = VENV / f"installed{extra}", f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}", flush=True)
    if not (PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version", quietly=True)):
        create_venv()
    if not succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{ROOT}{extra}"
    ):
        sys.exit("pip could not install quizgen's dependencies; its message is above.")
    install_pango()
    stamp.write_bytes(wanted)


def run_module(*arguments: str, folder: Path | None = None) -> int:
    """Ctrl-C reaches the module too, which is left to tidy up and to say so."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(PYTHON), "-m", *arguments], cwd=folder)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("quizgen needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        return run_module("pytest", "-q", "-n", "auto", *arguments[1:], folder=ROOT)
    set_up("")
    # The next command that quizgen suggests must be one that works without activating .venv.
    script = f'"{sys.argv[0]}"' if " " in sys.argv[0] else sys.argv[0]
    os.environ["QUIZGEN_COMMAND"] = f"{'py' if os.name == 'nt' else 'python3'} {script}"
    return run_module("quizgen", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Setting up was interrupted; the same command goes on with it.")
