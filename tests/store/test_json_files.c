/* Every JSON file reads the same after an editor has put a byte order mark before it. */
#include <string.h>

#include "store/coop_file.h"
#include "store/coop_secrets.h"
#include "store/file_info.h"
#include "store/hosting_file.h"
#include "store/menu_file.h"
#include "store/places_file.h"
#include "store/records_file.h"
#include "store/served_run.h"
#include "store/window_file.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static Error error;

/* Returns its path. */
static const char *store_marked(const char *name, const char *json) {
    char text[2000];
    snprintf(text, sizeof text, "\xef\xbb\xbf%s", json);
    const char *path = path_in(fresh_home(), name);
    write_text(path, text);
    return path;
}

TEST(the_places_are_loaded_and_described) {
    static const char *const texts[] = {
        "{\"format\":1,\"places\":[\"hotel\"]}",
        "\r\n                 {\"format\":1,\"places\":[\"hotel\"]}"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        FileInfo info;
        PlaceSet places = 0;
        assert_true(file_info_read(&info, store_marked("places.json", texts[i]), &error));
        assert_int_equal(info.places, 1U << PLACE_HOTEL);
        assert_true(places_file_sync(&places, &error));
        assert_int_equal(places, 1U << PLACE_HOTEL);
    }
}

TEST(both_kinds_of_records_are_loaded_and_described) {
    for (int is_coop = 0; is_coop < 2; is_coop++) {
        const char *name = is_coop ? "coop-records.json" : "records.json";
        const char *sample = read_file(path_in(SAMPLES "/0.1.0", name), NULL);
        FileInfo info;
        Records records = {.is_coop = is_coop};
        assert_true(file_info_read(&info, store_marked(name, sample), &error));
        assert_true(info.kind == FILE_KIND_RECORDS && info.is_coop == is_coop);
        assert_int_equal(records_deepest(&info.records), is_coop ? 4 : 2);
        assert_true(records_file_sync(&records, NULL, &error));
        assert_int_equal(records_deepest(&records), is_coop ? 4 : 2);
    }
}

TEST(the_window_and_the_menu_are_remembered) {
    store_marked("window.json", "{\"format\":1,\"width\":801,\"height\":600}");
    assert_int_equal(window_file_load().rect.size.width, 801);
    store_marked("menu.json", "{\"format\":1,\"place\":\"hotel\"}");
    assert_int_equal(menu_file_take_next_place(), PLACE_TUNNELS);
}

TEST(the_hosts_choices_are_remembered_and_a_newer_file_is_left) {
    store_marked("hosting.json", read_file(SAMPLES "/hosting-1.json", NULL));
    assert_int_equal(hosting_file_load().port, 25000);
    const char *path = store_marked("hosting.json", "{\"format\":2,\"ask_router\":true}");
    assert_false(hosting_file_load().asks_router);
    assert_true(hosting_file_save(&(HostingChoices){1}, &error));
    assert_non_null(strstr(read_file(path, NULL), "\"format\":2"));
}

TEST(the_coop_name_is_remembered_and_a_mark_alone_is_an_empty_file) {
    CoopIdentity identity;
    store_marked("coop.json", "{\"format\":1,\"name\":\"Ann\"}");
    assert_true(coop_file_load(&identity, &error));
    assert_string_equal(identity.name, "Ann");
    store_marked("coop.json", "");
    assert_true(coop_file_save(&(CoopIdentity){"Bo"}, &error));
    assert_true(coop_file_load(&identity, &error));
    assert_string_equal(identity.name, "Bo");
}

TEST(the_sample_token_owns_its_seat_in_the_sample_run) {
    static ServedRun run;
    CoopSecrets secrets;
    store_marked(COOP_SECRETS_FILE, read_file(SAMPLES "/coop-secrets-1.json", NULL));
    assert_true(coop_secrets_load(&secrets, &error));
    assert_string_equal(secrets.invite_password, "7nrbfdr2yegsg6mk9vshjmena0");
    assert_int_equal(served_load(&run, &(Path){SAMPLES "/served-3.run"}, &error), FILE_VALID);
    const PlayerKey key = token_key(&secrets.token);
    assert_string_equal(run.seats.all[0].name, "Генка");
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_int_equal(player_key_equal(&run.seats.all[i].owner, &key), i == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_places_are_loaded_and_described),
        cmocka_unit_test(both_kinds_of_records_are_loaded_and_described),
        cmocka_unit_test(the_window_and_the_menu_are_remembered),
        cmocka_unit_test(the_hosts_choices_are_remembered_and_a_newer_file_is_left),
        cmocka_unit_test(the_coop_name_is_remembered_and_a_mark_alone_is_an_empty_file),
        cmocka_unit_test(the_sample_token_owns_its_seat_in_the_sample_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
