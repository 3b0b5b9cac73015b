"""Errors that the caller should show as a message."""


class SiteError(Exception):
    """Names the file, the cause and the next step."""
