"""Real desktop services on the box's own session bus."""
import json
import subprocess

from rig.box import until
from rig.desktop import wait_for_service


def start_keychain(box):
    daemon = box.spawn(
        "gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets", stdin=subprocess.PIPE
    )
    daemon.stdin.write(b"test")
    daemon.stdin.close()
    wait_for_service(box, "org.freedesktop.secrets")


class Dunst:
    def __init__(self, box):
        self.box = box
        config = box.root / "dunstrc"
        config.write_text("[global]\nmarkup=full\nmouse_left_click=do_action\n[urgency_normal]\ntimeout=0\n")
        box.spawn("dunst", "-config", config)
        wait_for_service(box, "org.freedesktop.Notifications")
        self.traffic = box.root / "notifications.log"
        with self.traffic.open("w") as log:
            box.spawn("dbus-monitor", "interface=org.freedesktop.Notifications", stdout=log)
        until(self.traffic.read_text)

    def shown(self):
        return int(self.box.run("dunstctl", "count", "displayed").stdout)

    def sent(self):
        """The text of each Notify call so far."""
        return [call for call in self.traffic.read_text().split("method call") if "member=Notify\n" in call]


class StatusNotifier:
    """xfce4-panel as the tray, and the app's item as the panel sees it."""

    PANEL = """<channel name="xfce4-panel" version="1.0"><property name="configver" type="int" value="2"/>
<property name="panels" type="array"><value type="int" value="1"/><property name="panel-1" type="empty">
<property name="position" type="string" value="p=8;x=0;y=0"/><property name="size" type="uint" value="32"/>
<property name="plugin-ids" type="array"><value type="int" value="1"/></property></property></property>
<property name="plugins" type="empty"><property name="plugin-1" type="string" value="systray"/></property></channel>"""

    def __init__(self, box):
        self.box = box
        folder = box.home / ".config/xfce4/xfconf/xfce-perchannel-xml"
        folder.mkdir(parents=True)
        (folder / "xfce4-panel.xml").write_text(self.PANEL)
        box.spawn("sh", "-c", "exec /usr/lib/*/xfce4/xfconf/xfconfd")
        wait_for_service(box, "org.xfce.Xfconf")
        box.spawn("xfce4-panel", "--disable-wm-check", env={"NO_AT_BRIDGE": 1})
        wait_for_service(box, "org.kde.StatusNotifierWatcher")

    def get(self, service, path, interface, name):
        return self.box.run(
            "gdbus",
            "call",
            "--session",
            "-d",
            service,
            "-o",
            path,
            "-m",
            "org.freedesktop.DBus.Properties.Get",
            interface,
            name,
        ).stdout

    def item(self, name):
        watcher = "org.kde.StatusNotifierWatcher"
        items = until(
            lambda: self.get(watcher, "/StatusNotifierWatcher", watcher, "RegisteredStatusNotifierItems").split("'")[1:]
        )
        return self.get(items[0].split("/")[0], "/StatusNotifierItem", "org.kde.StatusNotifierItem", name)


def noted(box, key):
    path = box.state / "app.json"
    return json.loads(path.read_text()).get(key)
