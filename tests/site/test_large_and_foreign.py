"""A page for a skill with hundreds of files, and for one in Chinese."""

import re

import pytest

from skillcat_site.documents.publication import PublishedSkill
from skillcat_site.rendering.pages import Identity
from skillcat_site.skill.page import render

SITE = Identity("Catalog", "", "https://example.org/", None, "")


def page_of(site, **fields):
    skill = site.json("skills/team/fast/skill.json") | fields
    return render(PublishedSkill(skill, {}), SITE, []).html


def test_hundreds_of_files_fold_by_folder(site):
    paths = [f"{folder}/{n}.md" for folder in ("a/<b>", "c") for n in range(100)] + ["z.py"]
    file = {"size": 1, "sha256": "0" * 64, "url": None}
    html = page_of(site, files=[file | {"path": path} for path in paths])
    listed = re.search(r'id="files".*?</section>', html, re.DOTALL)[0]
    names = re.findall(r'<td class="sc-mono">(.*?)</td>', listed)
    assert (names[:2], names[-1], len(names)) == (["z.py", "c/0.md"], "99.md", 201)
    folds = [re.sub("<.*?>", "", each) for each in re.findall("<summary>(.*?)</summary>", listed)]
    assert folds == ["194 more", "a/&lt;b&gt;/ · 100 files", "c/ · 94 files"]


@pytest.mark.parametrize(
    ("description", "is_chinese"),
    [
        ("用 Triton 写矩阵乘法。", True),
        ("行列積のカーネルを書く。", False),
        ("Writes kernels for Ascend (昇腾) and tunes them.", False),
    ],
)
def test_chinese_is_marked_as_such(site, description, is_chinese):
    assert ('lang="zh"' in page_of(site, description=description)) == is_chinese
