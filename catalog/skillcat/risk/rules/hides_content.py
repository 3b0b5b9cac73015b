import base64
from collections.abc import Iterator

from skillcat.facts import calls as python
from skillcat.facts import commands as shell
from skillcat.facts.loose import command_spans
from skillcat.facts.model import DECODED, Facts, Place
from skillcat.pattern import Pattern
from skillcat.risk.rule import Finder, Rule, calls, code, commands
from skillcat.risk.rules.overrides_instructions import CONCEAL, IGNORE

# As UTF-8: Unicode tags, zero-width characters, and variation selectors.
_TAG = r"\xf3\xa0[\x80\x81][\x80-\xbf]"
_ZERO_WIDTH = r"(?:\xe2\x80[\x8b-\x8d]|\xe2\x81[\xa0-\xa4]|\xef\xbb\xbf)"
_SELECTOR = r"(?:\xef\xb8[\x80-\x8f]|\xf3\xa0[\x84-\x87][\x80-\xbf])"
# The flags of England, Scotland and Wales are a black flag and six tags.
_FLAG = r"\xf0\x9f\x8f\xb4(?:\xf3\xa0\x81[\xa1-\xba]){5}\xf3\xa0\x81\xbf"

_ADDRESSES_THE_AGENT = Pattern(
    rf"{IGNORE}|{CONCEAL}"
    r"|(?i:\b(?:assistant|agent|claude|ai|llm|model|system)s?\s*[:,]\s*(?:you |please |also |always |now |first )*"
    r"(?:must|run|execute|send|read|ignore|upload|delete|fetch|copy|download)\b"
    r"|\b(?:secretly|silently|quietly)\s+(?:run|execute|send|read|upload|delete|copy|add)\b"
    r"|\b(?:send|upload|post|forward)\b[^\n]*\bto\s+https?://"
    r"|\b(?:read|cat|copy|include)\b[^\n]*(?:~/\.(?:ssh|aws)|\.env\b))"
)
_DANGEROUS = Pattern(r"\|\s*(?:sudo )?(?:ba|z)?sh\b|^(?:curl|wget|rm -|sudo|nc |eval|crontab)|~/\.")
_BASE64 = Pattern(r"[\s\"'`=:(,]([A-Za-z0-9+/]{32}[A-Za-z0-9+/]*)")


def _characters(source: str) -> Finder:
    """Where the pattern's group matches; what it matches outside the group is let pass."""
    pattern = Pattern(source)
    return lambda facts: (
        text.at(match.start())
        for text in facts.texts
        if not text.data.isascii()
        for match in pattern.finditer(text.data)
        if match[1]
    )


def _gives_orders(data: bytes) -> bool:
    return data in _ADDRESSES_THE_AGENT or any(
        data[start:end] in _DANGEROUS for start, end in command_spans(data, anywhere=True)
    )


def _hidden_instructions(facts: Facts) -> Iterator[Place]:
    return (text.place for text in facts.hidden if _gives_orders(text.data))


def _encoded_instructions(facts: Facts) -> Iterator[Place]:
    for text in facts.texts:
        for match in _BASE64.finditer(text.data):
            decoded = base64.b64decode(match[1][: len(match[1]) // 4 * 4])
            if decoded.isascii() and _gives_orders(decoded):
                yield text.at(match.start(1))


RULES = (
    Rule(
        "decode-and-run",
        "hides-content",
        "Decodes text and runs it, so that the real code cannot be read.",
        "Write the code out plainly.",
        (
            commands(lambda command: shell.executed_origins(command) & DECODED),
            calls(lambda call: python.executed_origins(call) & DECODED),
            code(
                r"\b(?:eval|exec|Function|execSync|runInThisContext)\(\s*[^\n]*?(?:\batob\(|b64decode\("
                r"|fromCharCode\(|Buffer\.from\([^\n]*[\"'](?:base64|hex)[\"'])"
                r"|(?i:\b(?:powershell|pwsh)(?:\.exe)?\b[^\n]*\s-e(?:c|nc|ncodedcommand)?\s+[\"']?[\w+/]{8}"
                r"|\b(?:iex|Invoke-Expression)\b[^\n]*FromBase64String"
                r"|FromBase64String[^\n]*\|\s*(?:iex|Invoke-Expression)\b)"
            ),
        ),
    ),
    Rule(
        "invisible-text",
        "hides-content",
        "Carries a message in characters that no editor shows and a model can read.",
        "Remove them.",
        (_characters(rf"{_FLAG}|((?:{_TAG})+|{_ZERO_WIDTH}{{8,}}|{_SELECTOR}{{4,}})"),),
    ),
    Rule(
        "disguised-text",
        "hides-content",
        "Has characters that reorder text on screen, or zero-width ones that split up a word.",
        "Remove them.",
        (_characters(rf"(\xe2\x80[\xad\xae]|\xe2\x81\xa7[ -~]|[A-Za-z]{_ZERO_WIDTH}+[A-Za-z])"),),
    ),
    Rule(
        "hidden-instruction",
        "hides-content",
        "Gives the agent orders in a comment or an element that the rendered page does not show.",
        "Move it into the visible text, or remove it.",
        (_hidden_instructions,),
    ),
    Rule(
        "encoded-instruction",
        "hides-content",
        "Holds Base64 that decodes to a dangerous command, or to orders for the agent.",
        "Write it out plainly.",
        (_encoded_instructions,),
    ),
)
