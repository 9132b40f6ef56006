"""The names that Canvas and Moodle give to the files of a download: whose each is, and what the student called it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from boggle.teaching.grader.intake.archives import Item
from boggle.teaching.grader.intake.file_kinds import is_named_as_paperwork, is_paperwork, source_text
from boggle.text.tables import most

# NAME_[LATE_]USER_ATTACHMENT_FILE, from Canvas's lib/content_zipper.rb. A group's name may end in a short number.
_CANVAS = re.compile(
    r"(?:(?:(?P<late_anon>LATE)_)?(?P<anon>anon_[0-9A-Za-z]{5})"
    r"|(?P<name>[^\s.A-Z]*?(?:_\d\d?(?=_\d{3,}_\d{3,}_))?)_(?:(?P<late>LATE|late)_)?(?P<id>[1-9]\d*))"
    r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?:text|link)\.html)"
)
# NAME_ID_assignsubmission_KIND, as a folder or before _FILE, from Moodle's mod/assign. The default group has no id.
_MOODLE = re.compile(r"(?!\._)(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z0-9]+)(?:_(?P<file>.*))?")
# What Canvas adds to a name that the student has uploaded before: a count, and from the eighth time a UUID.
_REPEAT = re.compile(r"(?<=.)-(?:[1-9]\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(?:\.[A-Za-z0-9]+)*$)")


@dataclass(frozen=True)
class SiteFile:
    student: str
    id: str | None
    item: Item  # as it is named in the download
    own_name: str | None  # None for online text or a link, and "" for a folder of the student's files
    attachment: int | None = None  # Canvas's number for it, which grows with time
    is_late: bool = False


def site_files(items: Sequence[Item], may_be_a_project: bool) -> list[SiteFile]:
    """Those of the items that a site named."""
    if moodle := [file for item in items if (file := _from_moodle(item))]:
        return moodle
    canvas = {item: file for item in items if (file := _from_canvas(item))}
    # People also write names such as lab_1_2_final.py, so Canvas's form alone is not enough.
    uploads = [(file.id, file.attachment) for file in canvas.values() if not file.item.listing]
    are_numbered = len(canvas) > 1 or any((attachment or 100) >= 100 for _, attachment in uploads)
    differ = 2 * len(set(uploads)) > len(uploads)
    visible = [item for item in items if not item.is_litter]
    fill_it = most([item for item in visible if not is_named_as_paperwork(item)] or visible, canvas.__contains__)
    return list(canvas.values()) if are_numbered and differ and (fill_it or not may_be_a_project) else []


def _from_moodle(item: Item) -> SiteFile | None:
    if not (match := _MOODLE.fullmatch(item.name)) or not (item.listing or match["file"]):
        return None
    own_name = (match["file"] or "") if match["kind"] == "file" else None
    return SiteFile(unicodedata.normalize("NFC", match["name"]), match["id"], item, own_name)


def _from_canvas(item: Item) -> SiteFile | None:
    if not (match := _CANVAS.fullmatch(item.name)):
        return None
    user = match["anon"] or match["id"]
    student = unicodedata.normalize("NFC", match["name"] or user)
    attachment = int(match["attachment"]) if match["attachment"] else None
    return SiteFile(student, user, item, match["file"], attachment, bool(match["late"] or match["late_anon"]))


def under_own_names(files: Sequence[SiteFile]) -> list[Item]:
    """One student's files and folders, named as the student named them."""
    named: dict[str, Item] = {}
    mentioned = {name for file in files if file.attachment for name in _numbered_names_in(file.item)}
    for file in sorted(files, key=lambda file: file.attachment or 0):  # so that the later of two uploads stays
        if file.own_name:
            name = _name_before_canvas(file, files, mentioned) if file.attachment else file.own_name
            named[name] = replace(file.item, name=name)
        elif file.own_name is not None and file.item.listing:
            named |= {item.name: item for item in file.item.listing()}
    return [named[name] for name in sorted(named)]


def _name_before_canvas(file: SiteFile, files: Sequence[SiteFile], mentioned: set[str]) -> str:
    """Without the -1 of a second upload, unless that is the student's own, as in part-1.py beside part-2.py."""
    given = file.own_name or ""
    plain = _REPEAT.sub("", given, count=1)
    if plain == given:
        return given
    names = {other.own_name for other in files if other.own_name and other is not file}
    if plain in names:  # It is either a second upload of the code, or more data.
        return given if is_paperwork(replace(file.item, name=given)) else plain
    is_in_a_series = any(_REPEAT.sub("", name, count=1) == plain for name in names)
    return given if is_in_a_series or given in mentioned else plain


def _numbered_names_in(file: Item) -> list[str]:
    """Those that its code has in quotes, as in #include "utf-8.h"."""
    code = "" if is_paperwork(file) or file.is_archive else source_text(file)
    return [name for name in re.findall(r"""["'/]([\w.-]{1,99})(?=["'])""", code) if _REPEAT.search(name)]
