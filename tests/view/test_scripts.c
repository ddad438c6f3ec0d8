/* Text in other scripts. */
#include <string.h>

#include "art/font.h"
#include "base/text.h"
#include "base/text_direction.h"
#include "support/testing.h"
#include "view/common/key_labels.h"
#include "view/common/seed_label.h"

/* A hash of its cell's texels, which must have ink. */
static uint32_t shape_of(Image *atlas, int character, int height) {
    ExtraGlyphs extra = {0};
    const Glyph glyph = font_glyph(&extra, character, height);
    const int rows = height / glyph.scale, width = glyph.columns * rows / 2;
    uint32_t hash = 0;
    font_bake_extra(atlas, &extra);
    for (int i = 0; i < width * rows; i++) {
        const int ink = image_texel(atlas, 0, 0, glyph.x + i % width, glyph.y + i / width)[3];
        hash = ink ? hash_pair(hash, i, ink) : hash;
    }
    assert_int_not_equal(hash, 0);
    return hash;
}

TEST(each_letter_of_many_scripts_has_a_shape_of_its_own_at_every_size) {
    static const char LETTERS[] = "?ЖгŁ’玩家한あשعअผΩა𞤀";
    Image atlas = font_bake();
    for (int height = 12; height <= 96; height = font_fit_height((float)height * 1.5f)) {
        uint32_t shapes[sizeof LETTERS];
        int count = 0;
        for (const char *rest = LETTERS; *rest; count++) {
            shapes[count] = shape_of(&atlas, text_next(&rest), height);
            for (int other = 0; other < count; other++) {
                assert_int_not_equal(shapes[other], shapes[count]);
            }
        }
    }
    image_free(&atlas);
}

TEST(more_letters_than_the_atlas_holds_are_question_marks_and_overlap_nothing) {
    static ExtraGlyphs extra;
    Image atlas = font_bake();
    Glyph last = {0};
    for (int i = 0; i < 2 * MAX_EXTRA_GLYPHS; i++) {
        last = font_glyph(&extra, i % 2 ? 0x4e00 + i : 0x100 + i, 64);
    }
    assert_int_equal(last.x, font_glyph(NULL, '?', 64).x);
    font_bake_extra(&atlas, &extra);
    image_free(&atlas);
}

TEST(wide_letters_take_two_columns_and_accents_none) {
    assert_int_equal(font_text_columns("Ann玩家"), 7);
    assert_int_equal(font_text_columns("ผู้"), 1);
    assert_string_equal(font_text_fit("a玩家", 4), "家");
}

TEST(words_that_run_leftwards_are_reversed_and_arabic_is_joined) {
    static const char *const CASES[][2] = {
        {"Ann 2", "Ann 2"},
        {"\u05d0\u05d1 \u05d2 2: caught", "\u05d2 \u05d1\u05d0 2: caught"},
        {"\u05d0\u05b8\u05d1", "\u05d1\u05d0\u05b8"},
        /* Muhammad, and Sara, whose second and third letters do not join the next. */
        {"\u0645\u062d\u0645\u062f", "\ufeaa\ufee4\ufea4\ufee3"},
        {"\u0633\u0627\u0631\u0629", "\u0629\u0631\ufe8e\ufeb3"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int characters[MAX_LINE_CHARACTERS];
        char drawn[64] = "";
        const int count = text_in_drawing_order(CASES[i][0], characters);
        for (int at = 0; at < count; at++) {
            text_append(drawn, sizeof drawn, characters[at]);
        }
        assert_string_equal(drawn, CASES[i][1]);
    }
}

TEST(a_key_and_a_seed_are_shown_in_their_own_script) {
    const Settings settings = settings_default();
    const Screen screen = {.labels_in_layout.of = {[BINDING_FORWARD] = "ц", [BINDING_BACK] = "ß"}};
    const KeyLabels keys = key_labels_of_keyboard(&screen, &settings);
    char label[SEED_LABEL_SIZE];
    assert_string_equal(keys.of[BINDING_FORWARD], "Ц");
    assert_string_equal(keys.of[BINDING_BACK], "ß");
    seed_label(label, 7, &(SeedText){"黄色い部屋"}, 9);
    assert_string_equal(label, "黄色い...");
    seed_label(label, 7, &(SeedText){"a\u200fb"}, 9);
    assert_string_equal(label, "7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_letter_of_many_scripts_has_a_shape_of_its_own_at_every_size),
        cmocka_unit_test(more_letters_than_the_atlas_holds_are_question_marks_and_overlap_nothing),
        cmocka_unit_test(wide_letters_take_two_columns_and_accents_none),
        cmocka_unit_test(words_that_run_leftwards_are_reversed_and_arabic_is_joined),
        cmocka_unit_test(a_key_and_a_seed_are_shown_in_their_own_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
