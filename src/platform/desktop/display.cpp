#include "platform/desktop/display.hpp"

#include <X11/Xlib.h>

#include <stdexcept>
#include <string>

namespace ledgehound::platform {

void require_display() {
    // Never closed: a server that loses its last client resets, and would then refuse SFML.
    static Display* display = nullptr;
    if (!display) display = XOpenDisplay(nullptr);
    const std::string name = XDisplayName(nullptr);
    if (!display) {
        throw std::runtime_error(
            (name.empty() ? "no display: DISPLAY is not set" : "cannot open the display " + name) +
            "; run this on a desktop, or under xvfb-run");
    }
    int unused = 0;
    if (!XQueryExtension(display, "GLX", &unused, &unused, &unused)) {
        throw std::runtime_error("the display " + name + " has no OpenGL (the GLX extension)");
    }
}

}  // namespace ledgehound::platform
