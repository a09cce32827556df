#include "platform/desktop/display.hpp"

#include <X11/Xlib.h>

#include <stdexcept>
#include <string>

namespace ledgehound::platform {

Display* x_display() {
    // Never closed: a server that loses its last client resets, and would then refuse SFML.
    static Display* display = nullptr;
    if (!display) display = XOpenDisplay(nullptr);
    if (display) return display;
    const std::string name = XDisplayName(nullptr);
    throw std::runtime_error(
        (name.empty() ? "no display: DISPLAY is not set" : "cannot open the display " + name) +
        "; run this on a desktop, or under xvfb-run");
}

void require_display() {
    int unused = 0;
    if (!XQueryExtension(x_display(), "GLX", &unused, &unused, &unused)) {
        throw std::runtime_error("the display " + std::string(XDisplayName(nullptr)) +
                                 " has no OpenGL (the GLX extension)");
    }
}

}  // namespace ledgehound::platform
