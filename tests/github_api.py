"""A stand-in on loopback for the parts of GitHub's REST API that the workflows use.

It follows GitHub's documentation. A list comes in pages that a `Link` header joins. Every answer
carries the rate limit, and a spent limit gives 403. The old name of a renamed repository redirects,
with 301 for a read and 307 for a write.
"""

import json
import re
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

REPOSITORY, ID = "team/catalog", 1
_DEFAULT_PAGE, _LARGEST_PAGE = 30, 100


class GitHubApi(ThreadingHTTPServer):
    def __init__(self, token):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.token, self.url = token, f"http://127.0.0.1:{self.server_port}"
        self.pulls, self.pages_url = [], None
        # Each repository's id is its place here, from 1.
        self.stars = {REPOSITORY: 0}
        self.renamed = {}
        self.remaining = 5000
        # The method, path and status of each.
        self.requests = []

    @property
    def variables(self):
        """GitHub's CLI speaks plain HTTP only to github.localhost, which we reach as its proxy."""
        return {
            "GITHUB_API_URL": self.url,
            "GH_HOST": "github.localhost",
            **dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), self.url),
            **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1"),
            "GH_NO_UPDATE_NOTIFIER": "1",
            "GH_TELEMETRY": "false",
            "GH_TOKEN": "",
        }

    def open_pull(self, head, repository_id=ID, **fields):
        pull = {"number": len(self.pulls) + 1, "state": "open", **fields}
        pull["head"] = {"label": f"team:{head}", "ref": head, "repo": {"id": repository_id}}
        pull["base"] = {"ref": fields.get("base", "main"), "repo": {"id": ID}}
        pull["html_url"] = f"https://github.com/{REPOSITORY}/pull/{pull['number']}"
        self.pulls.append(pull)
        return pull


@contextmanager
def github_api(token):
    with GitHubApi(token) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        api, url = self.server, urlsplit(self.path)
        self.origin = f"http://{self.headers['Host']}"
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        if self.headers["Authorization"] not in (f"Bearer {api.token}", f"token {api.token}"):
            status, answer, headers = 401, {"message": "Bad credentials"}, {}
        elif not api.remaining:
            status, answer, headers = 403, {"message": "API rate limit exceeded"}, {}
        else:
            api.remaining -= 1
            status, answer, headers = self._route(url, body)
        api.requests.append((self.command, url.path, status))
        content = json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json; charset=utf-8",
            "Content-Length": len(content),
            "X-RateLimit-Limit": 5000,
            "X-RateLimit-Remaining": api.remaining,
            "X-RateLimit-Reset": int(time.time()) + 1800,
            **headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_PATCH = do_GET

    def _route(self, url, body):
        api, names = self.server, list(self.server.stars)
        found = re.fullmatch(r"/(?:repos/([^/]+/[^/]+)|repositories/(\d+))(.*)", url.path)
        name, rest = (found[1] or names[int(found[2]) - 1], found[3]) if found else (None, None)
        if name in api.renamed:
            place = f"{self.origin}/repositories/{names.index(api.renamed[name]) + 1}{rest}"
            status = 301 if self.command == "GET" else 307
            return status, {"message": "Moved"}, {"Location": f"{place}?{url.query}".rstrip("?")}
        if name in names and not rest:
            return 200, {"full_name": name, "stargazers_count": api.stars[name]}, {}
        if name == REPOSITORY:
            if (self.command, rest) == ("GET", "/pages") and api.pages_url:
                return 200, {"html_url": api.pages_url}, {}
            if (self.command, rest) == ("GET", "/pulls"):
                return self._list(url.path, dict(parse_qsl(url.query)))
            if (self.command, rest) == ("POST", "/pulls"):
                return self._create(body)
            for pull in api.pulls:
                if (self.command, rest) == ("PATCH", f"/pulls/{pull['number']}"):
                    pull |= body
                    return 200, pull, {}
        return 404, {"message": "Not Found"}, {}

    def _list(self, path, query):
        """Newest first."""
        pulls = [
            pull
            for pull in reversed(self.server.pulls)
            if query.get("state", "open") in ("all", pull["state"])
            and query.get("head") in (None, pull["head"]["label"])
        ]
        size = min(int(query.get("per_page", _DEFAULT_PAGE)), _LARGEST_PAGE)
        page = int(query.get("page", 1))
        link = f'<{self.origin}{path}?{urlencode(query | {"page": page + 1})}>; rel="next"'
        headers = {"Link": link} if page * size < len(pulls) else {}
        return 200, pulls[(page - 1) * size : page * size], headers

    def _create(self, body):
        is_open = any(
            (pull["state"], pull["head"]["ref"], pull["head"]["repo"]["id"])
            == ("open", body.get("head"), ID)
            for pull in self.server.pulls
        )
        if is_open or not {"title", "head", "base"} <= body.keys():
            return 422, {"message": "Validation Failed"}, {}
        return 201, self.server.open_pull(**body), {}

    def log_message(self, *_):
        pass
