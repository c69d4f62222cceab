"""The packages, unpacked outside the checkout."""
import json
import shutil
import xml.etree.ElementTree as ElementTree

import pytest

from rig import claude
from rig.api import RECAP
from rig.box import BUILD, PROJECT, until

pytestmark = pytest.mark.package


def pack(box, generator, pattern):
    result = box.run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", box.root / "dist")
    assert result.returncode == 0, result.stdout + result.stderr
    return next((box.root / "dist").glob(pattern))


def test_the_deb_passes_the_linters_and_does_the_main_job(box, api):
    deb = pack(box, "DEB", "*.deb")
    lintian = box.run("lintian", "--fail-on", "error", deb)
    assert lintian.returncode == 0, lintian.stdout
    depends = box.run("dpkg-deb", "--field", deb, "Depends").stdout
    assert all(name in depends for name in ("libqt6quick6", "keychain", "qml6-module-qtquick", "qt6-qpa-plugins"))
    prefix = box.root / "system/usr"
    box.run("dpkg-deb", "--extract", deb, prefix.parent)
    assert box.run("desktop-file-validate", prefix / "share/applications/where-am-i.desktop").stdout == ""
    appstream = box.run("appstreamcli", "validate", "--no-net", *prefix.glob("share/metainfo/*.xml"))
    assert "Validation" in appstream.stdout and "E:" not in appstream.stdout, appstream.stdout

    claude.provide(box, api)
    own = {
        "permissions": {"defaultMode": "default"},
        "env": {"MINE": "1"},
        "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]},
    }
    (box.config / "settings.json").write_text(json.dumps(own))
    box.programs = prefix / "bin"
    box.ok("install")
    box.ok("autostart", "on")
    box.start()
    session = claude.Claude(box)
    session.type("Fix the login check")
    box.expect(source="session", **RECAP)

    # Removing the package leaves the session without hook errors, and a later one picks it up again.
    box.stop()
    shutil.rmtree(prefix.parent)
    session.type("Carry on")
    until(lambda: session.screen().count("Scripted reply.") == 2)
    box.run("dpkg-deb", "--extract", deb, prefix.parent)
    box.start()
    session.wait_for("◆ Goal")
    session.type("Once more")
    until(lambda: len(api.requests["short"]) == 2)
    assert "error" not in session.screen().lower() and box.ok("autostart", "status") == "on\n"

    box.stop()
    assert "Close them" in box.cli("uninstall", "--purge").stderr
    session.type("/exit")
    until(lambda: box.cli("uninstall", "--purge").returncode == 0)
    assert {key: value for key, value in json.loads((box.config / "settings.json").read_text()).items() if value} == own
    assert not [path for path in box.home.rglob("where-am-i*") if box.config not in path.parents]


@pytest.mark.parametrize("way", ["tarball", "cmake --install"])
def test_the_programs_find_their_files_under_a_prefix_with_a_space(box, api, way):
    prefix = box.root / "my programs"
    prefix.mkdir()
    if way == "tarball":
        box.run("tar", "-xf", pack(box, "TGZ", "*.tar.gz"), "-C", prefix, "--strip-components", 1)
    else:
        box.run("cmake", "--install", BUILD, "--prefix", prefix)
    assert (prefix / "share/man/man1/where-am-i.1.gz").exists()
    box.programs = prefix / "bin"
    box.env["XDG_DATA_HOME"] = str(box.home / "my data")
    claude.provide(box, api)
    box.ok("install")
    box.start()
    claude.Claude(box).type("Fix the login check")
    box.expect(source="session", **RECAP)


def test_every_string_is_translated(box):
    current = shutil.copy(PROJECT / "resources/translations/where-am-i_pt_BR.ts", box.root)
    result = box.run("/usr/lib/qt6/bin/lupdate", "-no-obsolete", PROJECT / "src", PROJECT / "qml", "-ts", current)
    assert result.returncode == 0, result.stderr
    assert not [
        message.findtext("source")
        for message in ElementTree.parse(current).iter("message")
        if message.find("translation").get("type") == "unfinished"
    ]
