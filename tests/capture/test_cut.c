#include <stdlib.h>
#include <string.h>

#include "capture/chapters.h"
#include "support/test_files.h"
#include "support/testing.h"

enum { SECOND = TICKS_PER_SECOND };

static Moment moments[] = {
    {MOMENT_LEVEL, 0, 0, 1, 0},
    {MOMENT_CHASE, 1 * SECOND, 5 * SECOND, 1, 0},
    {MOMENT_RESCUE, 30 * SECOND, 30 * SECOND, 1, 0},
    {MOMENT_LEVEL, 31 * SECOND, 31 * SECOND, 2, 0},
    {MOMENT_LEVEL, 40 * SECOND, 40 * SECOND, 3, 0},
    {MOMENT_LEVEL, 50 * SECOND, 50 * SECOND, 4, 0},
    {MOMENT_CHASE, 70 * SECOND, 80 * SECOND, 4, 0},
    {MOMENT_BOOKMARK, 72 * SECOND, 72 * SECOND, 4, 0},
    {MOMENT_DEATH, 80 * SECOND, 80 * SECOND, 4, 0},
};
static const Timeline TIMELINE = {0, 83 * SECOND, false, COUNT_OF(moments), moments};

TEST(picture_and_sound_never_drift) {
    static const Rate RATES[] = {{60, 1}, {144, 1}, {60000, 1001}, {24000, 1001}, {1, 3}};
    Cut cut = cut_whole((Span){77, 77 + 15 * 60 * SECOND});
    for (const Rate *rate = RATES; rate < RATES + COUNT_OF(RATES); rate++) {
        const double frame_seconds = (double)rate->seconds / (double)rate->frames;
        const int64_t frames = cut_frame_count(&cut, *rate);
        assert_between((double)frames * frame_seconds, 900, 900 + frame_seconds * 0.999);
        for (int64_t frame = 0; frame < frames; frame++) {
            const Instant instant = cut_instant(&cut, *rate, frame);
            const double seconds = (double)frame * frame_seconds;
            assert_near((instant.tick - 77 + (double)instant.fraction) / SECOND, seconds, 1e-6);
            assert_near((double)rate_convert(*rate, frame, 48000), seconds * 48000, 0.5001);
        }
    }
    cut_free(&cut);
}

TEST(highlights_join_what_overlaps_and_keep_within_bounds) {
    Cut cut = cut_highlights(&TIMELINE, (Span){0, TIMELINE.last_tick});
    static const Span EXPECTED[] = {
        {0, 7 * SECOND}, {27 * SECOND, 32 * SECOND}, {64 * SECOND, 83 * SECOND}};
    assert_int_equal(cut.span_count, COUNT_OF(EXPECTED));
    assert_memory_equal(cut.spans, EXPECTED, sizeof EXPECTED);
    assert_int_equal(cut_instant(&cut, (Rate){30, 1}, 7 * 30 - 1).tick, 7 * SECOND - 2);
    assert_int_equal(cut_instant(&cut, (Rate){30, 1}, 7 * 30).tick, 27 * SECOND);
    cut_free(&cut);
    cut = cut_highlights(&TIMELINE, (Span){10 * SECOND, 20 * SECOND});
    assert_int_equal(cut.span_count, 0);
}

static const char *chapters_of(const Timeline *timeline, Cut cut, int64_t ticks) {
    static char text[4096];
    FILE *file = temporary_file();
    chapters_write(file, NULL, timeline, &cut, ticks);
    read_back(file, text, sizeof text);
    cut_free(&cut);
    return text;
}

TEST(a_short_level_shares_a_chapter_with_its_neighbour) {
    const Span all = {0, TIMELINE.last_tick};
    const char *text = chapters_of(&TIMELINE, cut_whole(all), all.to);
    assert_non_null(strstr(text, "START=0\nEND=1860\ntitle=Level 1\n"));
    assert_non_null(strstr(text, "START=1860\nEND=3000\ntitle=Levels 2-3\n"));
    assert_non_null(strstr(text, "START=3000\nEND=4980\ntitle=Level 4\n"));
    text = chapters_of(&TIMELINE, cut_highlights(&TIMELINE, all), 20 * SECOND);
    assert_non_null(strstr(text, "START=0\nEND=1200\ntitle=Levels 1-4\n"));
    text = chapters_of(&TIMELINE, cut_whole((Span){40 * SECOND, 60 * SECOND}), 20 * SECOND);
    assert_non_null(strstr(text, "START=0\nEND=600\ntitle=Level 3\n"));
    assert_non_null(strstr(text, "START=600\nEND=1200\ntitle=Level 4\n"));
}

TEST(chapters_last_ten_seconds_and_cover_any_film_that_is_as_long) {
    for (Tick from = 0; from < TIMELINE.last_tick; from += SECOND / 2) {
        for (Tick to = from + 1; to <= TIMELINE.last_tick; to += 37) {
            const char *text = chapters_of(&TIMELINE, cut_whole((Span){from, to}), to - from);
            long covered = 0;
            while ((text = strstr(text, "START="))) {
                assert_int_equal(strtol(text + strlen("START="), NULL, 10), covered);
                text = strstr(text, "END=");
                const long end = strtol(text + strlen("END="), NULL, 10);
                assert_true(end - covered >= 10 * SECOND);
                covered = end;
            }
            assert_int_equal(covered, to - from < 10 * SECOND ? 0 : to - from);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picture_and_sound_never_drift),
        cmocka_unit_test(highlights_join_what_overlaps_and_keep_within_bounds),
        cmocka_unit_test(a_short_level_shares_a_chapter_with_its_neighbour),
        cmocka_unit_test(chapters_last_ten_seconds_and_cover_any_film_that_is_as_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
