"""The database under kills, a full disk and damage, and the import of format 1."""
import json
import random
import shutil
import sqlite3
import threading
import time
from pathlib import Path

import pytest

from rig import past
from rig.box import DATA, until
from rig.session import Session


def is_sound(box):
    return box.query("PRAGMA integrity_check") == [("ok",)] and not list(box.state.rglob("*.damaged"))


def turns_by_session(box):
    return dict(box.query("SELECT id, count(*) FROM sessions JOIN turns ON session = key GROUP BY id"))


def test_every_saved_session_is_whole_after_kills_at_random_points(box):
    sessions = [Session(box) for _ in range(4)]
    done = threading.Event()

    def work():
        while not done.is_set():
            for session in sessions:
                session.prompt(f"Request {session.turns}").tool("Read", file_path="a").reply("word " * 600)

    worker = threading.Thread(target=work)
    worker.start()
    chance = random.Random(5)
    kept = set()
    try:
        for _ in range(10):
            box.start()
            time.sleep(chance.uniform(0.2, 0.7))
            box.kill(box.app)
            found = set(box.query("SELECT session, started_at, requests FROM turns WHERE is_over"))
            assert is_sound(box) and kept <= found
            kept = found
            counts = box.query("SELECT id, turn_count, json FROM sessions JOIN states ON session = key")
            assert {json.loads(state)["id"]: turns for _, turns, state in counts} == turns_by_session(box)
    finally:
        done.set()
        worker.join()
    assert len(turns_by_session(box)) == 4 and len(kept) > 10


def test_an_import_that_is_killed_at_random_points_loses_nothing(box):
    box.set(keep_sessions=3000)
    ids = past.write_many(box, 3000, 8)
    chance = random.Random(7)

    def files():
        return {path.stem for path in box.state.glob("sessions/*.json")}

    left = [len(ids)]
    for attempt in range(6):
        box.start()
        # The first kill follows the first progress, so that it comes during the import on a machine of any speed.
        until(lambda: not left[-1] or len(files()) < left[-1])
        time.sleep(chance.uniform(0, 0.3) if attempt else 0)
        box.kill(box.app)
        assert files() | {id for id, turns in turns_by_session(box).items() if turns == 8} == set(ids)
        left.append(len(files()))
    assert left[1], "no kill came during the import"
    box.start()
    past.wait_for_import(box)
    box.stop()
    assert is_sound(box) and turns_by_session(box) == dict.fromkeys(ids, 8)


def test_format_1_opens_whole_while_damaged_and_newer_files_are_kept(box):
    shutil.copytree(DATA / "state-v1", box.state)
    [file] = box.state.glob("sessions/*.json")
    released = json.loads(file.read_text())
    box.set(keep_days=3650)
    before = box.sessions("loops")
    assert file.exists() and not (box.state / "history.db").exists()
    newer = box.state / "sessions/newer.json"
    newer.write_text('{"version": 99}')
    (box.state / "sessions/broken.json").write_text('{"version": 1, "id": "bro')
    box.start()
    until(lambda: not file.exists() and "set aside" in box.log())
    [loop] = box.sessions("loops")
    assert (loop["goal"], loop["waiting"], loop["pinned"]) == ("Stop the duplicate rows", "Keep the newest row?", True)
    [(state,)] = box.query("SELECT json FROM states")
    assert [loop] == before and released.items() <= json.loads(state).items()
    assert (box.state / "sessions/broken.json.damaged").exists()
    Session(box, id="newer").prompt().reply()
    box.stop()
    assert newer.read_text() == '{"version": 99}'


def test_files_that_an_old_app_writes_later_are_imported_too(app):
    session = Session(app).begin("Pick the apples").reply().end()
    app.stop()
    soon = int(time.time() * 1000) + 1000
    past.write(app, "orchard", "Pick the pears", [past.turn(soon, 0, "Now the pears", "Picked")], id=session.id)
    [file] = app.state.glob("sessions/*.json")
    file.rename(file.with_stem(session.id))
    app.start()
    past.wait_for_import(app)
    assert app.query("SELECT requests FROM turns ORDER BY started_at") == [("Pick the apples",), ("Now the pears",)]


@pytest.mark.root
def test_a_disk_that_fills_up_loses_nothing(box):
    box.state.mkdir(parents=True)
    script = 'mount -t tmpfs -o size=4m none "$0"; exec "$1" --headless'
    with open(box.root / "app.log", "w") as log:
        box.app = box.spawn(
            "unshare", "--mount", "sh", "-c", script, box.state, box.programs / "where-am-i", stderr=log
        )
    until(lambda: box.cli("status").returncode == 0, show=box.log)
    disk = Path(f"/proc/{box.app.pid}/root{box.state}")
    session = Session(box).prompt("Request 0").reply()
    until(lambda: any(b"Request 0" in path.read_bytes() for path in disk.glob("history.db*")))
    with pytest.raises(OSError):
        (disk / "fill").write_bytes(bytes(5 << 20))
    for number in range(1, 40):
        session.prompt(f"Request {number}").reply()
    session.expect(problem=lambda problem: "Cannot write" in problem)
    (disk / "fill").unlink()
    session.expect(problem="", seconds=40)
    for path in disk.glob("history.db*"):
        shutil.copy(path, box.state)
    assert is_sound(box)
    assert box.query("SELECT requests FROM turns ORDER BY number") == [(f"Request {n}",) for n in range(40)]


@pytest.mark.parametrize("start", [0, 4096], ids=["header", "pages"])
def test_a_damaged_database_is_set_aside_and_a_new_one_begun(app, start):
    Session(app).begin().reply().end()
    app.stop()
    path = app.state / "history.db"
    damaged = path.read_bytes()[:start].ljust(path.stat().st_size, b"x")
    path.write_bytes(damaged)
    app.start()
    session = Session(app).begin().reply("Which?").end()
    until(lambda: "set aside" in app.log())
    assert "set aside" in app.cli("doctor").stdout and (app.state / "history.db.damaged").read_bytes() == damaged
    app.stop()
    assert [loop["id"] for loop in app.sessions("loops")] == [session.id]
    assert "may still hold" in app.cli("forget", "--session", "one-from-before").stderr
    shutil.copy(path, app.state / "history.db.backup")
    app.ok("forget", "--all")
    assert [file.name for file in app.state.glob("history*")] == ["history.db.backup"]


def test_a_newer_database_is_left_untouched(box):
    box.state.mkdir(parents=True)
    path = box.state / "history.db"
    database = sqlite3.connect(path)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 3; CREATE TABLE later (thing)")
    database.close()
    before = path.read_bytes()
    box.start()
    Session(box).begin().reply("Which?").expect(waiting="Which?", problem=lambda problem: "newer version" in problem)
    box.stop()
    assert "newer version" in box.cli("forget", "--all").stderr
    assert "newer version" in box.cli("loops").stderr and path.read_bytes() == before
