"""The main pages in the system's Firefox, through WebDriver: Playwright drives only its own."""

import re
import shutil
import subprocess
import time

import httpx
import pytest

from installing import program

# With no names resolved, its own background requests reach nobody. The last prints pages' errors.
SETTINGS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "devtools.console.stdout.content": True,
}
# Firefox's window cannot be as narrow as a phone, but a frame can.
SPILL = """
const [width, done] = arguments, frame = document.createElement("iframe");
frame.style = `width: ${width}px; max-width: none; height: 800px; border: 0`;
frame.onload = () => done(frame.contentDocument.documentElement.scrollWidth - width);
frame.src = location.href;
document.body.append(frame);
"""
MISSING = """return performance.getEntriesByType("resource")
  .filter((each) => each.responseStatus >= 400).map((each) => each.name)"""


class Firefox:
    def __init__(self, client, session, log):
        self._client, self._session, self._log = client, session, log

    def ask(self, command, **body):
        reply = self._client.post(f"/session/{self._session}/{command}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def act(self, selector, action, **body):
        [element] = self.ask("element", using="css selector", value=selector).values()
        self.ask(f"element/{element}/{action}", **body)

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        return self.ask("execute/sync", script=script, args=[selector])

    def wait_for(self, selector, words):
        end = time.monotonic() + 30
        while words not in self.text(selector):
            assert time.monotonic() < end, self.text(selector)
            time.sleep(0.05)

    def script_errors(self):
        return re.findall(r"JavaScript error: http.*", self._log.read_text(errors="replace"))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    binary = shutil.which("firefox-esr") or program("firefox")
    home = tmp_path_factory.mktemp("firefox")
    command, log = [program("geckodriver"), "--port=0", "--websocket-port=0"], home / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env={"HOME": home}) as driver,
    ):
        try:
            while not (found := re.search(r"Listening on (\S+)\n", log.read_text())):
                assert driver.poll() is None, log.read_text()
                time.sleep(0.02)
            options = {"binary": binary, "args": ["-headless"], "prefs": SETTINGS}
            wanted = {"moz:firefoxOptions": options, "timeouts": {"implicit": 30_000}}
            with httpx.Client(
                base_url=f"http://{found[1]}", timeout=180, trust_env=False
            ) as client:
                reply = client.post("/session", json={"capabilities": {"alwaysMatch": wanted}})
                assert reply.is_success, reply.text
                session = reply.json()["value"]["sessionId"]
                yield Firefox(client, session, log)
                client.delete(f"/session/{session}")
        finally:
            driver.terminate()


def test_the_main_pages_load_and_fit(firefox, site):
    for path in ("", "skills/team/fast/", "leaderboards/softmax/", "changes/"):
        firefox.ask("url", url=site.url + path)
        assert firefox.text("h1")
        assert firefox.ask("execute/sync", script=MISSING, args=[]) == []
        assert firefox.ask("execute/async", script=SPILL, args=[375]) <= 0, path
    assert firefox.script_errors() == []


def test_from_a_search_to_an_installed_skill(firefox, site, home, paste):
    firefox.ask("url", url=site.url)
    firefox.act("article input[type=search]", "value", text="aged")
    firefox.wait_for(".sc-list strong", "aged")
    firefox.act(".sc-list a[href$='team/aged/']", "click")
    firefox.act("#agent option[value=claude-code]", "click")
    firefox.ask("refresh")
    firefox.wait_for("#agent-hint", "~/.claude/skills")
    assert paste(firefox.text("#install-snippet")).returncode == 0
    assert (home / ".claude/skills/aged/SKILL.md").is_file()
    assert firefox.script_errors() == []


def test_an_error_in_a_page_would_be_noticed(firefox, site):
    firefox.ask("url", url=f"{site.url}changes/")
    script = """const tag = document.createElement("script");
    tag.textContent = "noSuchFunction()"; document.body.append(tag)"""
    firefox.ask("execute/sync", script=script, args=[])
    firefox.ask("refresh")
    assert "noSuchFunction" in firefox.script_errors()[-1]
