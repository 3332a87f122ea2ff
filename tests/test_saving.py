"""A saved file is whole or absent."""

import os
from contextlib import contextmanager

import pytest

from platforms import needs
from wintergames.files import save, save_all


@contextmanager
def room_for(size):
    """Writing fails part of the way, as on a full disk."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@needs("a limit on file size")
def test_a_full_disk_leaves_the_folder_as_it_was(tmp_path):
    old, large = tmp_path / "old", tmp_path / "new" / "deep" / "large"
    old.write_bytes(b"old")
    with pytest.raises(OSError) as raised, room_for(100):
        save_all({old: b"changed", large: b"x" * 200})
    assert raised.value.filename == str(large)
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_bytes() == b"old"


@needs("symbolic links")
def test_a_link_and_a_mode_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(mode=0o700)
    link.symlink_to("real")
    save(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o700)


def test_a_name_taken_at_the_last_moment_is_not_overwritten(tmp_path, monkeypatch):
    path = tmp_path / "mine"
    monkeypatch.setattr(os, "fsync", lambda _: path.write_bytes(b"theirs"))
    with pytest.raises(FileExistsError):
        save(path, b"ours", overwrite=False)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"theirs"


@needs("a FIFO")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        save(pipe, b"report")
        assert reader.read() == b"report"
    assert pipe.is_fifo()


@needs("/dev/fd")
def test_an_open_descriptor_keeps_its_earlier_output(tmp_path):
    with (tmp_path / "log").open("wb", buffering=0) as log:
        log.write(b"before ")
        save(tmp_path / f"/dev/fd/{log.fileno()}", b"report")
    assert (tmp_path / "log").read_bytes() == b"before report"
