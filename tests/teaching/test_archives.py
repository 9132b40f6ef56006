"""One student's work, in each of the forms in which it comes."""

import gzip
import io
import tarfile
import zipfile

import pytest

from boggle.teaching.grader.intake.archives import MAX_BYTES, MAX_FILES, MAX_TAR_BYTES
from boggle.teaching.grader.intake.submissions import Submission, UnrunnableError, files_in

PROJECT = {"main.py": b"import util", "lib/util.py": b"x" * 200_000, "empty.txt": b""}


def zip_of(files):
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return contents.getvalue()


def tar_of(files, *others, mode="w:gz"):
    contents = io.BytesIO()
    with tarfile.open(fileobj=contents, mode=mode) as archive:
        for member in others:
            archive.addfile(member)
        for name, data in files.items():
            archive.addfile(header(name, size=len(data), mode=0o755), io.BytesIO(data))
    return contents.getvalue()


def header(name, **fields):
    member = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(member, field, value)
    return member


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def lay_out(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def contents_of(submission, folder):
    submission.unpack(folder)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if not path.is_dir()}


@pytest.fixture
def unpacked(tmp_path):
    def unpack(files):
        (path,) = lay_out(tmp_path / "given", files).iterdir()
        return contents_of(Submission("student", path), tmp_path / "deep/down/copy")

    return unpack


FORMS = {
    "folder": under("a/hw", PROJECT),
    "zip": {"a.ZIP": zip_of(under("hw", PROJECT) | {"__MACOSX/hw/._main.py": b"x", "hw/.git/HEAD": b"x"})},
    "zip from PowerShell": {
        "a.zip": zip_of({"hw\\": b""} | {f"hw/{n}".replace("/", "\\"): PROJECT[n] for n in PROJECT})
    },
    "tar.gz": {"a.tar.gz": tar_of(under("./hw", PROJECT) | {"./hw/._main.py": b"x", "./hw/.git/HEAD": b"x"})},
    "tgz": {"a.tgz": tar_of(PROJECT)},
    "tar": {"a.tar": tar_of(PROJECT, mode="w")},
    "tar.gz that a browser undid": {"a.tar.gz": tar_of(PROJECT, mode="w")},
    "zip in a folder": {"a/hw.zip": zip_of(under("hw", PROJECT))},
    "tar in a zip in a zip": {"a.zip": zip_of({"b.zip": zip_of({"c.tgz": tar_of(PROJECT)})})},
    "zip in a tar": {"a.tgz": tar_of({"b.zip": zip_of(PROJECT)})},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_files(unpacked, form):
    assert unpacked(FORMS[form]) == PROJECT


def test_an_archive_beside_a_report_or_a_library_is_opened(unpacked):
    beside = {"report.pdf": b"r", "algs4.jar": b"j"}
    assert unpacked(under("a", beside | {"hw.zip": zip_of(under("hw", PROJECT))})) == PROJECT | beside


def test_an_archive_beside_a_program_stays_shut(unpacked):
    files = {"main.py": b"new", "old.zip": zip_of({"main.py": b"old"})}
    assert unpacked(under("a", files)) == files


def test_several_archives_each_get_a_folder_inside_the_copy(unpacked):
    files = {"a/src.zip": zip_of({"x.py": b"1"}), "a/test.tar.gz": tar_of({"x.py": b"2"})}
    assert unpacked(files) == {"src/x.py": b"1", "test/x.py": b"2"}


@pytest.mark.parametrize("pack", [None, zip_of, tar_of])
def test_the_jars_in_lift_are_kept(unpacked, tmp_path, pack):
    kept = {".lift/algs4.jar": b"jar", "BoggleSolver.java": b"code"}
    files = under("a", kept | {".lift/checks.xml": b"x", ".idea/other.jar": b"x"})
    assert unpacked({"a.zip" if pack is zip_of else "a.tgz": pack(files)} if pack else files) == kept
    copy = tmp_path / "deep/down/copy"
    assert list(files_in(copy)) == [copy / name for name in kept]


def test_a_tar_makes_no_link_and_writes_nothing_outside(unpacked, tmp_path):
    odd = [
        header("keys", type=tarfile.SYMTYPE, linkname=str(tmp_path)),
        header("hard", type=tarfile.LNKTYPE, linkname="../given/a.tgz"),
        header("pipe", type=tarfile.FIFOTYPE),
    ]
    files = {"../../up.py": b"1", "keys/through.py": b"2", f"{tmp_path}/whole.py": b"3"}
    copied = unpacked({"a.tgz": tar_of(files, *odd)})
    assert copied == {"up.py": b"1", "keys/through.py": b"2", f"{tmp_path}/whole.py"[1:]: b"3"}
    assert {path.name for path in [*tmp_path.iterdir(), *(tmp_path / "deep").iterdir()]} == {"given", "deep", "down"}
    assert (tmp_path / "deep/down/copy/up.py").stat().st_mode & 0o100


def test_hidden_folders_do_not_count_towards_the_limits(unpacked):
    history = {f".git/objects/{number}": b"x" for number in range(MAX_FILES + 1)}
    assert unpacked({"a.zip": zip_of(PROJECT | history)}) == PROJECT


def claiming(size, archive):
    """The zip, with its last file declared to be so large."""
    at = archive.rindex(b"PK\1\2") + 24
    return archive[:at] + size.to_bytes(4, "little") + archive[at + 4 :]


REFUSED = {
    "text.tgz": (b"no tar", "cannot be read"),
    "cut.tgz": (tar_of(PROJECT)[:-60], "cannot be read"),
    "cut.tar": (tar_of(PROJECT, mode="w")[:9000], "cannot be read"),
    "header.tgz": (gzip.compress(header("x", type=tarfile.GNUTYPE_LONGNAME, size=2**32).tobuf()), "header is too long"),
    "vast.tgz": (gzip.compress(header("x", size=MAX_TAR_BYTES).tobuf()), "too large"),
    "large.zip": (claiming(MAX_BYTES + 1, zip_of({"x.py": b"x"})), "too large"),
    "understated.zip": (claiming(5, zip_of({"x.py": b"x" * 9999})), "cannot be read"),
    "large-inside.zip": (zip_of({"b.zip": claiming(MAX_BYTES + 1, zip_of({"x.py": b"x"}))}), "too large"),
    "many.zip": (zip_of({f"{number}.py": b"x" for number in range(MAX_FILES + 1)}), "too large"),
    "deep.zip": (zip_of({"a/" * 3000 + "x.py": b"x"}), "cannot be read"),
    "nothing.zip": (zip_of({}), "is empty"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_damaged_or_huge_archive_is_the_students_result(unpacked, tmp_path, name):
    data, cause = REFUSED[name]
    with pytest.raises(UnrunnableError, match=cause):
        unpacked({name: data})
    assert cause in Submission("student", tmp_path / "given" / name).digest()
