"""Serves a catalog's site on this machine, and keeps it up to date."""

from threading import Thread
from typing import Self
from urllib.parse import urlsplit

from skillcat.base.errors import CatalogError, UsageError
from skillcat.base.local_site import local_url
from skillcat.base.terminal import complain, count, say
from skillcat.publish.site.addresses import site_url_of
from skillcat.publish.site.build import checked_publication, tell_what_is_unfetched, write_site
from skillcat.publish.site.watch import Watch
from skillcat.sources.sync import Sync
from skillcat.store.catalog import Catalog, open_catalog
from skillcat_site.server import listen


class LiveSite:
    """It is built in the cache, so that it never replaces the site that is to be published."""

    def __init__(self, catalog: Catalog, port: int) -> None:
        self._catalog, self._cache = catalog, catalog.cache / "served"
        # Before the build, which needs the address and must not replace what another server shows.
        try:
            self._server = listen(self._cache / "site", port, reloads=True)
        except OSError as error:
            raise CatalogError(
                f"Cannot listen on port {port}: {error.strerror}. "
                "Stop what is using it, or choose another with --port."
            ) from None
        self._address = local_url(self._server.server_port)
        self._watch = Watch(catalog)
        self.is_serving = self._is_fetching = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_serving:
            self._server.shutdown()
        self._server.server_close()

    def start(self, *, sync: bool) -> None:
        """With `sync`, pages are made from the listings, and fill in as sources answer."""
        self._is_fetching = sync
        try:
            self._open()
        except CatalogError as error:
            # Fetching may mend it.
            if not sync or isinstance(error, UsageError):
                raise
        if sync:
            self._fetch()
        if not self.is_serving:
            self._open()

    def follow_edits(self) -> None:
        while True:
            self._watch.wait()
            self._rebuild()

    def _open(self) -> None:
        self._build(preview=False)
        Thread(target=self._server.serve_forever, args=(0.1,), daemon=True).start()
        self.is_serving = True
        say(f"Serving on {self._address} (Ctrl+C stops it)")

    def _fetch(self) -> None:
        def catch_up() -> None:
            if self.is_serving and self._watch.has_changed():
                self._rebuild()

        say("Fetching the listed skills. Their pages fill in as their sources answer.")
        with self._catalog.locked():
            is_whole = Sync(self._catalog, catch_up).run(update=False)
        self._is_fetching = False
        catch_up()
        if not is_whole:
            say("Not every skill could be fetched; going on with what is here.")
        if self.is_serving:
            say(f"Still serving on {self._address}")

    def _rebuild(self) -> None:
        try:
            self._catalog = open_catalog()
            self._build(preview=True)
        # A file saved half-written can upset MkDocs or a theme in any way.
        except Exception as error:
            complain(f"{error}\nStill serving the previous site.")

    def _build(self, *, preview: bool) -> None:
        catalog = self._catalog
        url = site_url_of(catalog) or self._address
        publication = checked_publication(catalog, url, preview=preview, kept_in="served/published")
        write_site(catalog, publication, self._server.folder, self._cache)
        self._server.base = urlsplit(url).path
        say(f"Built {count(len(publication.skills), 'skill')}, for {url}")
        if not self._is_fetching:
            tell_what_is_unfetched(publication)
