/* The keys and mouse buttons that can be bound, and what to. A key is a place on the keyboard,
 * named after the US layout. The arrows, Enter, Escape, Backspace and F11 keep their jobs, so they
 * are not here. */
#pragma once

/* clang-format off */
#define EACH_KEY(DO) \
    DO(A) DO(B) DO(C) DO(D) DO(E) DO(F) DO(G) DO(H) DO(I) DO(J) DO(K) DO(L) DO(M) DO(N) DO(O) \
    DO(P) DO(Q) DO(R) DO(S) DO(T) DO(U) DO(V) DO(W) DO(X) DO(Y) DO(Z) DO(0) DO(1) DO(2) DO(3) \
    DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(SPACE) DO(TAB) DO(APOSTROPHE) DO(COMMA) DO(MINUS) \
    DO(PERIOD) DO(SLASH) DO(SEMICOLON) DO(EQUAL) DO(LEFT_BRACKET) DO(BACKSLASH) \
    DO(RIGHT_BRACKET) DO(GRAVE_ACCENT) DO(WORLD_1) DO(INSERT) DO(DELETE) DO(HOME) DO(END) \
    DO(PAGE_UP) DO(PAGE_DOWN) DO(PRINT_SCREEN) DO(LEFT_SHIFT) DO(RIGHT_SHIFT) DO(LEFT_CONTROL) \
    DO(RIGHT_CONTROL) DO(F1) DO(F2) DO(F3) DO(F4) DO(F5) DO(F6) DO(F7) DO(F8) DO(F9) DO(F10) \
    DO(F12) DO(KP_0) DO(KP_1) DO(KP_2) DO(KP_3) DO(KP_4) DO(KP_5) DO(KP_6) DO(KP_7) DO(KP_8) \
    DO(KP_9) DO(KP_DECIMAL) DO(KP_DIVIDE) DO(KP_MULTIPLY) DO(KP_SUBTRACT) DO(KP_ADD)
/* clang-format on */
#define EACH_MOUSE_BUTTON(DO) DO(LEFT) DO(RIGHT) DO(MIDDLE) DO(4) DO(5) DO(6) DO(7) DO(8)

#define KEY_ENUMERATOR(name) KEY_##name,
#define MOUSE_ENUMERATOR(name) KEY_MOUSE_##name,

typedef enum {
    EACH_KEY(KEY_ENUMERATOR) EACH_MOUSE_BUTTON(MOUSE_ENUMERATOR) KEY_COUNT,
    /* For a press that came from some other key, or from a gamepad. */
    KEY_OTHER = KEY_COUNT,
    KEY_PAD,
} Key;

typedef enum {
    BINDING_FORWARD,
    BINDING_BACK,
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_SPRAY,
    BINDING_MAP,
    BINDING_SOUND,
    BINDING_HUD,
    BINDING_BOOKMARK,
    BINDING_SCREENSHOT,
    BINDING_STEP_LEFT,
    BINDING_STEP_RIGHT,
    BINDING_GLANCE,
    BINDING_PING,
    BINDING_COUNT
} Binding;

enum { KEY_LABEL_SIZE = 16 };

/* What the player's layout calls each binding's key, in UTF-8. Empty where it has no word for it.
 */
typedef struct {
    char of[BINDING_COUNT][KEY_LABEL_SIZE];
} KeyLabels;

const char *key_name(Key key);
