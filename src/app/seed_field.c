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
