#include "view/common/key_labels.h"

#include <stdio.h>

#include "art/font.h"
#include "base/text.h"

static void label_key(char label[KEY_LABEL_SIZE], const char *in_layout, Key key) {
    const char *rest = in_layout;
    const int character = *rest ? text_next(&rest) : 0;
    const bool is_usable =
        character != ' ' && font_has(character) && font_columns(character) > 0 && !*rest;
    if (is_usable) {
        const int capital = text_capital(character);
        *label = '\0';
        /* No key has the capital of a letter such as the German sharp s printed on it. */
        text_append(label, KEY_LABEL_SIZE,
                    character <= 0xff && capital > 0xff ? character : capital);
        return;
    }
    snprintf(label, KEY_LABEL_SIZE, "%s", key_name(key));
    for (; *label; label++) {
        *label = (char)(*label == '_' ? ' ' : *label);
    }
}

KeyLabels key_labels_of_keyboard(const Screen *screen, const Settings *settings) {
    KeyLabels labels;
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        label_key(labels.of[binding], screen->labels_in_layout.of[binding],
                  settings->keys[binding]);
    }
    return labels;
}

KeyLabels key_labels_to_show(const Screen *screen, const Settings *settings) {
    static const KeyLabels on_pad = {{[BINDING_SPRAY] = "A",
                                      [BINDING_MAP] = "B",
                                      [BINDING_HUD] = "BACK",
                                      [BINDING_BOOKMARK] = "X",
                                      [BINDING_SCREENSHOT] = "Y",
                                      [BINDING_STEP_LEFT] = "LB",
                                      [BINDING_STEP_RIGHT] = "RB",
                                      [BINDING_GLANCE] = "LT",
                                      [BINDING_PING] = "RS"}};
    return screen->uses_pad ? on_pad : key_labels_of_keyboard(screen, settings);
}
