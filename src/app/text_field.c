#include "app/text_field.h"

#include <string.h>

static bool continues_a_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool text_field_press(TextField *field, Button button, char letter) {
    size_t length = strlen(field->text);
    if (button == BUTTON_LETTER && length + 1 < sizeof field->text &&
        (length > 0 || letter != ' ')) {
        field->text[length++] = letter;
    } else if (button == BUTTON_ERASE) {
        while (length > 0 && continues_a_character(field->text[--length])) {
        }
    } else if (button == BUTTON_ESCAPE) {
        length = 0;
    }
    const bool has_ended =
        button == BUTTON_CONFIRM || button == BUTTON_ESCAPE || button == BUTTON_CLICK;
    while (has_ended && length > 0 && field->text[length - 1] == ' ') {
        length--;
    }
    field->text[length] = '\0';
    return has_ended;
}

bool text_field_dial(TextField *field, Button button) {
    const size_t length = strlen(field->text);
    char *last = &field->text[length > 0 ? length - 1 : 0];
    const bool turns = button == BUTTON_UP || button == BUTTON_DOWN;
    const char *alphabet = field->alphabet ? field->alphabet : "0123456789";
    const char *found = *last ? strchr(alphabet, *last) : NULL;
    if (turns && found) {
        const size_t count = strlen(alphabet);
        *last =
            alphabet[((size_t)(found - alphabet) + (button == BUTTON_UP ? 1 : count - 1)) % count];
        return false;
    }
    if (turns || button == BUTTON_RIGHT) {
        return text_field_press(field, BUTTON_LETTER, alphabet[0]);
    }
    return text_field_press(field,
                            button == BUTTON_LEFT    ? BUTTON_ERASE
                            : button == BUTTON_SPRAY ? BUTTON_CONFIRM
                                                     : button,
                            0);
}
