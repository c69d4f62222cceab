# The part that the forwarder shares, which must stay free of Qt.
add_library(endpoint STATIC endpoint.cpp)

add_part(platform
    SOURCES autostart.cpp background.cpp desktop_signals.cpp file_watch.cpp git.cpp gnome_extension.cpp heap.cpp
            input_watch.cpp keychain.cpp
            log.cpp notifier.cpp paths.cpp private_file.cpp process.cpp runtime_file.cpp session_bus.cpp socket_peers.cpp
            terminal_programs.cpp
    USES core endpoint text Qt6::Concurrent Qt6::DBus Qt6Keychain::Qt6Keychain)

set(desktops ${PROJECT_SOURCE_DIR}/resources/desktops)
qt_add_resources(platform gnome PREFIX /desktops BASE ${desktops}
    FILES ${desktops}/gnome.js ${desktops}/gnome-before-45.js ${desktops}/gnome-from-45.js)
