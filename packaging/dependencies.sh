# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that ./dev installs.

BUILD_PACKAGES=(g++ cmake ninja-build pkg-config qt6-base-dev qt6-declarative-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qtkeychain-qt6-dev nlohmann-json3-dev libgl-dev libxcb1-dev libxcb-res0-dev libxcb-xfixes0-dev
    libwayland-dev)

RUN_PACKAGES=(qt6-qpa-plugins qml6-module-qtquick qml6-module-qtqml qml6-module-qtqml-models
    qml6-module-qtqml-workerscript libqt6sql6-sqlite qt6-wayland wl-clipboard fonts-dejavu-core ca-certificates)

TEST_PACKAGES=(python3-pytest python3-pytest-xdist python3-xlib python3-pil python3-pyatspi at-spi2-core procps mount
    xvfb openbox i3-wm dwm xcompmgr hsetroot i3lock xdotool wmctrl xclip x11-xserver-utils xfonts-base
    xterm xfce4-terminal gnome-terminal konsole kitty libgl1-mesa-dri tmux screen sway xwayland foot grim waybar
    gnome-shell gjs kwin-wayland kwin-style-breeze bubblewrap python3-dbusmock
    dbus dunst gnome-keyring xfce4-panel libglib2.0-bin tesseract-ocr tesseract-ocr-eng fonts-noto-core fonts-noto-cjk
    dpkg-dev file desktop-file-utils appstream lintian jq openssl openssh-client libwrap0 python3-sklearn
    python3-torch libopenblas0-pthread)

DESKTOP_PACKAGES=(alacritty mutter mmdebstrap xsettingsd)

LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 qt6-declarative-dev-tools qmake6)

FUZZ_PACKAGES=(clang libclang-rt-dev)
