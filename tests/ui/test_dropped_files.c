/* A file that is dropped on the window. */
#include "support/test_files.h"
#include "support/ui_fixture.h"

static const char SOLO[] = SAMPLES "/0.1.0/solo.rec", COOP[] = SAMPLES "/0.1.0/coop.rec";

static void drop(const char *path) {
    ui_advance(ui, &(Input){.dropped = path}, 0);
}

TEST(on_the_menu_a_recording_plays_and_another_takes_its_place) {
    fresh_home();
    launch_ui(NULL);
    pick(CHOICE_SETTINGS);
    drop(SOLO);
    assert_true(ui_is_replaying(ui) && !session_now(ui->session)->party.is_coop);
    drop(COOP);
    assert_true(ui_is_replaying(ui) && session_now(ui->session)->party.is_coop);
    drop(SAMPLES "/0.1.0/plan.txt");
    assert_true(ui_says("is not a recording") && session_now(ui->session)->party.is_coop);
    push(BUTTON_ESCAPE);
    assert_true(!ui_is_replaying(ui) && !ui->has_ended && ui_says("WANDER"));
}

TEST(a_run_is_not_interrupted) {
    fresh_home();
    launch_ui(generated(1, 1));
    drop(SOLO);
    assert_true(ui_is_playing(ui) && ui_says("drop it on the menu"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_the_menu_a_recording_plays_and_another_takes_its_place),
        cmocka_unit_test(a_run_is_not_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
