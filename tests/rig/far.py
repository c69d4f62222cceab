"""Another machine, with a home and a pid namespace of its own: behind its own sshd on loopback, or as a container."""
import os
import socket
import time
from pathlib import Path

import pytest

from rig.box import BUILD, Box, until

SSHD = BUILD / "sshd/usr/sbin/sshd"
NAMESPACES = ["unshare", "--pid", "--uts", "--fork", "--mount-proc", "--kill-child"]


def new_box(near):
    box = Box(near.programs)
    near.cleanups.append(box.__exit__)
    for name in ("where-am-i", "where-am-i-hook"):
        (box.root / "bin" / name).symlink_to(near.programs / name)
    return box


class Host:
    """`ssh far` reaches it from the near box, once it has been started."""

    def __init__(self, near):
        if not SSHD.exists():
            pytest.skip("NOT TESTED: ./dev test could not unpack sshd")
        self.near, self.box = near, new_box(near)
        self.folder = self.box.root / "ssh"
        self.folder.mkdir()
        for key in ("host", "user"):
            near.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.folder / key)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (self.folder / "known").write_text("far " + (self.folder / "host.pub").read_text())
        (self.folder / "config").write_text(
            f"HostName 127.0.0.1\nPort {self.port}\nUser root\nHostKeyAlias far\nSendEnv LC_*\nIdentitiesOnly yes\n"
            f"UserKnownHostsFile {self.folder}/known\nIdentityFile {self.folder}/user\n"
        )
        # ssh would read the config in the real home.
        (near.root / "bin/ssh").write_text(f'#!/bin/sh\nexec /usr/bin/ssh -F {self.folder}/config "$@"\n')
        (near.root / "bin/ssh").chmod(0o755)

    def start(self, **env):
        folder, box = self.folder, self.box
        variables = " ".join(f'"{name}={value}"' for name, value in box.environment(env).items())
        helpers = {"SshdSessionPath": "sshd-session", "SshdAuthPath": "sshd-auth"}
        paths = {option: SSHD.parents[1] / "lib/openssh" / name for option, name in helpers.items()}
        (folder / "sshd").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/user.pub\n"
            f"StrictModes no\nPasswordAuthentication no\nPidFile none\nPrintLastLog no\nPrintMotd no\n"
            f"AcceptEnv LC_*\nSetEnv {variables}\n"
            + "".join(f"{option} {path}\n" for option, path in paths.items() if path.exists())
        )
        (folder / "passwd").write_text(f"root:*:0:0::{box.home}:/bin/sh\nsshd:*:65534:65534::/run/sshd:/bin/false\n")
        (box.home / ".profile").write_text(f"PATH={box.env['PATH']}\n")
        script = (
            f"mount --bind {folder}/passwd /etc/passwd; mount -t tmpfs none /run; mkdir /run/sshd; "
            f"{SSHD} -D -f {folder}/sshd -E {folder}/log & wait"
        )
        box.spawn(*NAMESPACES, "sh", "-ec", script)
        until(lambda: self.run("true").returncode == 0, show=(folder / "log").read_text)
        return self

    def run(self, command):
        return self.near.run("ssh", "far", command)


class Container:
    """`enter` runs a command in it, as `docker exec` would."""

    def __init__(self, near):
        self.box = new_box(near)

    def start(self, **env):
        outer = self.box.spawn(*NAMESPACES, "sh", "-c", f"touch {self.box.root}/up; sleep 900 & wait")
        until((self.box.root / "up").exists)
        variables = [f"{name}={value}" for name, value in self.box.environment(env).items()]
        self.enter = ["nsenter", "-t", *children(outer.pid), "-p", "-m", f"--wd={self.box.project}", "env", "-i"]
        self.enter += variables
        return self


def children(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def idle(desktop, window):
    """Makes the terminal in an xterm's window one that has had no input for a minute."""
    [program] = children(desktop.property(window, "_NET_WM_PID")[0])
    os.utime(f"/proc/{program}/fd/0", (time.time() - 60,) * 2)


def signal_links(box, number):
    """Sends a signal to the app's transports."""
    links = [int(pid) for pid in children(box.app.pid) if b"--stdio" in Path(f"/proc/{pid}/cmdline").read_bytes()]
    assert links
    for pid in links:
        os.kill(pid, number)
