"""A skill's files, arranged for its page."""

from typing import NamedTuple

from skillcat_site.documents.skill import File

_FIRST = 7
_MOST_IN_ONE_LIST = 40


class FileList(NamedTuple):
    first: list[File]
    # By their folders, each with its slash. Those that need no folder's name are under "".
    rest: dict[str, list[File]]


def file_list(files: list[File]) -> FileList:
    # Folding away two rows would save no room.
    if len(files) <= _FIRST + 2:
        return FileList(files, {})
    if len(files) <= _MOST_IN_ONE_LIST:
        return FileList(files[:_FIRST], {"": files[_FIRST:]})
    by_depth = sorted(files, key=lambda file: file["path"].count("/"))
    folders: dict[str, list[File]] = {}
    for file in by_depth[_FIRST:]:
        folder, slash, _ = file["path"].rpartition("/")
        folders.setdefault(folder + slash, []).append(file)
    return FileList(by_depth[:_FIRST], dict(sorted(folders.items())))
