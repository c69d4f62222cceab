"""Copies the plugin to the given folder, and has the pinned Claude Code write the mod API's types beside it."""
import shlex
import shutil
import sys
from pathlib import Path

from rig import claude
from rig.api import Api
from rig.box import PROJECT, Box, until

folder = Path(sys.argv[1]).resolve()
shutil.rmtree(folder, ignore_errors=True)
with Box() as box:
    copy = shutil.copytree(PROJECT / "resources/plugin", box.root / "plugin")
    (copy / ".claude-plugin/marketplace.json").unlink()
    claude.provide(box, Api())
    claude.Claude(box, f"claude --plugin-dir {shlex.quote(str(copy))}")
    until((copy / "tsconfig.json").exists)
    shutil.copytree(copy, folder)
