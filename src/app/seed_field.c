#include "app/seed_field.h"

#include <string.h>

static bool continues_a_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool seed_field_press(SeedField *field, Button button, char letter) {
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
    field->is_being_typed =
        button != BUTTON_CONFIRM && button != BUTTON_ESCAPE && button != BUTTON_CLICK;
    while (!field->is_being_typed && length > 0 && field->text[length - 1] == ' ') {
        length--;
    }
    field->text[length] = '\0';
    return !field->is_being_typed;
}

bool seed_field_dial(SeedField *field, Button button) {
    const size_t length = strlen(field->text);
    char *last = &field->text[length > 0 ? length - 1 : 0];
    const bool turns = button == BUTTON_UP || button == BUTTON_DOWN;
    if (turns && *last >= '0' && *last <= '9') {
        *last = (char)('0' + (*last - '0' + (button == BUTTON_UP ? 1 : 9)) % 10);
        return false;
    }
    if (turns || button == BUTTON_RIGHT) {
        return seed_field_press(field, BUTTON_LETTER, '0');
    }
    return seed_field_press(field,
                            button == BUTTON_LEFT    ? BUTTON_ERASE
                            : button == BUTTON_SPRAY ? BUTTON_CONFIRM
                                                     : button,
                            0);
}
