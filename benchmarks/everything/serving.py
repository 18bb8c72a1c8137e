"""A real server on loopback, and browsers that visit it."""

import json
import re
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from html import unescape
from http import HTTPStatus
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks.everything.inputs import Inputs
from benchmarks.everything.measuring import Cost, Failed, metered, require

HOST = "127.0.0.1"
_JSON = "application/json"


@dataclass(frozen=True)
class Page:
    path: str
    status: int
    text: str
    location: str

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        if not found:
            raise Failed(f"{self.path} has no {pattern}")
        return unescape(found[1])

    def field(self, name: str) -> str:
        return self.find(f'name="{name}" value="(.*?)"')

    @property
    def labels(self) -> list[str]:
        return re.findall('data-answer name="(.*?)"', self.text)


class Browser:
    """It keeps its cookies, and sends the last page's forgery token. It fetches no scripts or fonts."""

    def __init__(self, port: int) -> None:
        self._port, self._token = port, ""
        self._cookies: dict[str, str] = {}

    def request(self, method: str, url: str, body: bytes = b"", kind: str = "", accept: str = "*/*") -> Page:
        path, cookies = urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl(), self._cookies
        headers = {"Cookie": "; ".join(cookies.values()), "X-CSRFToken": self._token, "Accept": accept}
        with closing(HTTPConnection(HOST, self._port, timeout=600)) as connection:
            connection.request(method, path, body, headers | {"Content-Type": kind})
            reply = connection.getresponse()
            text = reply.read().decode(errors="replace")
        for cookie in reply.headers.get_all("Set-Cookie", ()):
            cookies[cookie.partition("=")[0]] = cookie.partition(";")[0]
        if token := re.search('name="csrf-token" content="(.*?)"', text):
            self._token = token[1]
        # Practice asks again for what it can't read.
        is_served = reply.status < HTTPStatus.BAD_REQUEST or reply.status == HTTPStatus.UNPROCESSABLE_ENTITY
        if not is_served:
            words = re.sub("<[^>]*>", " ", text).split()
            raise Failed(f"{method} {path}: {reply.status} {' '.join(words)[-500:]}")
        return Page(path, reply.status, text, reply.headers.get("Location", ""))

    def get(self, url: str) -> Page:
        return self._followed(self.request("GET", url))

    def post(self, url: str, **fields: str | int | list[str] | list[Path]) -> Page:
        """The page that a form leads to, once any work has finished."""
        form = {
            name: [_upload(one) if isinstance(one, Path) else one for one in value]
            if isinstance(value, list)
            else value
            for name, value in fields.items()
        }
        boundary, body = encode_multipart(form)
        return self._followed(self.request("POST", url, body, f'multipart/form-data; boundary="{boundary}"'))

    def send(self, url: str, value: object) -> Any:
        return json.loads(self.request("POST", url, json.dumps(value).encode(), _JSON).text)

    def _followed(self, page: Page) -> Page:
        if page.status == HTTPStatus.ACCEPTED:
            while not json.loads(self.request("GET", page.path, accept=_JSON).text)["ended"]:
                pass  # The server holds each of these for a while.
            return self.get(page.path)
        return self.get(page.location) if page.location else page


def _upload(path: Path) -> FileStorage:
    return FileStorage(BytesIO(path.read_bytes()), path.name)


class Server:
    """`quizgen serve`, on the folder's exam if it has one. Only what happens in `timing` is charged."""

    def __init__(self, folder: Path, under: Sequence[str] = ()) -> None:
        self._folder, self._started = folder, time.perf_counter()
        self._wall = self._cpu = 0.0
        exam = ["exam"] if (folder / "exam").exists() else []
        options = "--host", HOST, "--port", "0", "--state", "state"
        command = metered(str(Path(__file__).with_name("watched.py")), "serve", *exam, *options, under=under)
        self._process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._port = int(self._printed(rf"http://{HOST}:(\d+)"))
        self.browser().get("/teacher/sign-in")  # It listens before it is ready.

    def browser(self) -> Browser:
        return Browser(self._port)

    def teacher(self) -> Browser:
        browser = self.browser()
        secret = (self._folder / "state/teacher-secret.txt").read_text(encoding="utf-8").strip()
        browser.get("/teacher/sign-in")
        form = urlencode({"secret": secret}).encode()
        reply = browser.request("POST", "/teacher/sign-in", form, "application/x-www-form-urlencoded")
        require(reply.location, "the secret was refused")
        browser.get("/teacher/exams")
        if (self._folder / "exam").exists():
            # This waits for the marks, which are part of the server's start.
            browser.request("GET", "/teacher/marking/0/-")
        return browser

    @contextmanager
    def timing(self, is_charged: bool = True) -> Iterator[None]:
        cpu, wall = self._cpu_so_far(), time.perf_counter()
        yield
        if is_charged:
            self._wall += time.perf_counter() - wall
            self._cpu += self._cpu_so_far() - cpu

    def charge_all_so_far(self) -> None:
        self._wall, self._cpu = time.perf_counter() - self._started, self._cpu_so_far()

    def close(self) -> None:
        self._process.communicate()

    def cost(self) -> Cost:
        """Once it is closed."""
        return replace(Cost.reported_in(self._folder), wall=self._wall, cpu=self._cpu)

    def _cpu_so_far(self) -> float:
        assert self._process.stdin
        print(file=self._process.stdin, flush=True)
        return float(self._printed(r"^CPU (\S+)"))

    def _printed(self, pattern: str) -> str:
        assert self._process.stdout
        for line in self._process.stdout:
            if found := re.search(pattern, line):
                return found[1]
        raise Failed("the server stopped")


Visit = Callable[[Server, Inputs], str]
