"""MkDocs' configuration: the catalog's mkdocs.yml, over what the site needs."""

import logging
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from markupsafe import Markup, escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import Files
from mkdocs.theme import Theme
from mkdocs.utils.yaml import yaml_load

from skillcat_site.building.tool_source import install_commands
from skillcat_site.rendering.pages import Identity

_THEME_FOLDER = Path(__file__).parents[1] / "theme"
_DESCRIPTION = "Agent Skills, with what each can do to your machine and how its GPU kernels run."


def _palette(preference: str, scheme: str, icon: str, other: str) -> dict[str, object]:
    return {
        "media": f"(prefers-color-scheme: {preference})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": f"material/{icon}", "name": f"Switch to {other} mode"},
    }


_THEME = {
    "favicon": "assets/catalog/icon.svg",
    "features": ["navigation.tabs", "navigation.sections", "content.code.copy"],
    "palette": [
        _palette("light", "default", "weather-night", "dark"),
        _palette("dark", "slate", "weather-sunny", "light"),
    ],
}


def _as_written(config_file: Path) -> dict[str, Any]:
    """Without MkDocs' defaults, which cannot be told from the operator's choices once loaded."""
    with config_file.open("rb") as file:
        return yaml_load(file)


def inherited(config_file: Path) -> dict[str, Any]:
    """The operator's settings, with those of the files that they inherit from."""
    try:
        return _as_written(config_file)
    except (OSError, MkDocsException, RecursionError):
        # Loading the settings for a build reports it.
        return {}


def own_folders(config_file: Path) -> list[Path]:
    """The manual's, and the operator's templates' if any. They need not exist."""
    own = inherited(config_file)
    theme = own["theme"] if isinstance(own.get("theme"), dict) else {}
    names = (own.get("docs_dir") or "docs", theme.get("custom_dir"))
    return [config_file.parent / str(name) for name in names if name]


def adapt(config: MkDocsConfig, site_url: str) -> None:
    own = _as_written(Path(config.config_file_path))
    config.site_url, config.use_directory_urls = site_url, True
    config.theme = _theme(own.get("theme"), config.theme.custom_dir)
    config.extra_css.insert(0, "assets/catalog/catalog.css")
    if not own.get("markdown_extensions"):
        config.markdown_extensions += ["pymdownx.highlight", "pymdownx.superfences"]
        config.mdx_configs["toc"] = {"permalink": True}
    if not own.get("plugins"):
        _drop_default_search(config)
    # Material prints it unescaped in some places, and escapes it in others.
    config.site_name = escape(config.site_name)


def drop_missing_images(config: MkDocsConfig, files: Files) -> None:
    """Each gives way to ours, with a warning."""
    missing: set[str] = set()
    for name in ("logo", "favicon"):
        path = str(config.theme.get(name) or "")
        # Else it is not one of the site's own files.
        is_ours = path and not (urlsplit(path).scheme or path.startswith("/"))
        if is_ours and not files.get_file_from_path(unquote(urlsplit(path).path)):
            config.theme[name] = _THEME.get(name)
            if path not in missing:
                missing.add(path)
                logging.getLogger("mkdocs").warning(
                    f"theme.{name} in mkdocs.yml is {path}, but {Path(config.docs_dir).name}/ "
                    "has no such file. Put it there, or correct the setting."
                )


def identity(config: MkDocsConfig, site_url: str) -> Identity:
    logo = config.theme.get("logo") or ""
    # Link previews show no SVG.
    fits = logo.endswith((".png", ".jpg", ".jpeg")) and "://" not in logo
    image = logo if fits else "assets/catalog/preview.png"
    description = config.site_description or _DESCRIPTION
    setup = install_commands(Path(config.config_file_path).parent, config.repo_url)
    name = Markup(config.site_name).unescape()
    return Identity(name, description, site_url, config.repo_url or None, image, setup)


def _theme(own: object, custom_dir: str | None) -> Theme:
    chosen = own if isinstance(own, dict) else {}
    values = {**_THEME, **chosen, "name": "material", "custom_dir": custom_dir}
    if chosen.get("logo") and not chosen.get("favicon"):
        values["favicon"] = chosen["logo"]
    values["icon"] = {"logo": "material/view-grid", **(chosen.get("icon") or {})}
    # Any other font would come from Google.
    values["font"] = False
    # Instant navigation would swap pages without starting their scripts.
    features = values["features"] or []
    values["features"] = [each for each in features if not each.startswith("navigation.instant")]
    theme = Theme(**values)
    theme.dirs.insert(1 if custom_dir else 0, str(_THEME_FOLDER))
    return theme


def _drop_default_search(config: MkDocsConfig) -> None:
    """It would see the manual and none of the skills."""
    for name in {"search", "material/search"} & config.plugins.keys():
        plugin = config.plugins.pop(name)
        for methods in config.plugins.events.values():
            methods[:] = [each for each in methods if getattr(each, "__self__", None) is not plugin]
