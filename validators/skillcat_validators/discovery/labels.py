"""What a comment, a heading or a sentence says of the code below it, in English or Chinese."""

import re
from typing import Literal

Label = Literal["mistake", "right"]

_MAX_READ = 400
# Marks, numbers and emphasis that may stand before a label's first word.
_OPENING = r"^[\W\d_]*?"
_ENDS = r"\s*(?:[:：!！(（,，]|[-—–]+\s|[.*_\s]*$)"
_NOUN = r"(?:\s+(?:example|code|version|way|usage|pattern|approach|kernel|implementation))?"
_CHINESE_NOUN = r"(?:示例|写法|做法|用法|代码|方式|实现|示范)"
_WRONG = (
    r"wrong|bad|incorrect|broken|buggy|invalid|illegal|unsafe|anti-?pattern|counter-?example|fails"
    r"|(?:don'?t|do not|never)(?: do this)?|avoid this|not this|before (?:the )?fix|problematic"
)
# In prose these may only name a topic, and the code below may be its cure.
_TROUBLE = r"(?:compil\w+ |runtime |syntax )?error|bug|mistake|problem|avoid|(?:编译)?错误|禁止"
_MISTAKE = re.compile(
    "|".join(
        (
            r"[❌✗✘🚫]|\((?:wrong|incorrect|broken|buggy)\)|[(（]错误[)）]",
            rf"{_OPENING}(?:{_WRONG}){_NOUN}{_ENDS}",
            rf"{_OPENING}(?:{_TROUBLE}){_NOUN}\W*$",
            rf"{_OPENING}(?-i:WRONG|BAD|INCORRECT|BROKEN|BUGGY)\b",
            rf"{_OPENING}before\W+(?:wrong|broken|buggy|bug|incorrect|fails|crashes)\b",
            rf"{_OPENING}(?:错误的?{_CHINESE_NOUN}|反例|反面|修复前|问题代码)",
            rf"{_OPENING}(?:错|不正确|有问题|不好|不推荐)的?{_CHINESE_NOUN}?{_ENDS}",
            r"\b(?:following|this|below) (?:\w+ )?(?:is (?:wrong|incorrect|broken|buggy)"
            r"|(?:has|contains) an? (?:bug|race)|(?:\w+ not|\w+n't) (?:compile|work))",
            r"(?:以下|下面)\w{0,6}(?:是错误的|有错|有问题)",
        )
    ),
    re.IGNORECASE,
)
_MISTAKE_IN_COMMENT = re.compile(rf"{_OPENING}(?:{_TROUBLE}){_NOUN}\s*\d*{_ENDS}", re.IGNORECASE)
_RIGHT = re.compile(
    rf"[✅✓✔]|{_OPENING}(?:(?:correct(?:ed)?|good|right|better|best|fix(?:ed)?|solution|ok|safe"
    rf"|instead|after|do(?: this)?|recommended|preferred|workaround){_NOUN}{_ENDS}"
    r"|(?-i:CORRECT|GOOD|RIGHT|FIXED|OK)\b|after (?:the )?fix"
    r"|正确|推荐|修复(?!前)|修正|修改后|正例|解决|好的?[:：])",
    re.IGNORECASE,
)
# Code that is only called slow is still meant to give the right result.
_SLOW = re.compile(
    r"slow|naive|poor|inefficien|suboptimal|unoptimi|diverg|coalesc|\bbank|stride[d ]|stall"
    r"|occupancy|transaction|perform|bandwidth|overhead|spill|redundant|wast|contention"
    r"|scalar load|latency|pressure"
    r"|慢|低效|性能|效率|朴素|简单|过度|大量|合并|分歧|发散|冲突|开销|冗余|跨步|浪费",
    re.IGNORECASE,
)
_FAULTY = re.compile(
    r"\brace\b|crash|deadlock|\bhang|out.of.bounds|overflow|undefined|compil|\bnan\b|wrong result"
    r"|崩溃|死锁|越界|溢出|竞争|编译",
    re.IGNORECASE,
)
# A whole file is there to be run, so only plain words make it a mistake.
_ON_PURPOSE = re.compile(
    r"\b(?:intentional|deliberate)(?:ly\s+(?:wrong|broken|buggy|incorrect)"
    r"|\s+(?:bug|error|mistake|race))|\bbugs? in this file\b"
    r"|\breproduc\w+\s+(?:the|an?)\s+(?:error|bug|crash)|故意\w{0,6}(?:错误|缺陷|越界)",
    re.IGNORECASE,
)
_FILE_OPENING = re.compile(
    r'''(?:\s++|(?://|\#(?!include|define|pragma|if))[^\n]*+|/\*.*?\*/|""".*?""")*+''', re.DOTALL
)
# A comment that stands where the reader's code is to go.
FILL_IN = re.compile(
    r"\b(?:your \w+(?: \w+)?|code|logic|computation|implementation|body) (?:goes |will go )?here"
    r"|\bfill (?:this )?in\b(?! the)|\btodo\W+(?:implement|add|write|fill|your)"
    r"|\bimplement (?:this|me|here)|(?:在此|这里|此处)处?(?:添加|实现|填|编写|写)"
    r"|你的\w{0,4}(?:代码|逻辑)|待实现",
    re.IGNORECASE,
)


def comment_label(comment: str) -> Label | None:
    text = comment[:_MAX_READ].strip()
    return _label(text, bool(_MISTAKE.search(text) or _MISTAKE_IN_COMMENT.search(text)), text)


def prose_label(line: str, heading: str) -> Label | None:
    text = line[:_MAX_READ].strip()
    return _label(text, bool(_MISTAKE.search(text)), f"{text} {heading[:_MAX_READ]}")


def is_wrong_on_purpose(code: str) -> bool:
    """Whether the comments or the docstring with which a file opens say so."""
    opening = _FILE_OPENING.match(code[: 10 * _MAX_READ])
    return bool(opening and _ON_PURPOSE.search(opening[0]))


def _label(text: str, is_wrong: bool, topic: str) -> Label | None:
    """None if it says neither, or both."""
    if _RIGHT.search(text):
        return None if is_wrong else "right"
    if is_wrong and _SLOW.search(topic) and not _FAULTY.search(topic):
        return "right"
    return "mistake" if is_wrong else None
