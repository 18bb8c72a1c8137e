"""Runs the application on waitress."""

import gc
import logging
import re
import select
import socket
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from waitress import wasyncore
from waitress.server import create_server

from quizgen.api.arguments import Banks, StrPath, banks_in
from quizgen.errors import QuizgenError
from quizgen.files.folder import ExamFolder
from quizgen.web.app import create_app
from quizgen.web.guards import LARGEST_UPLOAD
from quizgen.web.site import Site
from quizgen.web.sitting import collecting
from quizgen.web.teacher.common import classroom

_THREADS = 8
_CONNECTIONS = 4000 if hasattr(select, "poll") else 500  # Windows can watch only 512 sockets.


class Server:
    """Listens as soon as it is made. Port 0 takes any free port."""

    def __init__(self, site: Site, port: int) -> None:
        self.site = site
        self._app = app = create_app(site)
        family = socket.AF_INET6 if ":" in site.host else socket.AF_INET
        try:
            listener = socket.create_server((site.host, port), family=family, backlog=2048)
        except (OSError, OverflowError) as error:
            raise QuizgenError(
                f"can't listen on {site.host}, port {port}: {error}. Try another --port or --host.",
                f"无法使用 {site.host} 的 {port} 端口（{error}）。请用 --port 换一个端口，例如 --port 0。",
            ) from error
        self.port: int = listener.getsockname()[1]
        # It warns whenever a request waits for a thread, which is normal in a class.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress: Any = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_CONNECTIONS,
            asyncore_use_poll=True,
            max_request_body_size=LARGEST_UPLOAD,
            url_scheme=urlsplit(site.url).scheme if site.url else "http",
            ident="quizgen",
        )

    @property
    def url(self) -> str:
        host = socket.gethostname() if self.site.host in ("0.0.0.0", "::") else self.site.host
        return self.site.url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    def run(self) -> None:
        """Until it is interrupted, or stopped from another thread."""
        upkeep = collecting(self._app, self.url) if self.site.folder else nullcontext()
        with suppress(KeyboardInterrupt), upkeep:
            threading.Thread(target=self._warm_up, daemon=True).start()
            self._waitress.run()

    def _warm_up(self) -> None:
        """Does the slowest work before anybody waits for it. If it fails, the page that needs it says why."""
        with self._app.app_context(), suppress(QuizgenError):
            if self.site.folder:
                classroom().now()
                gc.freeze()  # A class is millions of lasting objects, which each collection would visit.
            else:
                import_module("sympy")

    def stop(self) -> None:
        self._waitress.task_dispatcher.shutdown()
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._waitress._map))


def serve(
    folder: StrPath | None = None,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    bank: Banks = (),
    url: str | None = None,
    state: StrPath | None = None,
    ready: Callable[[Server], object] | None = None,
) -> None:
    """Serves practice, or the exam in `folder`, until interrupted. `ready` is called once it is listening."""
    exam = Path(folder).resolve() if folder else None
    usual_state = ExamFolder(exam).server if exam else user_data_path("quizgen", appauthor=False)
    site = Site(
        state=Path(state) if state else usual_state,
        folder=exam,
        banks=tuple(map(str, banks_in(bank))),
        host=host,
        url=_origin(url) if url else None,
    )
    kept = site.state.resolve()
    if any(kept.is_relative_to(it.handout) and it.exam_file.exists() for it in map(ExamFolder, kept.parents)):
        raise QuizgenError("--state holds the secrets, so it can't be in handout/, which students are given")
    server = Server(site, port)
    if ready:
        ready(server)
    server.run()


def _origin(url: str) -> str:
    origin = url.lower().rstrip("/")
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f]*:[0-9a-f:.]+\])(:[0-9]+)?", origin):
        raise QuizgenError(f"--url is an address with no path, such as https://quiz.example.edu, not `{url}`")
    return origin
