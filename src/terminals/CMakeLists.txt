find_package(PkgConfig REQUIRED)
pkg_check_modules(XCB REQUIRED IMPORTED_TARGET xcb xcb-res xcb-xfixes)

# The part that a server needs too, which must stay free of X.
add_part(panes
    SOURCES panes.cpp terminal_device.cpp
            drivers/calls.cpp drivers/gnome_terminal.cpp drivers/kitty.cpp drivers/konsole.cpp
            drivers/pane_driver.cpp drivers/screen.cpp drivers/tmux.cpp drivers/zellij.cpp
    USES core platform Qt6::Network)

add_part(terminals
    SOURCES band_layout.cpp far_finder.cpp jumper.cpp placement.cpp strips.cpp sway_gaps.cpp sway_windows.cpp terminal_finder.cpp
            terminal_place.cpp terminals.cpp terminals_far.cpp
            window_tracker.cpp x11_connection.cpp x11_dock.cpp x11_windows.cpp
            bus/bus_windows.cpp bus/helper.h bus/kwin_script.cpp bus/kwin_strips.cpp bus/scene_format.cpp
            bus/shell_link.cpp
    USES panes PkgConfig::XCB)

set(desktops ${PROJECT_SOURCE_DIR}/resources/desktops)
qt_add_resources(terminals kwin PREFIX /desktops BASE ${desktops} FILES ${desktops}/kwin.js)
