"""Serves a built site to this machine alone."""

import hashlib
import io
import os
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urljoin, urlsplit

HOST = "127.0.0.1"

_TEXT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    # Browsers download text/markdown instead of showing it.
    ".md": "text/plain",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".xml": "application/xml",
}
_LOADED = re.compile(rb'<(?:link|script|img)\b[^>]*?\b(?:href|src)="([^":]+\.(?:css|js|svg|png))"')
# It asks about its own page, so that a rebuild which changes only others does not disturb a reader.
_RELOAD = b"""<script>setInterval(async () => {
  if (document.hidden) return;
  const reply = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (reply?.ok && reply.headers.get("ETag") !== '"%s"') location.reload();
}, 1500)</script>
"""


class SiteServer(ThreadingHTTPServer):
    """The folder need not exist yet, and may be replaced while it is served."""

    # A browser opens more connections at once than the default holds, and one turned away stalls.
    request_queue_size = 64

    def __init__(self, folder: Path, port: int, *, reloads: bool) -> None:
        super().__init__((HOST, port), _Handler)
        self.folder, self.reloads = folder, reloads
        # The path that the site was built for, which its 404 page names. It is served there too.
        self.base = "/"


def listen(folder: Path, port: int, *, reloads: bool = False) -> SiteServer:
    """With `reloads`, an open page reloads itself when it changes."""
    return SiteServer(folder, port, reloads=reloads)


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    def __init__(self, request: Any, address: Any, server: SiteServer) -> None:
        super().__init__(request, address, server, directory=str(server.folder))

    def translate_path(self, path: str) -> str:
        direct, base = super().translate_path(path), self.server.base
        if not f"{path.partition('?')[0]}/".startswith(base):
            return direct
        # A site at /skills/ has a folder of that name too.
        under_base = super().translate_path(path[len(base) - 1 :] or "/")
        return under_base if Path(under_base).exists() else direct

    def send_head(self) -> BinaryIO | None:
        try:
            page = Path(self.translate_path(self.path))
            page = page / "index.html" if urlsplit(self.path).path.endswith("/") else page
            if page.suffix == ".html" and page.is_file():
                return self._send_page(HTTPStatus.OK, page)
            return super().send_head()
        except (OSError, ValueError):
            # No file can have such a name, or a rebuild has just taken it away.
            self.send_error(HTTPStatus.NOT_FOUND)
            return None

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        """A static host would show no list."""
        self.send_error(HTTPStatus.NOT_FOUND)

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        if kind := _TEXT_TYPES.get(Path(path).suffix):
            return f"{kind}; charset=utf-8"
        return super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        body = self._send_page(HTTPStatus.NOT_FOUND, page)
        if self.command != "HEAD":
            self.wfile.write(body.read())

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each request would bury the address that the user needs."""

    def _send_page(self, status: HTTPStatus, page: Path) -> BinaryIO:
        """Sends its headers, and returns its body."""
        body, stamp = page.read_bytes(), None
        if self.server.reloads:
            stamp = self._stamp(body)
            body = body.replace(b"</head>", _RELOAD % stamp.encode() + b"</head>", 1)
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(page))
        self.send_header("Content-Length", str(len(body)))
        if stamp:
            self.send_header("ETag", f'"{stamp}"')
        self.end_headers()
        return io.BytesIO(body)

    def _stamp(self, page: bytes) -> str:
        """Of a page, and of the styles, scripts and images that it loads."""
        digest = hashlib.sha256(page)
        for link in _LOADED.findall(page):
            with suppress(OSError, ValueError):
                address = urljoin(self.path, link.decode())
                digest.update(Path(self.translate_path(address)).read_bytes())
        return digest.hexdigest()[:16]
