"""MkDocs' configuration: the catalog's mkdocs.yml, over what the site needs."""

import shutil
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import yaml_load

_THEME_FOLDER = Path(__file__).parent / "theme"


def _palette(preference: str, scheme: str, icon: str, other: str) -> dict[str, Any]:
    return {
        "media": f"(prefers-color-scheme: {preference})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": f"material/{icon}", "name": f"Switch to {other} mode"},
    }


_THEME = {
    "name": "material",
    "favicon": "assets/catalog/icon.svg",
    "icon": {"logo": "material/view-grid"},
    "features": ["navigation.tabs", "navigation.sections", "content.code.copy"],
    "palette": [
        _palette("light", "default", "weather-night", "dark"),
        _palette("dark", "slate", "weather-sunny", "light"),
    ],
}
_MARKDOWN_EXTENSIONS = ["pymdownx.highlight", "pymdownx.superfences", {"toc": {"permalink": True}}]


def configure(config_file: Path, pages: Path, output: Path, site_url: str) -> MkDocsConfig:
    """Start `pages` as a copy of the manual, and set MkDocs to build it into `output`."""
    with config_file.open("rb") as file:
        own = yaml_load(file)
    manual = config_file.parent / (own.get("docs_dir") or "docs")
    if manual.is_dir():
        shutil.copytree(manual, pages)
    pages.mkdir(exist_ok=True)
    found = sorted(page.relative_to(pages).as_posix() for page in pages.rglob("[!.]*.md"))
    chapters = own.get("nav") or found

    theme = own["theme"] if isinstance(own.get("theme"), dict) else {}
    config = load_config(
        str(config_file),
        docs_dir=str(pages),
        site_dir=str(output),
        site_url=site_url,
        use_directory_urls=True,
        # Any other font would come from Google.
        theme={**_THEME, **theme, "font": False},
        # Every page embeds the whole navigation, so skills stay out of it.
        nav=[{"Skills": "index.md"}, *([{"Manual": chapters}] if chapters else [])],
        not_in_nav=f"/skills/\n{own.get('not_in_nav') or ''}",
        # The default is a search that would see none of the skills' text.
        plugins=own.get("plugins") or [],
        markdown_extensions=own.get("markdown_extensions") or _MARKDOWN_EXTENSIONS,
        extra_css=["assets/catalog/catalog.css", *(own.get("extra_css") or [])],
    )
    config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_THEME_FOLDER))
    return config
