"""What the benchmarks measure with."""
import json
import multiprocessing
import select
import statistics
import time
from pathlib import Path

from rig.box import frame

clock = time.perf_counter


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


def round_trip(box, request):
    begun = clock()
    with box.connect() as client:
        client.sendall(frame(b"R", request))
        client.recv(1)
    return clock() - begun


def send_hook(session, payload):
    """Straight to the socket, without the forwarder."""
    with session.box.connect() as client:
        client.sendall(frame(b"H", json.dumps(payload).encode(), f"CLAUDE_PID={session.pid}\0"))


def stalls(box):
    """Asks the app something every 5 ms. The function that it returns stops that, and gives the longest wait."""
    # A thread would wait for this process's interpreter lock, and count that as the app's stall.
    processes = multiprocessing.get_context("fork")
    done, longest = processes.Event(), processes.Value("d")

    def probe():
        while not done.wait(0.005):
            longest.value = max(longest.value, round_trip(box, b"{}"))

    def stop():
        done.set()
        prober.join()
        assert prober.exitcode == 0
        return longest.value

    prober = processes.Process(target=probe, daemon=True)
    prober.start()
    return stop
