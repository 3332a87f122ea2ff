"""What `run` takes from a user's folder, and what it puts back."""

import os
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from platforms import needs
from test_saving import room_for
from wintergames.catalog import listing
from wintergames.catalog.case import Answer
from wintergames.catalog.manifest import Folder
from wintergames.catalog.trees import read_tree
from wintergames.catalog.user_files import MAX_INPUT, read_input, user_case, write_back
from wintergames.errors import InputError
from wintergames.files import decode

PICTURE = b"\x89PNG\r\n\0\0"


def event(**rules):
    return SimpleNamespace(id="chores", input="none", access=None, folder=Folder(**rules))


def lay(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def brought(folder, **rules):
    return {name: file.data for name, file in user_case(event(**rules), None, folder).files.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "windows-1252"])
@pytest.mark.parametrize("text", ["Zoë €5\r\n", ""])
def test_text_is_read_whole(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_no_byte_is_lost_and_an_empty_file_gets_no_warning(caplog):
    assert (decode(b"M\x81ller \xe9"), decode(b"")) == ("M\x81ller é", "")
    assert not caplog.records


@pytest.mark.parametrize(
    "data",
    [
        "plain".encode("utf-16-le"),
        PICTURE,
    ],
    ids=["no mark", "a picture"],
)
def test_input_that_is_not_text_is_refused(data, folder):
    lay(folder, {"a.txt": data})
    with pytest.raises(InputError, match=r"a\.txt is not text\. Save it as UTF-8\.$"):
        read_input(event(), folder / "a.txt")


def test_files_come_once_under_the_events_spelling(folder):
    lay(folder, {"Machine/ETC/Hosts": b"1", "Machine/ETC/Other": b"2", "errors.TXT": b"3"})
    lay(folder, {"unrelated.txt": b"4"})
    files = brought(folder, needs=["machine/", "machine/etc/hosts"], optional=["Errors.txt", "x/"])
    assert files == {"machine/etc/hosts": b"1", "machine/etc/Other": b"2", "Errors.txt": b"3"}


@pytest.mark.parametrize("need", ["a/b/", "a/b/c", "a/x", "a"])
def test_a_need_that_is_missing_or_of_the_other_kind_is_named(folder, need):
    lay(folder, {"a/b": b""})
    with pytest.raises(InputError, match=f"chores needs {need} in"):
        brought(folder, needs=[need])


def test_content_is_decoded_kept_or_left_behind(folder):
    wide = "é".encode("utf-16")
    lay(folder, {f"d/{name}": wide for name in ("a.CSV", "b.cfg", "c.doc", "out")})
    rules = {"reads": ["*.csv", "*.cfg"], "verbatim": ["*.cfg"], "replaces": ["d/out"]}
    files = brought(folder, needs=["d/"], **rules)
    assert files == {"d/a.CSV": "é".encode(), "d/b.cfg": wide, "d/c.doc": b"", "d/out": wide}


def test_a_picture_keeps_its_bytes(folder):
    lay(folder, {"d/a.png": PICTURE})
    assert brought(folder, needs=["d/"]) == {"d/a.png": PICTURE}


@needs("symbolic links")
def test_hidden_files_links_empty_folders_and_times(folder):
    lay(folder, {"real/.mine": b"1", "real/._a.txt": PICTURE, "real/.git/x": b"", "far": b"2"})
    (folder / "real/empty/deep").mkdir(parents=True)
    os.mkfifo(folder / "real/pipe")
    for link, target in {
        "d": "real",
        "real/file": "../far",
        "real/up": "..",
        "real/no": "x",
    }.items():
        (folder / link).symlink_to(target)
    time = datetime(2014, 1, 26, 1, 2, 3, 500_000, UTC)
    os.utime(folder / "far", (0, time.timestamp()))
    case = user_case(event(needs=["d/"]), None, folder)
    assert (list(case.files), case.folders) == (["d/.mine", "d/file"], ("d/empty/deep",))
    assert case.files["d/file"].modified == time
    assert case.files["d/file"].age_days == pytest.approx((datetime.now(UTC) - time).days, abs=1.1)


@needs("symbolic links")
def test_a_star_names_the_linked_folders_of_one_level(folder):
    lay(folder, {"share/a.txt": b"1", "Servers/plain/a.txt": b"2", "Servers/.git/x": b""})
    (folder / "Servers/linked").symlink_to("../share")
    (folder / "share/loop").symlink_to(".")
    assert brought(folder, needs=["servers/"], optional=["servers/*/", "absent/*/"]) == {
        "servers/linked/a.txt": b"1",
        "servers/plain/a.txt": b"2",
    }


def test_the_limits_count_only_what_is_brought(folder, monkeypatch):
    lay(folder, {"d/a": b"", "d/b": b""})
    for name in ("d/a", "d/b"):
        os.truncate(folder / name, MAX_INPUT // 2 + 1)
    assert brought(folder, needs=["d/"], reads=[]) == {"d/a": b"", "d/b": b""}
    with pytest.raises(InputError, match="limit of 16 MB"):
        brought(folder, needs=["d/"], verbatim=["*"])
    monkeypatch.setattr(listing, "MAX_ENTRIES", 2)
    with pytest.raises(InputError, match="limit of 2 files"):
        brought(folder, needs=["d/"], reads=[])


def test_files_go_back_under_the_users_spelling(folder):
    lay(folder, {"D/Sub/A.XML": b"old", "D/same": b"same", "LOG": b"old"})
    written = {"d/Sub/A.XML": b"1", "d/sub/new": b"2", "d/same": b"same", "log": b"3"}
    chores = event(needs=["d/"], replaces=["*.xml", "log"])
    changed = write_back(chores, Answer("", written), folder)
    assert changed == [folder / "D/Sub/A.XML", folder / "D/Sub/new", folder / "LOG"]
    expected = {"D/Sub/A.XML": b"1", "D/Sub/new": b"2", "D/same": b"same", "LOG": b"3"}
    assert read_tree(folder) == expected


@pytest.mark.parametrize(
    "clash",
    [{"d/mine": b"x"}, {"d/MINE": b"x"}, {"d/mine": None}, {"unseen.xml": b"x"}, {"d/link": b"x"}],
    ids=["overwritten", "in another case", "removed", "never brought", "a broken link"],
)
@needs("symbolic links")
def test_a_clash_writes_nothing(folder, clash):
    before = {"d/mine": b"mine", "unseen.xml": b"mine"}
    lay(folder, before)
    (folder / "d/link").symlink_to("nowhere")
    answer = Answer("", {"d/a": b"new"} | clash)
    with pytest.raises(InputError, match="would be lost"):
        write_back(event(needs=["d/"], replaces=["*.xml"]), answer, folder)
    assert read_tree(folder) == before


@needs("a limit on file size")
def test_a_full_disk_writes_nothing(folder):
    lay(folder, {"out": b"old"})
    answer = Answer("", {"a/small": b"x", "out": b"x" * 200})
    with pytest.raises(OSError), room_for(100):
        write_back(event(replaces=["out"]), answer, folder)
    assert [(path.name, path.read_bytes()) for path in folder.iterdir()] == [("out", b"old")]


@needs("Unix's file modes")
def test_a_copy_keeps_its_mode_and_time_and_a_rerun_is_no_clash(kit):
    lay(kit.folder, {"Scripts/deep/a.txt": b"caf\xe9", "old/film.avi": b""})
    os.truncate(kit.folder / "old/film.avi", MAX_INPUT + 1)
    (kit.folder / "Scripts/deep/a.txt").chmod(0o640)
    os.utime(kit.folder / "Scripts/deep/a.txt", ns=(0, 123_456_789))
    for _ in range(2):
        assert kit("run", "squashing-bugs").stdout == "a.txt\n\nTotal Files: 1\n"
    copy = (kit.folder / "old/a.txt").stat()
    assert (copy.st_mode & 0o777, copy.st_mtime_ns) == (0o640, 123_456_789)


@pytest.mark.parametrize("older", [b"\x81\0", "one\r\n".encode("utf-16")])
def test_get_together_replaces_an_older_result_in_any_encoding(kit, older):
    lay(kit.folder, {"Scripts/a.txt": b"one", "Temp/Newfile.txt": older, "Temp/b.txt": PICTURE})
    assert kit("run", "get-together").returncode == 0
    assert read_tree(kit.folder / "Temp") == {"Newfile.txt": b"one\r\n", "b.txt": PICTURE}
