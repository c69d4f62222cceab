"""Runs in a tab, and tells the app of its focus as the mod does on a busy machine: late. It prints what is typed
and told.

It leaves one gain of the focus untold for a file `lose-a-sign` in its home.
"""
import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

LAG = 0.6
LOSE = Path.home() / "lose-a-sign"


def tell(is_focused):
    request = json.dumps({"command": "focus", "focused": is_focused})
    subprocess.run([sys.argv[1], "request"], input=request, text=True, capture_output=True)
    os.write(1, b"told\n")


link = subprocess.Popen([sys.argv[1], "link"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
link.stdout.readline()
os.write(1, b"linked\n")
while typed := os.read(0, 100):
    os.write(1, typed)
    for report in re.findall(rb"\[([IO])", typed):
        if report == b"I" and LOSE.exists():
            LOSE.unlink()
        else:
            threading.Timer(LAG, tell, [report == b"I"]).start()
