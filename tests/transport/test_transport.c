/* A Listener and a Connector, with the test as the network between them. */
#include <sodium.h>
#include <string.h>

#include "support/testing.h"
#include "transport/connector.h"
#include "transport/listener.h"

typedef struct {
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
    Endpoint to;
} Sent;

typedef struct {
    int count;
    Sent all[64];
} Outbox;

static Listener listener;
static Connector connector;
static Outbox to_server, to_client;
static Endpoint server, client;
static double now;
static int news[LISTENER_WRONG_PASSWORD + 1];
static ListenerEvent event;
/* Sees each datagram before it is delivered. */
static void (*meddle)(const Sent *sent, bool is_to_server);

static void post(void *subject, const Endpoint *to, const uint8_t *bytes, size_t size) {
    Outbox *box = subject;
    box->count %= COUNT_OF(box->all);
    box->all[box->count].to = *to;
    box->all[box->count].size = size;
    memcpy(box->all[box->count++].bytes, bytes, size);
}

static Endpoint machine(int number) {
    return endpoint_from_ipv4((uint8_t[]){198, 51, (uint8_t)(number >> 8), (uint8_t)number}, 1000);
}

static void give_server(const Endpoint *from, const Sent *sent) {
    listener_receive(&listener, now, from, sent->bytes, sent->size, &event);
    news[event.news]++;
}

static bool give_client(const Sent *sent) {
    return connector_receive(&connector, now, &server, sent->bytes, sent->size, &event.frame);
}

static void carry(Outbox *box) {
    static Outbox taken;
    taken = *box;
    box->count = 0;
    for (const Sent *sent = taken.all; sent < taken.all + taken.count; sent++) {
        if (meddle) {
            meddle(sent, box == &to_server);
        }
        if (box == &to_server) {
            give_server(&client, sent);
        } else if (endpoint_equal(&sent->to, &client)) {
            give_client(sent);
        }
    }
}

static void pass(double seconds) {
    carry(&to_server);
    now += seconds;
    carry(&to_client);
    connector_pass_time(&connector, now);
    listener_pass_time(&listener, now);
}

static void serve(const char *password) {
    now = 1000;
    server = machine(0);
    meddle = NULL;
    memset(news, 0, sizeof news);
    listener_start(&listener, (Sender){post, &to_client}, password);
}

static void knock(Endpoint from, const char *password) {
    to_server.count = to_client.count = 0;
    client = from;
    connector_start(&connector, (Sender){post, &to_server}, now, &server, 1, password);
}

/* DISCONNECT_COUNT if it gets in. */
static DisconnectReason join(Endpoint from, const char *password) {
    knock(from, password);
    for (int i = 0; connector.state < CONNECTOR_OPEN; i++) {
        assert_true(i < 200);
        pass(0.05);
    }
    return connector.state == CONNECTOR_OPEN ? DISCONNECT_COUNT : connector.reason;
}

static Sent sealed(const char *text) {
    to_server.count = 0;
    connector_send(&connector, (const uint8_t *)text, strlen(text));
    return to_server.all[--to_server.count];
}

static Sent written(Datagram datagram) {
    static Outbox box;
    box.count = 0;
    datagram_send(&(Sender){post, &box}, &server, &datagram);
    return box.all[0];
}

static int acceptances;

static void count_acceptances(const Sent *sent, bool is_to_server) {
    Datagram datagram;
    acceptances += !is_to_server && datagram_read(&datagram, sent->bytes, sent->size) &&
                   datagram.kind == DATAGRAM_ACCEPT;
}

TEST(only_the_right_password_gets_in_or_sees_the_servers_tag) {
    char longest[PASSWORD_SIZE] = "";
    memset(longest, 'x', sizeof longest - 1);
    const char *const passwords[] = {"", "swordfish", "swordfisH", longest, longest + 1};
    for (int i = 0; i < COUNT_OF(passwords) * COUNT_OF(passwords); i++) {
        const bool is_right = i / COUNT_OF(passwords) == i % COUNT_OF(passwords);
        serve(passwords[i / COUNT_OF(passwords)]);
        acceptances = 0;
        meddle = count_acceptances;
        assert_int_equal(join(machine(1), passwords[i % COUNT_OF(passwords)]),
                         is_right ? DISCONNECT_COUNT : DISCONNECT_WRONG_PASSWORD);
        assert_true(acceptances == is_right && news[LISTENER_CONNECTED] == is_right &&
                    news[LISTENER_WRONG_PASSWORD] == !is_right);
    }
}

TEST(wrong_passwords_are_limited_for_each_network_and_the_limit_hides_a_right_one) {
    Endpoint guesser = {{0x20, 0x01, 0x0d, 0xb8}, .port = 1};
    serve("swordfish");
    for (int i = 0; i < 5; i++, guesser.ip[7]++) {
        assert_int_equal(join(guesser, "guess"), DISCONNECT_WRONG_PASSWORD);
    }
    assert_int_equal(join(guesser, "swordfish"), DISCONNECT_TOO_MANY_GUESSES);
    /* One network in 256 shares the guesser's meter. */
    assert_true(join(machine(1), "swordfish") == DISCONNECT_COUNT ||
                join(machine(2), "swordfish") == DISCONNECT_COUNT ||
                join(machine(3), "swordfish") == DISCONNECT_COUNT);
    for (const double end = now + 600; now < end;) {
        join(guesser, "guess");
    }
    assert_in_range(news[LISTENER_WRONG_PASSWORD], 50, 56);
    now += 60;
    assert_int_equal(join(guesser, "swordfish"), DISCONNECT_COUNT);
}

TEST(handshakes_that_are_begun_together_buy_no_more_guesses) {
    static Sent confirmations[12];
    serve("swordfish");
    for (int i = 0; i < COUNT_OF(confirmations); i++) {
        knock(machine(1), i + 1 < COUNT_OF(confirmations) ? "guess" : "swordfish");
        pass(0);
        pass(0);
        confirmations[i] = to_server.all[0];
    }
    for (int i = 0; i < COUNT_OF(confirmations); i++) {
        give_server(&client, &confirmations[i]);
    }
    assert_true(news[LISTENER_WRONG_PASSWORD] == 5 && news[LISTENER_CONNECTED] == 0);
}

static int applicants(void) {
    int count = 0;
    for (int i = 0; i < MAX_APPLICANTS; i++) {
        count += listener.admission.applicants[i].state != APPLICANT_NONE;
    }
    return count;
}

TEST(strangers_hold_no_connection_and_do_not_keep_a_friend_out) {
    serve("swordfish");
    knock(machine(1), "guess");
    pass(0);
    const Sent with_cookie = to_server.all[0];
    for (int i = 2; i < 5000; i++) {
        const Endpoint forged = machine(i);
        give_server(&forged, &with_cookie);
    }
    assert_int_equal(applicants(), 0);
    knock(machine(9000), "swordfish");
    pass(0);
    pass(0);
    const Connector friend = connector;
    const Sent confirmation = to_server.all[0];
    for (int i = 0; i < 600; i++) {
        knock(machine(1 + i % 3), "guess");
        pass(0);
        pass(0.001);
    }
    assert_in_range(applicants(), 1, 49);
    connector = friend;
    client = machine(9000);
    to_server = (Outbox){1, {confirmation}};
    pass(0);
    assert_true(connector.state == CONNECTOR_OPEN && news[LISTENER_CONNECTED] == 1);
    pass(21);
    assert_int_equal(applicants(), 0);
}

TEST(no_answer_to_a_stranger_is_longer_than_the_question) {
    const Endpoint neighbour = endpoint_from_ipv4((uint8_t[]){192, 168, 1, 2}, 1);
    int answers = 0;
    serve("");
    for (int i = 0; i < NAME_LENGTH; i++) {
        memcpy(listener.listing.name + 4 * i, "\U00020bb7", 4);
    }
    for (int i = 0; i < 2 * DATAGRAM_KIND_COUNT; i++) {
        const Sent question =
            written((Datagram){.kind = i / 2, .version = PROTOCOL_VERSION + i % 2});
        to_client.count = 0;
        give_server(&neighbour, &question);
        answers += to_client.count;
        assert_true(to_client.count == 0 ||
                    (to_client.count == 1 && to_client.all[0].size <= question.size));
    }
    assert_int_equal(answers, 3);
}

TEST(a_game_is_listed_only_to_its_own_network_and_with_a_password_it_has_no_name) {
    const Endpoint neighbour = endpoint_from_ipv4((uint8_t[]){10, 0, 0, 2}, 1),
                   stranger = machine(1);
    const Sent query = written((Datagram){.kind = DATAGRAM_QUERY, .version = PROTOCOL_VERSION});
    for (int has_password = 0; has_password <= 1; has_password++) {
        Datagram answer = {0};
        serve(has_password ? "swordfish" : "");
        listener.listing = (GameListing){2, .level = 7, .name = "Ann"};
        to_client.count = 0;
        give_server(&stranger, &query);
        give_server(&neighbour, &query);
        assert_true(to_client.count == 1 &&
                    datagram_read(&answer, to_client.all[0].bytes, to_client.all[0].size));
        assert_true(answer.listing.players == 2 && answer.listing.needs_password == has_password);
        assert_string_equal(answer.listing.name, has_password ? "" : "Ann");
    }
}

TEST(a_frame_is_taken_once_and_only_as_it_was_sent) {
    serve("swordfish");
    join(machine(1), "swordfish");
    const Sent late = sealed("late"), too_late = sealed("too late"), sent = sealed("Ann");
    for (size_t bit = 0; bit < 8 * sent.size; bit++) {
        Sent flipped = sent, cut = sent;
        flipped.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        cut.size = bit / 8;
        give_server(&client, &flipped);
        give_server(&client, &cut);
    }
    assert_false(give_client(&sent));
    assert_int_equal(news[LISTENER_PACKET], 0);
    for (int i = 0; i < 2; i++) {
        give_server(&client, &sent);
        give_server(&client, &late);
    }
    assert_int_equal(news[LISTENER_PACKET], 2);
    for (int i = 0; i < 64; i++) {
        const Sent next = sealed("more");
        give_server(&client, &next);
    }
    assert_memory_equal(event.frame.bytes, "more", 4);
    give_server(&client, &too_late);
    assert_true(news[LISTENER_PACKET] == 66 && news[LISTENER_ENDED] == 0);
}

static Outbox overheard;

static void overhear(const Sent *sent, bool is_to_server) {
    if (is_to_server) {
        overheard.all[overheard.count++] = *sent;
    }
}

TEST(a_handshake_that_is_played_again_makes_no_connection) {
    serve("swordfish");
    overheard.count = 0;
    meddle = overhear;
    join(machine(1), "swordfish");
    connector_send(&connector, (const uint8_t *)"step", 4);
    pass(0);
    for (int second = 0; second < 30; second++, listener_pass_time(&listener, ++now)) {
        for (int i = 0; i < overheard.count; i++) {
            give_server(&client, &overheard.all[i]);
        }
    }
    assert_true(news[LISTENER_CONNECTED] == 1 && news[LISTENER_PACKET] == 1 &&
                news[LISTENER_WRONG_PASSWORD] == 0);
}

static void forge_refusals_and_tags(const Sent *sent, bool is_to_server) {
    Datagram forged;
    if (datagram_read(&forged, sent->bytes, sent->size)) {
        const bool has_tag = forged.kind == DATAGRAM_CONFIRM || forged.kind == DATAGRAM_ACCEPT;
        forged.kind = has_tag ? forged.kind : DATAGRAM_REFUSAL;
        forged.tag[0] ^= 1;
        const Sent forgery = written(forged);
        if (is_to_server && has_tag) {
            give_server(&client, &forgery);
        } else {
            give_client(&forgery);
        }
    }
}

TEST(forged_refusals_and_tags_do_not_stop_a_join) {
    serve("swordfish");
    meddle = forge_refusals_and_tags;
    assert_int_equal(join(machine(1), "swordfish"), DISCONNECT_COUNT);
    assert_int_equal(news[LISTENER_WRONG_PASSWORD], 1);
}

TEST(a_server_that_sends_the_clients_own_tag_back_is_not_believed) {
    Datagram hello, answer;
    serve("swordfish");
    knock(machine(1), "swordfish");
    pass(0);
    datagram_read(&hello, to_server.all[0].bytes, to_server.all[0].size);
    hello.kind = DATAGRAM_REPLY;
    const Sent reply = written(hello);
    give_client(&reply);
    assert_true(datagram_read(&answer, to_server.all[1].bytes, to_server.all[1].size) &&
                answer.kind == DATAGRAM_CONFIRM);
    answer.kind = DATAGRAM_ACCEPT;
    const Sent acceptance = written(answer);
    give_client(&acceptance);
    assert_int_equal(connector.state, CONNECTOR_ACCEPT);
}

static void chat(double seconds) {
    for (const double end = now + seconds; now < end;) {
        connector_send(&connector, (const uint8_t *)"step", 4);
        pass(0.2);
    }
}

static bool is_sent_to(Endpoint address) {
    return endpoint_equal(&listener.connections[0].channel.remote, &address);
}

/* Gets ahead of each datagram to the server, and passes on what is sent back. */
static void race(const Sent *sent, bool is_to_server) {
    const Endpoint thief = machine(3);
    if (is_to_server) {
        give_server(&thief, sent);
    } else if (endpoint_equal(&sent->to, &thief)) {
        give_client(sent);
    }
}

TEST(a_connection_follows_its_client_to_a_new_address_and_not_copies_or_a_forged_source) {
    const Endpoint bystander = machine(4);
    serve("");
    join(machine(1), "");
    meddle = race;
    chat(5);
    assert_true(is_sent_to(machine(1)));
    meddle = NULL;
    for (int i = 0; i < 25; i++, now += 0.2) {
        to_server.count = 0;
        channel_send(&connector.handshake.channel, &connector.sender, FRAME_ECHO,
                     (uint8_t[CHALLENGE_BYTES]){0}, CHALLENGE_BYTES);
        give_server(&bystander, &to_server.all[--to_server.count]);
    }
    assert_true(is_sent_to(machine(1)));
    chat(1);
    client = machine(2);
    chat(2);
    assert_true(is_sent_to(machine(2)));
}

TEST(guesses_from_many_networks_lock_out_neither_the_host_nor_a_friend_who_has_been_in) {
    const Endpoint host = endpoint_from_ipv4((uint8_t[]){127, 0, 0, 1}, 1);
    serve("swordfish");
    join(machine(9000), "swordfish");
    for (int i = 0; i < SHARED_METERS; i++) {
        listener.admission.shared[i].wrong_passwords.clear_at = now + 600;
    }
    assert_int_equal(join(machine(1), "swordfish"), DISCONNECT_TOO_MANY_GUESSES);
    assert_int_equal(join(host, "swordfish"), DISCONNECT_COUNT);
    assert_int_equal(join(machine(9000), "swordfish"), DISCONNECT_COUNT);
}

TEST(a_crowd_of_hellos_gets_few_handshakes_and_pushes_out_no_fresh_one) {
    serve("swordfish");
    knock(machine(1), "swordfish");
    pass(0);
    pass(0);
    const Sent confirmation = to_server.all[0];
    for (int i = 0; i < 400; i++) {
        knock(machine(i < 25 ? 1 : i), "guess");
        pass(0);
        pass(0);
    }
    assert_in_range(applicants(), 16, 64);
    client = machine(1);
    give_server(&client, &confirmation);
    assert_int_equal(news[LISTENER_CONNECTED], 1);
}

static void answer_first(const Sent *sent, bool is_to_server) {
    const Endpoint onlooker = machine(3);
    Datagram forged;
    if (is_to_server && datagram_read(&forged, sent->bytes, sent->size) &&
        forged.kind == DATAGRAM_HELLO) {
        forged.kind = connector.state == CONNECTOR_COOKIE ? DATAGRAM_COOKIE : DATAGRAM_REPLY;
        const Sent sound = written(forged);
        connector_receive(&connector, now, &onlooker, sound.bytes, sound.size, &event.frame);
        forged.kind = DATAGRAM_REPLY;
        memset(forged.point, 0, sizeof forged.point);
        const Sent invalid = written(forged);
        give_client(&invalid);
    }
}

TEST(answers_from_elsewhere_and_invalid_points_do_not_stop_a_join) {
    serve("swordfish");
    meddle = answer_first;
    assert_int_equal(join(machine(1), "swordfish"), DISCONNECT_COUNT);
    assert_int_equal(news[LISTENER_WRONG_PASSWORD], 0);
}

TEST(a_false_server_gets_two_guesses_from_a_join) {
    int guesses = 0;
    serve("a guess");
    knock(machine(1), "swordfish");
    for (int i = 0; i < 300; i++) {
        const bool was_confirming = connector.state == CONNECTOR_ACCEPT;
        to_server.count = was_confirming ? 0 : to_server.count;
        pass(0.1);
        guesses += !was_confirming && connector.state == CONNECTOR_ACCEPT;
    }
    assert_int_equal(guesses, 2);
}

TEST(a_password_is_the_same_however_its_accents_are_typed) {
    serve("caf\u00e9");
    assert_int_equal(join(machine(1), "cafe\u0301"), DISCONNECT_COUNT);
}

TEST(the_round_trip_is_timed_and_a_lost_reason_is_sent_again) {
    serve("");
    join(machine(1), "");
    for (int i = 0; i < 400; i++) {
        pass(0.04);
    }
    assert_near(listener.connections[0].round_trip, 0.04, 0.003);
    listener_disconnect(&listener, now, 0, DISCONNECT_REMOVED);
    to_client.count = 0;
    connector_send(&connector, (const uint8_t *)"step", 4);
    pass(0.04);
    assert_true(connector.state == CONNECTOR_CLOSED && connector.reason == DISCONNECT_REMOVED);
}

TEST(a_later_protocol_is_told_which_this_is) {
    const Sent hello = written((Datagram){.kind = DATAGRAM_HELLO, .version = PROTOCOL_VERSION + 1});
    Datagram answer;
    serve("");
    to_client.count = 0;
    give_server(&client, &hello);
    assert_true(datagram_read(&answer, to_client.all[0].bytes, to_client.all[0].size));
    assert_true(answer.reason == DISCONNECT_WRONG_VERSION && answer.version == PROTOCOL_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_right_password_gets_in_or_sees_the_servers_tag),
        cmocka_unit_test(
            wrong_passwords_are_limited_for_each_network_and_the_limit_hides_a_right_one),
        cmocka_unit_test(handshakes_that_are_begun_together_buy_no_more_guesses),
        cmocka_unit_test(strangers_hold_no_connection_and_do_not_keep_a_friend_out),
        cmocka_unit_test(no_answer_to_a_stranger_is_longer_than_the_question),
        cmocka_unit_test(
            a_game_is_listed_only_to_its_own_network_and_with_a_password_it_has_no_name),
        cmocka_unit_test(a_frame_is_taken_once_and_only_as_it_was_sent),
        cmocka_unit_test(a_handshake_that_is_played_again_makes_no_connection),
        cmocka_unit_test(forged_refusals_and_tags_do_not_stop_a_join),
        cmocka_unit_test(a_server_that_sends_the_clients_own_tag_back_is_not_believed),
        cmocka_unit_test(
            a_connection_follows_its_client_to_a_new_address_and_not_copies_or_a_forged_source),
        cmocka_unit_test(
            guesses_from_many_networks_lock_out_neither_the_host_nor_a_friend_who_has_been_in),
        cmocka_unit_test(a_crowd_of_hellos_gets_few_handshakes_and_pushes_out_no_fresh_one),
        cmocka_unit_test(answers_from_elsewhere_and_invalid_points_do_not_stop_a_join),
        cmocka_unit_test(a_false_server_gets_two_guesses_from_a_join),
        cmocka_unit_test(a_password_is_the_same_however_its_accents_are_typed),
        cmocka_unit_test(the_round_trip_is_timed_and_a_lost_reason_is_sent_again),
        cmocka_unit_test(a_later_protocol_is_told_which_this_is),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
