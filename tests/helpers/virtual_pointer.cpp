// Gives a headless wlroots compositor a pointer for as long as it runs. Without one, clients get no clicks.

#include <array>
#include <string_view>

#include <wayland-client.h>

namespace {

// The one request of wlr-virtual-pointer-unstable-v1 that is needed, described by hand to spare a code generator.
const wl_interface pointerInterface{"zwlr_virtual_pointer_v1", 1, 0, nullptr, 0, nullptr};
std::array<const wl_interface *, 2> createTypes{&wl_seat_interface, &pointerInterface};
const wl_message create{"create_virtual_pointer", "?on", createTypes.data()};
const wl_interface managerInterface{"zwlr_virtual_pointer_manager_v1", 1, 1, &create, 0, nullptr};

void announced(void * /*data*/, wl_registry *registry, uint32_t name, const char *interface, uint32_t /*version*/)
{
    if (std::string_view(interface) != managerInterface.name)
        return;
    auto *manager = static_cast<wl_proxy *>(wl_registry_bind(registry, name, &managerInterface, 1));
    wl_proxy_marshal_constructor(manager, 0, &pointerInterface, nullptr, nullptr);
}

} // namespace

int main()
{
    wl_display *display = wl_display_connect(nullptr);
    if (!display)
        return 1;
    const wl_registry_listener listener{announced, [](void *, wl_registry *, uint32_t) {}};
    wl_registry_add_listener(wl_display_get_registry(display), &listener, nullptr);
    while (wl_display_dispatch(display) >= 0) {
    }
    return 0;
}
