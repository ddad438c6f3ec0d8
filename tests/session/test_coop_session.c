/* Co-op from the menu, over real sockets on loopback. */
#include <string.h>

#include "base/text.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "store/coop_file.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static const char *home;
static Server *server;
static Client *friend;
static Pilot pilot;

static void let_a_frame_pass(uint32_t held) {
    static Command command;
    Error error;
    system_sleep_until(system_seconds() + 0.002);
    if (server) {
        server_step(server);
    }
    if (friend) {
        assert_true(client_receive(friend, &error));
        while (client_core_is_due(&friend->core)) {
            client_core_tick(&friend->core, command);
            client_core_report_ready(&friend->core);
            command = pilot_steer(&pilot, &friend->core.update);
        }
        client_send(friend);
    }
    pass_ticks(1, held);
}

#define hold_until(held, condition)                                                                \
    for (const double end = system_seconds() + 100; !(condition); let_a_frame_pass(held)) {        \
        assert_true(system_seconds() < end);                                                       \
    }
#define await(condition) hold_until(0, condition)

static const Snapshot *shown(void) {
    return &ui->session->engine->composer.view.world.now;
}

static bool is_in_play(void) {
    return ui->session->mode == MODE_COOP && ui->screen.kind == SCREEN_PLAY &&
           player_is_in_play(&shown()->players[shown()->party.own]);
}

static void type_into(Choice field, const char *text) {
    pick(field);
    for (int i = 0; i < 30; i++) {
        push(BUTTON_ERASE);
    }
    while (*text) {
        ui_advance(
            ui,
            &(Input){.presses = {BUTTON_LETTER}, .letters = {text_next(&text)}, .press_count = 1},
            0);
    }
    push(BUTTON_CONFIRM);
}

static void open_menu(void) {
    home = fresh_home();
    options.bind = (Address){.host = "127.0.0.1"};
    launch_ui(NULL);
}

static void serve_plan(const char *plan, uint32_t level) {
    Error error;
    server =
        server_open(&(ServerOptions){.bind = options.bind, .first = options.session.maze}, &error);
    assert_non_null(server);
    server->core.terms.has_plan = true;
    server->core.terms.plan = *planned(plan, level);
    server->core.terms.first.level = level;
}

static void join_server(void) {
    char address[ADDRESS_TEXT_SIZE];
    address_format(&server->address, address);
    pick(CHOICE_JOIN);
    type_into(CHOICE_ADDRESS, address);
    pick(CHOICE_CONNECT);
}

static void close_server(void) {
    server_close(server);
    server = NULL;
}

TEST(a_host_who_pauses_stops_no_one_and_keeps_records_apart) {
    Error error;
    open_menu();
    assert_null(ui->session->coop.server);
    pick(CHOICE_HOST);
    type_into(CHOICE_NAME, "Zo\u00eb");
    type_into(CHOICE_HOSTS_SEED, "5");
    type_into(CHOICE_PASSWORD, "hush");
    assert_string_equal(ui->screen.labels[4], "PASSWORD: ****");
    pick(CHOICE_CONNECT);
    await(is_in_play());
    assert_string_equal(shown()->party.names[0], "Zo\u00eb");
    assert_string_equal(ui->screen.seed, "");

    friend = client_join(&(JoinRequest){server_own_address(ui->session->coop.server), .name = "Bo",
                                        .password = "hush"},
                         &error);
    /* As when the host's window has stalled until its own server gave up on it. */
    Client *stalled = ui->session->coop.client;
    const Tick stalled_at = shown()->tick;
    connector_close(&stalled->connector);
    await(shown()->players[0].presence_began > stalled_at && is_in_play());
    push(BUTTON_ESCAPE);
    const Spot stood = shown()->players[0].motion.to;
    hold_until(1U << BUTTON_UP, shown()->party.door_opened != NEVER);
    assert_int_equal(ui->screen.kind, SCREEN_PAUSE);
    assert_false(ui_is_still(ui));
    assert_true(spot_equal(shown()->players[0].motion.to, stood));

    await(shown()->level.number == 2);
    client_close(friend);
    friend = NULL;
    pick(CHOICE_MENU);
    assert_null(ui->session->coop.server);
    assert_false(file_exists(path_in(home, "records.json")) ||
                 file_exists(path_in(home, "suspended")));
    assert_null(strstr(read_file(path_in(home, "coop-records.json"), NULL), "seed"));

    launch_ui(NULL);
    pick(CHOICE_RECORDS);
    assert_int_equal(ui->screen.records->run_count, 0);
    assert_true(place_set_has(ui->session->tracker.places, PLACE_ROOMS));
    pick(CHOICE_OTHER_RECORDS);
    assert_int_equal(records_deepest(ui->screen.records), 2);
    pick(CHOICE_WATCH);
    assert_true(ui->session->replay && shown()->party.is_coop);
    push_key(BUTTON_OTHER, KEY_T);
    assert_true(ui_is_replaying(ui) && ui_says("a co-op recording cannot be taken over"));
    push(BUTTON_ESCAPE);
    push(BUTTON_ESCAPE);
    pick(CHOICE_JOIN);
    assert_string_equal(ui->screen.labels[2], "NAME: Zo\u00eb");
}

TEST(the_form_says_what_is_wrong_and_stays) {
    open_menu();
    serve_plan("D@..", 1);
    strcpy(server->listener.admission.password, "hush");
    pick(CHOICE_JOIN);
    pick(CHOICE_CONNECT);
    assert_non_null(strstr(ui_shown_warning(), "address"));
    push(BUTTON_ESCAPE);
    join_server();
    await(ui_shown_warning());
    assert_non_null(strstr(ui_shown_warning(), "password is wrong"));
    assert_int_equal(ui->screen.sheet, SHEET_JOIN);

    char port[8];
    snprintf(port, sizeof port, "%d", server->address.port);
    push(BUTTON_ESCAPE);
    pick(CHOICE_HOST);
    type_into(CHOICE_PORT, port);
    pick(CHOICE_CONNECT);
    assert_non_null(strstr(ui_shown_warning(), "port is in use"));
    close_server();
}

TEST(trying_again_begins_a_new_run_and_a_lost_host_leads_back_to_the_form) {
    open_menu();
    serve_plan("D@......S", 40);
    join_server();
    await(ui->screen.kind == SCREEN_DEATH);
    await(shown()->tick - shown()->phase_began > 2 * SCARE_TICKS);
    assert_null(ui_shown_warning());
    server->core.terms.plan = *planned("D@..", 40);
    pick(CHOICE_RETRY);
    await(is_in_play());
    CoopIdentity identity;
    assert_true(coop_file_load(&identity, &(Error){""}));
    assert_string_equal(shown()->party.names[0], identity.name);
    close_server();
    await(ui->screen.kind == SCREEN_MENU);
    assert_int_equal(ui->screen.sheet, SHEET_JOIN);
    assert_non_null(strstr(ui_shown_warning(), "the host has closed the game"));
    Listing recordings = folder_list(path_in(home, "recordings"), "_coop.*\\.rec$");
    assert_int_equal(recordings.count, 2);
    listing_free(&recordings);
}

static void host_from_the_menu(void) {
    pick(CHOICE_HOST);
    pick(CHOICE_CONNECT);
    await(is_in_play());
}

/* The result is NULL if they are turned away, for the reason in the error. */
static Client *join_by_invite(const char *name, uint8_t account, Error *error) {
    JoinRequest request = {.token = {{account}}, .bind = options.bind};
    push_key(BUTTON_OTHER, KEY_C);
    assert_true(invite_parse(&request.server, request.password, ui->clipboard, error));
    snprintf(request.name, NAME_SIZE, "%s", name);
    return client_join(&request, error);
}

TEST(a_host_copies_a_strong_invite_that_a_stream_does_not_show) {
    open_menu();
    host_from_the_menu();
    push(BUTTON_ESCAPE);
    push_key(BUTTON_OTHER, KEY_C);
    char invite[CLIPBOARD_SIZE];
    memcpy(invite, ui->clipboard, sizeof invite);
    assert_true(ui->screen.kind == SCREEN_PAUSE && ui_says(invite) && ui_says("THIS NETWORK ONLY"));
    assert_int_equal(strcspn(invite, "@"), INVITE_PASSWORD_LENGTH);
    ui->settings.show_seed = false;
    invite[8] = '\0';
    assert_true(!ui_says(invite) && !ui_says("127.0.0.1") && ui_says("Invite: hidden"));
    pick(CHOICE_GIVE_UP_HOSTING);
    assert_false(ui_says("HOST: LEVEL"));
    pick(CHOICE_HOST);
    assert_true(ui_says("START HOSTING"));
    pick(CHOICE_NEW_INVITE);
    pick(CHOICE_CONNECT);
    await(is_in_play());
    push_key(BUTTON_OTHER, KEY_C);
    assert_true(strcspn(ui->clipboard, "@") == INVITE_PASSWORD_LENGTH &&
                !strstr(ui->clipboard, invite));
}

TEST(a_hosted_run_goes_on_another_evening_with_its_seats_and_its_lock) {
    Error error;
    open_menu();
    host_from_the_menu();
    friend = join_by_invite("玩家", 1, &error);
    push(BUTTON_ESCAPE);
    await(ui->screen.party[1].delay_ms >= 0 && *ui->screen.party[1].name);
    assert_true(ui_says("玩家") && ui_says(" ms"));
    pick(CHOICE_PLAYERS);
    pick(CHOICE_LOCK);
    await(ui->screen.is_locked);
    assert_true(ui_says("UNLOCK THE GAME") && ui_says("REMOVE 玩家"));
    const Snapshot before = *shown();
    client_close(friend);
    friend = NULL;

    launch_ui(NULL);
    assert_true(ui_says("HOST: LEVEL 1"));
    pick(CHOICE_HOST);
    assert_true(ui_says("CONTINUE HOSTING") && ui_says("LEVEL 1, PARTY OF 2"));
    pick(CHOICE_CONNECT);
    await(is_in_play());
    assert_true(shown()->tick > before.tick &&
                shown()->level.decor_seed == before.level.decor_seed);
    assert_null(join_by_invite("玩家", 2, &error));
    assert_non_null(strstr(error.text, "locked"));
    Client *returned = join_by_invite("玩家", 1, &error);
    assert_int_equal(returned->core.incoming.snapshot.party.own, 1);
    push(BUTTON_ESCAPE);
    await(ui->choices[1] == CHOICE_PLAYERS);
    pick(CHOICE_PLAYERS);
    pick(CHOICE_REMOVE);
    await(!client_receive(returned, &error));
    assert_non_null(strstr(error.text, "the host has removed you"));
    client_close(returned);
    launch_ui(NULL);
    pick(CHOICE_HOST);
    assert_true(ui_says("PARTY OF 1"));
}

TEST(the_host_form_remembers_how_friends_reach_it) {
    open_menu();
    write_text(path_in(home, "hosting.json"), read_file(SAMPLES "/hosting-1.json", NULL));
    launch_ui(NULL);
    pick(CHOICE_HOST);
    assert_true(ui_says("PORT: 0") && ui_says("ROUTER: YES") && ui_says("ADDRESS: example.org"));
    pick(CHOICE_ROUTER);
    type_into(CHOICE_PUBLIC_ADDRESS, "[2001:db8::1]:7");
    pick(CHOICE_CONNECT);
    await(is_in_play());

    options.port = DEFAULT_PORT;
    launch_ui(NULL);
    pick(CHOICE_HOST);
    assert_true(ui_says("PORT: 25000") && ui_says("ROUTER: NO") && ui_says("[2001:db8::1]:7"));
    type_into(CHOICE_PORT, "0");
    pick(CHOICE_CONNECT);
    await(is_in_play());
    launch_ui(NULL);
    pick(CHOICE_HOST);
    assert_true(ui_says("PORT: 19960"));
}

TEST(join_lists_the_games_nearby_and_takes_a_pasted_invite) {
    char invite[INVITE_SIZE];
    open_menu();
    serve_plan("D@..", 1);
    options.lan = lan_search_target(&options.bind, server->address.port);
    launch_ui(NULL);
    pick(CHOICE_JOIN);
    await(ui->choices[4] == CHOICE_LAN_GAME);
    assert_true(ui_says("127.0.0.1: 0 OF 4"));
    pick(CHOICE_LAN_GAME);
    await(is_in_play());
    push_key(BUTTON_PING, KEY_F);
    await(ui->session->engine->composer.view.pings.made[0] != NEVER);

    launch_ui(NULL);
    strcpy(server->listener.admission.password, "hush");
    invite_format(&server->address, "hush", invite);
    pick(CHOICE_JOIN);
    ui_advance(ui, &(Input){.presses = {BUTTON_PASTE}, .press_count = 1, .pasted = invite}, 0);
    assert_true(ui_says("ADDRESS: ****@127.0.0.1") && !ui_says("hush"));
    push(BUTTON_CONFIRM);
    await(is_in_play());
    assert_null(strstr(read_file(path_in(home, "coop.json"), NULL), "hush"));
    close_server();
}

TEST(the_first_formats_of_the_records_and_the_profile_still_open) {
    home = fresh_home();
    write_text(path_in(home, "coop.json"), read_file(SAMPLES "/coop-1.json", NULL));
    write_text(path_in(home, "coop-records.json"), read_file(SAMPLES "/coop-records-1.json", NULL));
    launch_ui(NULL);
    pick(CHOICE_JOIN);
    assert_null(ui_shown_warning());
    assert_string_equal(ui->screen.labels[1], "ADDRESS: 127.0.0.1:19960");
    assert_int_equal(records_deepest(&ui->session->tracker.coop_records), 7);

    write_text(path_in(home, "coop.json"), "{\"format\": 2}");
    launch_ui(NULL);
    pick(CHOICE_JOIN);
    assert_non_null(strstr(ui_shown_warning(), "newer version"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_who_pauses_stops_no_one_and_keeps_records_apart),
        cmocka_unit_test(the_form_says_what_is_wrong_and_stays),
        cmocka_unit_test(trying_again_begins_a_new_run_and_a_lost_host_leads_back_to_the_form),
        cmocka_unit_test(a_host_copies_a_strong_invite_that_a_stream_does_not_show),
        cmocka_unit_test(a_hosted_run_goes_on_another_evening_with_its_seats_and_its_lock),
        cmocka_unit_test(the_host_form_remembers_how_friends_reach_it),
        cmocka_unit_test(join_lists_the_games_nearby_and_takes_a_pasted_invite),
        cmocka_unit_test(the_first_formats_of_the_records_and_the_profile_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
