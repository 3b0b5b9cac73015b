"""A published catalog, read over HTTP."""

import hashlib
import json
import math
import re
import time
from functools import cached_property
from typing import Any

import httpx

from skillcat import __version__
from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.terminal import warn
from skillcat.install import unpack
from skillcat.install.credentials import TOKEN, TOKEN_SITE, authorization_for, is_same_site
from skillcat.install.documents import checked_index, checked_skill
from skillcat.install.manifest import Contents, Manifest, Unsound, verify
from skillcat.install.searching import Searchable, from_rows
from skillcat.publish.installers.archive import ARCHIVE_NAME, ZIP_NAME
from skillcat.search.ranking import FORMAT
from skillcat.skill.limits import MIB
from skillcat_site.documents.index import Index, IndexRow
from skillcat_site.documents.skill import SkillDocument

CONNECT_SECONDS = 15
# A host that scales to zero accepts the connection, and only then starts the site.
ANSWER_SECONDS = 60
TRANSFER_SECONDS = 600
MAX_INDEX_BYTES = 64 * MIB
MAX_DOCUMENT_BYTES = 16 * MIB

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_ERROR_NUMBER = re.compile(r"\[(?:Errno|WinError) -?\d+\] ")


class Site:
    def __init__(self, address: str, *, is_typed: bool = True) -> None:
        """`is_typed` is false for an address from a receipt or a lock file."""
        try:
            url = httpx.URL(address.strip())
            is_plain = url.scheme in ("http", "https") and url.host and not url.userinfo
            # A larger port would wrap round to another one.
            is_plain = is_plain and 0 <= (url.port or 0) < 2**16
        except (httpx.InvalidURL, UnicodeError):
            is_plain = False
        if not is_plain:
            raise UsageError(
                "--site takes a catalog's http or https address with no login in it, "
                "such as https://example.org/catalog/."
            )
        page = str(url.copy_with(query=None, fragment=None))
        self.address = page.removesuffix("/index.json").removesuffix("/index.html").rstrip("/")
        self.address += "/"
        self._is_local = url.host in _THIS_MACHINE
        self._url, self._authorization = url, authorization_for(url, is_typed=is_typed)
        if self._authorization and url.scheme != "https" and not self._is_local:
            warn(f"{self.address} is not https, so your token is not sent to it.")
            self._authorization = None

    def ids(self) -> list[str]:
        return [row["id"] for row in self._index["skills"]]

    @cached_property
    def _index(self) -> Index:
        url = f"{self.address}index.json"
        return checked_index(self._json(url, MAX_INDEX_BYTES), url)

    def descriptions(self) -> dict[str, str]:
        return {row["id"]: row.get("description", "") for row in self._index["skills"]}

    def row(self, skill_id: str) -> IndexRow | None:
        return next((row for row in self._index["skills"] if row["id"] == skill_id), None)

    def searchable(self) -> Searchable:
        rows = self._index["skills"]
        if self._index.get("search") != FORMAT:
            return from_rows(rows)
        return Searchable(rows, lambda path: self._json(self.address + path, MAX_DOCUMENT_BYTES))

    def document(self, skill_id: str) -> SkillDocument:
        url = f"{self.address}skills/{skill_id}/skill.json"
        return checked_skill(self._json(url, MAX_DOCUMENT_BYTES), skill_id, url)

    def contents(self, document: SkillDocument, manifest: Manifest) -> Contents:
        """Archives come from beside the document, whatever address it gives for them."""
        source, install = document["source"], document["install"]
        for download, name, read in (
            (install.get("archive"), ARCHIVE_NAME, unpack.from_tar),
            (install.get("zip"), ZIP_NAME, unpack.from_zip),
        ):
            if download:
                origin = f"{self.address}skills/{document['id']}/{name}"
                data = self._download(origin, unpack.largest_archive(manifest))
                if hashlib.sha256(data).hexdigest() != download["sha256"]:
                    raise Unsound(f"{origin} is not the archive that was checked.")
                contents = read(data, manifest, origin)
                break
        else:
            if source["type"] != "git":
                raise Unsound(f"{self.address} has no archive of {document['id']}.")
            origin = source["url"]
            if origin.startswith("file:") and not self._is_local:
                raise Unsound(f"The source of {document['id']} is on the catalog's own machine.")
            contents = unpack.from_git(source, manifest)
        verify(manifest, contents, origin)
        return contents

    def _json(self, url: str, limit: int) -> Any:
        try:
            return json.loads(
                self._download(url, limit), parse_constant=_finite, parse_float=_finite
            )
        except (ValueError, RecursionError):
            raise CatalogError(f"{url} is not JSON. Check the site's address.") from None

    @cached_property
    def _client(self) -> httpx.Client:
        return httpx.Client(
            headers={"User-Agent": f"skillcat/{__version__}"},
            timeout=httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS),
            follow_redirects=True,
            event_hooks={"request": [self._refuse_downgrade, self._authorize]},
        )

    def _refuse_downgrade(self, request: httpx.Request) -> None:
        if self.address.startswith("https:") and request.url.scheme != "https":
            raise CatalogError(f"{self.address} redirects to {request.url}, which is not https.")

    def _authorize(self, request: httpx.Request) -> None:
        """Runs for each redirect too, which starts with the headers of the request before it."""
        request.headers.pop("Authorization", None)
        if self._authorization and is_same_site(request.url, self._url):
            request.headers["Authorization"] = self._authorization

    def _advice(self, response: httpx.Response) -> str:
        if response.status_code not in (401, 403):
            return "Check the site's address."
        if not is_same_site(response.url, self._url):
            return (
                f"That answer is from {response.url.netloc.decode()}, to which it redirects, and a "
                "token is sent only to the site that you name. Name that one with --site."
            )
        if self._authorization:
            return "It refused your token. Check that the token is current, and may read this site."
        return (
            f"If it is private, put its token in {TOKEN} and its address in {TOKEN_SITE}, "
            f"or add `machine {self._url.host}` to your .netrc."
        )

    def _download(self, url: str, limit: int) -> bytes:
        data, deadline = bytearray(), time.monotonic() + TRANSFER_SECONDS
        try:
            with self._client.stream("GET", url) as response:
                if not response.is_success:
                    raise CatalogError(
                        f"{url} answered {response.status_code} {response.reason_phrase}. "
                        + self._advice(response)
                    )
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > limit:
                        raise CatalogError(f"{url} is over {limit:,} bytes, so it was not read.")
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout(f"it took over {TRANSFER_SECONDS} s")
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            cause = _ERROR_NUMBER.sub("", str(error)).rstrip(".") or type(error).__name__
            raise CatalogError(f"{url} cannot be read: {cause}. Check the address.") from None
        return bytes(data)


def _finite(text: str) -> float:
    """NaN and the infinities could not be printed as JSON again, and 1e999 is read as one."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number
