#include "platform/desktop/keyboard.hpp"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <xkbcommon/xkbcommon.h>

#include <array>
#include <string_view>

#include "platform/desktop/display.hpp"

namespace ledgehound::platform {
namespace {

KeySym keysym_of(XkbDescPtr keymap, KeyCode keycode, int group, unsigned modifiers) {
    KeySym keysym = NoSymbol;
    unsigned used = 0;
    XkbTranslateKeyCode(keymap, keycode, XkbBuildCoreState(modifiers, group), &used, &keysym);
    return keysym;
}

/// A dead key types nothing, and shows its accent.
KeySym without_deadness(KeySym keysym) {
    constexpr std::string_view kDead = "dead_";
    if (keysym == XK_dead_circumflex) return XK_asciicircum;
    if (keysym == XK_dead_tilde) return XK_asciitilde;
    const char* const name = XKeysymToString(keysym);
    const bool dead = name && std::string_view(name).starts_with(kDead);
    return dead ? XStringToKeysym(name + kDead.size()) : keysym;
}

/// Keys show their capitals, and AZERTY's top row is known by the digits that it types with Shift.
std::string printed_on(KeySym plain, KeySym shifted) {
    const bool capital = shifted == xkb_keysym_to_upper(plain) ||
                         (plain == XK_i && shifted == XK_Iabovedot) || plain == XK_idotless;
    const bool digit = shifted >= XK_0 && shifted <= XK_9;
    std::array<char, 8> text{};
    xkb_keysym_to_utf8(capital || digit ? shifted : without_deadness(plain), text.data(),
                       text.size());
    return text.data();
}

}  // namespace

std::vector<KeyCap> key_caps(int group) {
    XkbDescPtr keymap = XkbGetMap(x_display(), XkbAllClientInfoMask, XkbUseCoreKbd);
    if (!keymap) return {};
    std::vector<KeyCap> caps(keymap->max_key_code + 1);
    for (int keycode = keymap->min_key_code; keycode <= keymap->max_key_code; ++keycode) {
        const KeySym plain = keysym_of(keymap, keycode, group, 0);
        caps[keycode] = {xkb_keysym_to_utf32(plain),
                         printed_on(plain, keysym_of(keymap, keycode, group, ShiftMask))};
    }
    XkbFreeKeyboard(keymap, 0, True);
    return caps;
}

int active_key_group() {
    XkbStateRec state{};
    XkbGetState(x_display(), XkbUseCoreKbd, &state);
    return state.group;
}

void watch_keyboard(unsigned long window) {
    Display* const display = x_display();
    constexpr unsigned kNewKeymap = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display, XkbUseCoreKbd, kNewKeymap, kNewKeymap);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
    // Or a held key would be released before each repeat.
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
    XSync(display, False);
}

KeyboardEvents take_keyboard_events() {
    Display* const display = x_display();
    XSync(display, False);
    KeyboardEvents events;
    while (XPending(display) > 0) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type != KeyPress && event.type != KeyRelease) {
            events.layout_changed = true;  // We have asked for nothing else.
            continue;
        }
        const auto with = [&](unsigned mask) { return (event.xkey.state & mask) != 0; };
        events.strokes.push_back({event.xkey.keycode, event.type == KeyPress, with(Mod1Mask),
                                  with(ControlMask), with(ShiftMask), with(Mod4Mask)});
    }
    return events;
}

}  // namespace ledgehound::platform
