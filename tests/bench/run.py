"""run.py [NAME...]: measures speed and memory, each figure beside a baseline from the same run."""
import json
import os
import select
import signal
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

from Xlib import X
from Xlib.ext import damage, xtest

from rig import claude
from rig.api import Api, tool
from rig.box import BUILD, DATA, Box, frame, until
from rig.desktop import BAND, Desktop
from rig.session import Session

clock = time.perf_counter
PYTHON_FORWARDER = """#!/usr/bin/python3 -S
import os, socket, sys
s = socket.socket(socket.AF_UNIX); data = sys.stdin.buffer.read()
if not s.connect_ex(os.environ["XDG_RUNTIME_DIR"] + "/where-am-i/socket"): s.send(data)
"""
NODE_FORWARDER = """#!{node}
const s = require("net").connect(process.env.XDG_RUNTIME_DIR + "/where-am-i/socket").on("error", () => {{}});
s.end(require("fs").readFileSync(0));
"""


def p95(seconds):
    return f"p95 {statistics.quantiles(seconds, n=20)[-1] * 1000:.1f} ms (n={len(seconds)})"


def proc_field(path, name):
    return next(int(line.split()[1]) for line in Path(path).read_text().splitlines() if line.startswith(name))


def rss(pid):
    return proc_field(f"/proc/{pid}/status", "VmRSS") / 1024


def wake_ups(pid):
    return sum(proc_field(task / "status", "voluntary") for task in Path(f"/proc/{pid}/task").iterdir())


def wait_for_event(desktop, wanted):
    while True:
        while desktop.x.pending_events():
            if wanted(desktop.x.next_event()):
                return
        assert select.select([desktop.x], [], [], 10)[0], "no such event"


def settle(desktop):
    time.sleep(0.03)
    desktop.x.sync()
    while desktop.x.pending_events():
        desktop.x.next_event()


def forwarder(box):
    session = Session(box)
    small, large = box.root / "small.json", box.root / "large.json"
    small.write_text(json.dumps(session.payload("PreToolUse", tool_name="Bash", tool_input={"command": "make " * 150})))
    large.write_text(
        json.dumps(session.payload("PostToolUse", tool_name="Read", tool_response="a line of output\n" * 1_120_000))
    )
    scripts = []
    for name, source in (("python", PYTHON_FORWARDER), ("node", NODE_FORWARDER.format(node=os.environ["NODE"]))):
        scripts.append(box.root / name)
        scripts[-1].write_text(source)
        scripts[-1].chmod(0o755)
    hook = box.programs / "where-am-i-hook"

    def cost(rounds, payload, *programs):
        output = box.run(BUILD / "tests/spawn-cost", rounds, payload, *programs, env=session.env).stdout
        return [[float(number) for number in line.split()] for line in output.splitlines()]

    for state in ("down", "up"):
        if state == "up":
            box.start()
        (true, _), (ours, _) = cost(1000, small, "/bin/true", hook)
        (python, _), (node, _) = cost(40, small, *scripts)
        yield (
            f"app {state}: {ours:.2f} ms, {ours / true:.2f} x /bin/true ({true:.2f} ms); "
            f"Python {python / true:.0f} x, Node {node / true:.0f} x"
        )
    yield f"20 MB tool result: {cost(20, large, hook)[0][0]:.0f} ms"
    box.app.send_signal(signal.SIGSTOP)
    large.write_text(json.dumps({str(number): "x" * 60_000 for number in range(20)}))
    yield f"app frozen, event larger than the socket's buffer: at most {cost(20, large, hook)[0][1]:.0f} ms"


def new_frame(box):
    desktop = Desktop(box)
    box.start()
    terminal, session = desktop.terminal()
    desktop.docked(terminal)
    desktop.x.damage_query_version()
    desktop.window(desktop.wait_for(BAND)).damage_create(damage.DamageReportRawRectangles)
    environment, payload = box.environment(session.env), box.root / "payload"
    frames, baseline = [], []
    for number in range(200):
        payload.write_text(
            json.dumps(session.payload("PreToolUse", tool_name="Read", tool_input={"file_path": str(number)}))
        )
        for program, times in (("/bin/true", baseline), (box.programs / "where-am-i-hook", frames)):
            settle(desktop)
            start = clock()
            with payload.open() as source:
                subprocess.run([program], stdin=source, env=environment)
            if times is frames:
                wait_for_event(desktop, lambda event: True)
            times.append(clock() - start)
    yield f"forwarder's start to the band's new pixels: {p95(frames)}; running /bin/true: {p95(baseline)}"


def drag(box):
    desktop = Desktop(box)
    box.start()
    terminal, _ = desktop.terminal()
    desktop.docked(terminal)
    band, outer = desktop.wait_for(BAND), desktop.window(terminal).query_tree().parent.id
    desktop.root.change_attributes(event_mask=X.SubstructureNotifyMask)
    place = desktop.frame(terminal)
    desktop.drag((place.x + 200, place.y + 8), (place.x + 230, place.y + 40))
    times = {outer: [], band: []}
    for step in range(200):
        settle(desktop)
        start = clock()
        xtest.fake_input(desktop.x, X.MotionNotify, x=place.x + 232 + step, y=place.y + 40)
        desktop.x.flush()
        for window in (outer, band):
            wait_for_event(desktop, lambda event: event.type == X.ConfigureNotify and event.window.id == window)
            times[window].append(clock() - start)
    yield f"pointer to band moved: {p95(times[band])}; pointer to terminal moved: {p95(times[outer])}"


def approval(box):
    desktop, api = Desktop(box), Api()
    claude.provide(box, api)
    box.ok("install")
    box.set(provider="local", inline_band="off")
    box.start()
    session = claude.Claude(box)
    status = next((box.config / "sessions").glob("*.json"))
    yellow, baseline = [], []
    for number in range(20):
        api.script["main"] = [[tool("Bash", command=f"sh build.sh {number}")]]
        session.type("Build")
        session.wait_for("Do you want to proceed?")
        band = desktop.band(lambda band: band.height > 70)
        window = desktop.window(desktop.wait_for(BAND))
        # Past the moment in which a new dialog ignores keys.
        time.sleep(1)
        start = clock()
        session.press("Enter")
        while '"busy"' not in status.read_text():
            time.sleep(0.001)
        baseline.append(clock() - start)
        while window.get_geometry().height == band.height:
            time.sleep(0.001)
        yellow.append(clock() - start)
        (box.project / "built").touch()
        box.expect(state="idle")
        (box.project / "built").unlink()
    yield f"Enter to yellow off: {p95(yellow)}; Enter to Claude Code's status file: {p95(baseline)}"


def rest(box):
    desktop = Desktop(box, "1920x1200")
    box.start()
    empty = rss(box.app.pid)
    sessions = [desktop.terminal(f"70x8+{20 + n % 3 * 620}+{120 + n // 3 * 280}")[1].reply() for n in range(10)]
    link = box.spawn(box.programs / "where-am-i-hook", "link", stdout=subprocess.PIPE)
    until(lambda: len(desktop.bands()) == 10)

    def count(seconds):
        # Past the lifetime of Qt's idle pool threads and of QML's clean-up timers.
        time.sleep(35)
        samples = [(wake_ups(box.app.pid), wake_ups(link.pid))]
        for _ in range(seconds):
            time.sleep(1)
            samples.append((wake_ups(box.app.pid), wake_ups(link.pid)))
        app, linked = (len(set(column)) - 1 for column in zip(*samples))
        return f"woke in {app} of {seconds} seconds, {samples[-1][0] - samples[0][0]} thread switches (link: {linked})"

    yield f"RSS {rss(box.app.pid):.1f} MiB (with no session: {empty:.1f} MiB); link {rss(link.pid):.1f} MiB"
    yield f"10 docked bands: {count(30)}"
    for session in sessions:
        session.prompt().ask()
    time.sleep(30)
    yield f"10 waiting times on show: {count(60)}"


def relink(box):
    link = box.spawn(box.programs / "where-am-i-hook", "link", stdout=subprocess.PIPE)
    times = []
    for _ in range(5):
        begun = clock()
        box.start()
        assert b"band" in link.stdout.readline()
        times.append(clock() - begun)
        box.kill(box.app)
        assert b"down" in link.stdout.readline()
    yield f"app's start to link restored: at most {max(times):.1f} s"


def start(box):
    Desktop(box)
    saved = json.loads(next(DATA.glob("state-v1/sessions/*.json")).read_text())
    saved.update(reply="word " * 600, history=saved["history"] * 20, updatedAt=int(time.time() * 1000))
    box.start()
    for count in (0, 500):
        box.stop()
        (box.state / "sessions").mkdir(exist_ok=True)
        for number in range(count):
            (box.state / f"sessions/s{number}.json").write_text(json.dumps({**saved, "id": f"s{number}"}))
        times = []
        for _ in range(10):
            box.stop()
            begun = clock()
            box.app = box.spawn(box.programs / "where-am-i")
            while not box.socket.exists():
                time.sleep(0.002)
            round_trip(box, b'{"command": "status"}')
            times.append(clock() - begun)
        yield f"start to first answer, {count} saved sessions: median {statistics.median(times) * 1000:.0f} ms"


def transcript(box):
    filler = (
        json.dumps({"type": "api-request-blob", "message": {"role": "user", "content": "x" * 80_000}}).encode() + b"\n"
    )
    turn = filler * 2 + (DATA / "transcripts/one-turn.jsonl").read_bytes()
    path = box.root / "big"
    for megabytes in (10, 1000):
        with path.open("wb") as file:
            for _ in range(megabytes * 10**6 // len(turn)):
                file.write(turn)
        runs = sorted([float(n) for n in box.run(BUILD / "tests/tail-cost", path).stdout.split()] for _ in range(5))
        yield f"{megabytes} MB transcript: {runs[2][0]:.1f} ms, {runs[2][1] / 1024:.1f} MiB, {runs[2][2]:.0f} messages"
    for megabytes in (1, 10):
        path.write_text("token curl ://a: -a- eyJaaaaaaaaa bearer " * (megabytes * 25_000))
        milliseconds = float(box.run(BUILD / "tests/tail-cost", "--redact", path).stdout.split()[0])
        yield f"redacting {megabytes} MB of near misses: {milliseconds:.0f} ms"


def round_trip(box, request):
    begun = clock()
    with box.connect() as client:
        client.sendall(frame(b"R", request))
        client.recv(1)
    return clock() - begun


def flood(box):
    Desktop(box)
    box.start()
    sessions = [Session(box) for _ in range(100)]
    idle = max(round_trip(box, b"{}") for _ in range(500))
    stalls, sizes, done = [], [], threading.Event()

    def probe():
        while not done.wait(0.005):
            stalls.append(round_trip(box, b"{}"))

    prober = threading.Thread(target=probe)
    prober.start()
    begun, wrong = clock(), 0
    for turn in range(50):
        for session in sessions:
            session.turns += 1
            events = [
                session.payload("UserPromptSubmit", prompt="Go on"),
                *(
                    session.payload("PreToolUse", tool_name="Read", tool_input={"file_path": f"{turn}.{n}"})
                    for n in range(18)
                ),
                session.payload("Stop", last_assistant_message=f"Turn {turn}"),
            ]
            for event in events:
                with box.connect() as client:
                    client.sendall(frame(b"H", json.dumps(event).encode(), f"CLAUDE_PID={session.pid}\0"))
            # Twenty events at a time, so that the probe measures the app's stalls and not this loop's queue.
            round_trip(box, b"{}")
        labels = [f"reading {turn}.{n}" for n in range(18)]

        def saved():
            return [json.loads(path.read_text()) for path in box.state.glob("sessions/*.json")]

        until(lambda: [file["reply"] for file in saved()] == [f"Turn {turn}"] * 100)
        wrong += sum(file["labels"] != labels or file["turn"] != turn + 1 for file in saved())
        sizes.append(rss(box.app.pid))
    done.set()
    prober.join()
    yield f"100,000 events in {clock() - begun:.0f} s: {wrong} of 5,000 turns with an event lost or misordered"
    yield f"longest wait for the GUI thread: {max(stalls) * 1000:.0f} ms (at rest: {idle * 1000:.0f} ms)"
    yield f"RSS after 10,000 events: {sizes[4]:.1f} MiB; after 100,000: {sizes[-1]:.1f} MiB"


def request_size(box):
    api = Api()
    box.set(calls_per_hour=10000)
    box.start(ANTHROPIC_API_KEY="made-up", ANTHROPIC_BASE_URL=api.url)
    session = Session(box)
    words = 'Some "ordinary" prose, with a line break now and then.\n' * 200
    for turn in range(1, 1001):
        session.prompt(words)
        for _ in range(25 if turn in (2, 1000) else 0):
            session.tool("Bash", command=words)
        session.reply(words)
        until(lambda: len(api.requests["short"]) == turn)
    yield "every limit reached: {} bytes at turn 2, {} at turn 1,000".format(
        *(api.requests["short"][index].headers["content-length"] for index in (1, 999))
    )


BENCHMARKS = {
    each.__name__: each
    for each in (forwarder, new_frame, drag, approval, rest, relink, start, transcript, flood, request_size)
}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        with Box() as made:
            for line in BENCHMARKS[name](made):
                print(f"{name}: {line}", flush=True)
