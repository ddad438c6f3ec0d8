/* The stream, who is let in, and what becomes of a client that cheats or misbehaves. */
#include <stdio.h>
#include <string.h>

#include "net/address.h"
#include "support/fake_network.h"

enum { SECOND = TICKS_PER_SECOND };

static const LinkQuality CALM = {0};
static const char HALL[] = "D@..............................#";

static size_t nth_message(uint32_t nth, uint8_t bytes[MESSAGE_MAX_BYTES]) {
    const size_t size = hash_mix(nth) % (nth % 50 == 0 ? 3000 : 12);
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)hash_pair(nth, (int)i, 0);
    }
    return size;
}

TEST(a_stream_keeps_order_through_loss_repeats_reordering_and_wrapping_round) {
    static Stream ends[2];
    static uint8_t held[2][PACKET_MAX_BYTES];
    for (int loss = 0; loss <= 60; loss += 20) {
        uint8_t packet[PACKET_MAX_BYTES], bytes[MESSAGE_MAX_BYTES];
        size_t held_size[2] = {0};
        uint32_t written = 0, read = 0;
        Random dice = {(uint64_t)loss};
        memset(ends, 0, sizeof ends);
        for (int round = 0; read < 6000; round++) {
            const int from = round % 2;
            assert_true(round < 40000);
            written += stream_write(&ends[0], bytes, nth_message(written, bytes));
            const size_t size = stream_pack(&ends[from], packet);
            assert_true(random_percent(&dice, loss) || stream_unpack(&ends[!from], packet, size));
            if (random_percent(&dice, 20)) {
                assert_true(!held_size[from] ||
                            stream_unpack(&ends[!from], held[from], held_size[from]));
                memcpy(held[from], packet, held_size[from] = size);
            }
            for (Codec message; stream_peek(&ends[1], &message); stream_discard(&ends[1])) {
                assert_int_equal(message.size, nth_message(read++, bytes));
                assert_memory_equal(message.in, bytes, message.size);
            }
        }
    }
}

TEST(two_packets_lost_running_cost_no_round_trip) {
    static Stream sender, receiver;
    uint8_t packet[PACKET_MAX_BYTES];
    for (int i = 0; i < 30; i++) {
        stream_write(&sender, (const uint8_t *)"tick", 4);
        const size_t size = stream_pack(&sender, packet);
        assert_true(size <= 5 + STREAM_COPIES * 5);
        if (i % 3 == 2) {
            stream_unpack(&receiver, packet, size);
            assert_int_equal(stream_message_count(&receiver), i + 1);
        }
    }
}

static DisconnectReason fate_of(int member) {
    pass_until(party.core.peers[member].state == PEER_KICKED, 100 * SECOND);
    return party.core.peers[member].reason;
}

TEST(a_fifth_player_is_refused) {
    serve_plan_text(HALL, 1, CALM);
    for (int i = 0; i < 5; i++) {
        connect_member(i, "Sixteen letters!", 0);
        pass_server_ticks(SECOND);
    }
    assert_int_equal(fate_of(4), DISCONNECT_FULL);
    assert_string_equal(seen_by(0)->party.names[3], "Sixteen letter 4");
}

TEST(a_seed_that_is_not_named_is_64_random_bits) {
    uint64_t ones = 0, zeros = 0;
    for (int run = 0; run < 40; run++) {
        serve_seed(1, 1, CALM);
        party.core.terms.has_seed = false;
        connect_member(0, "Ann", 0);
        pass_until(party.core.has_run, SECOND);
        ones |= party.core.sim.maze.id.seed;
        zeros |= ~party.core.sim.maze.id.seed;
    }
    assert_true(ones == UINT64_MAX && zeros == UINT64_MAX);
}

static void forge(int member, Command command) {
    uint8_t bytes[16];
    Codec message = codec_writer(bytes, sizeof bytes);
    request_codec(&message, &(Request){.kind = REQUEST_COMMAND, .command = command});
    stream_write(&party.members[member].core.stream, bytes, message.at);
}

TEST(no_request_walks_faster_than_the_rules_or_through_a_wall) {
    serve_plan_text(HALL, 1, CALM);
    join_member(0, "Cheat");
    const Tick began = server_state()->tick;
    for (int i = 0; i < 45; i++) {
        forge(0, (Command){i % 2 ? ACTION_FORWARD : ACTION_NONE, action_bit(ACTION_FORWARD), true});
    }
    for (int beat = 0; beat < 10 * SECOND; beat++) {
        if (beat > 4 * SECOND && beat % 8 == 0) {
            forge(0, (Command){.tap = ACTION_FORWARD});
        }
        pass_server_ticks(1);
        assert_true(player_of(0)->motion.to.x <=
                    2 + (int)(server_state()->tick - began) / STEP_TICKS);
    }
    assert_int_equal(party.core.peers[0].state, PEER_SEATED);
    assert_spot(player_of(0)->motion.to, 31, 0);
}

TEST(a_client_that_misbehaves_is_dropped_and_the_others_play_on) {
    static const DisconnectReason fates[] = {DISCONNECT_MALFORMED, DISCONNECT_MALFORMED,
                                             DISCONNECT_MALFORMED, DISCONNECT_FLOODING,
                                             DISCONNECT_SILENCE,   DISCONNECT_TOO_SLOW};
    serve_plan_text(HALL, 1, CALM);
    join_member(0, "Ann");
    for (int way = 0; way < COUNT_OF(fates); way++) {
        Member *rogue = way == 5 ? connect_member(1, "Rogue", 0) : join_member(1, "Rogue");
        switch (way) {
        case 0: server_core_receive(&party.core, 1, (const uint8_t *)"abc", 3); break;
        case 1: stream_write(&rogue->core.stream, (const uint8_t *)"\1\77\0\0", 4); break;
        case 2: stream_write(&rogue->core.stream, (const uint8_t *)"\1\1\0\0more", 8); break;
        case 3:
            for (int i = 0; i < 100; i++) {
                forge(1, (Command){.tap = ACTION_LEFT});
            }
            break;
        case 4: rogue->speaks = false; break;
        default: rogue->loads = false; break;
        }
        assert_int_equal(fate_of(1), fates[way]);
        member_walks(0, "f");
        assert_int_equal(player_of(0)->motion.to.x, 2 + way);
        assert_int_equal(seen_by(0)->players[1].presence, PRESENCE_ABSENT);
    }
}

TEST(a_name_is_short_and_visible_in_any_script) {
    static const char *const good[] = {"A",
                                       "Zo\u00eb",
                                       "%s%n",
                                       "<b>'; $(x)",
                                       "éééééééééééééééé",
                                       "Генка",
                                       "Łukasz",
                                       "玩家",
                                       "O’Neil",
                                       "שלום",
                                       "ผู้เล่น",
                                       "𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷𠮷",
                                       "a\u00adb"};
    static const char *const bad[] = {"",
                                      "Seventeen letters",
                                      "a\nb",
                                      "\33[2J",
                                      "\xc2\x9bm",
                                      "\xc1\x81",
                                      "\xff",
                                      "a\xc3",
                                      " Ann",
                                      "Ann ",
                                      "a\u202e\u202cb",
                                      "a\u200fb",
                                      "a\u2066\u2069b",
                                      "a\u200bb",
                                      "a\u2028b",
                                      "\u3164",
                                      "\u3000a",
                                      "\u0301a"};
    Error error;
    serve_plan_text(HALL, 1, CALM);
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(name_check(good[i], &error));
        join_member(0, good[i]);
        assert_string_equal(seen_by(0)->party.names[seen_by(0)->party.own], good[i]);
        disconnect_member(0);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(name_check(bad[i], &error));
        connect_member(0, bad[i], 0);
        assert_int_equal(fate_of(0), DISCONNECT_MALFORMED);
    }
}

TEST(an_address_is_a_host_and_perhaps_a_port) {
    static const char *const bad[] = {"",       ":80",     "host:", "host:0", "host:65536",
                                      "host:x", "a b",     "[::1",  "::1]",   "[::1]x",
                                      "[::1]:", "[::1]:0", "1:2:3", "[]"};
    Address address = {.port = DEFAULT_PORT};
    Error error;
    assert_true(address_parse(&address, " localhost ", &error));
    assert_string_equal(address.host, "localhost");
    assert_int_equal(address.port, DEFAULT_PORT);
    assert_true(address_parse(&address, "127.0.0.1:65535", &error));
    assert_string_equal(address.host, "127.0.0.1");
    assert_int_equal(address.port, 65535);
    assert_true(address_parse(&address, "::1", &error) && address.port == 65535);
    assert_true(address_parse(&address, "[::1]:19960", &error) && address.port == 19960);
    assert_string_equal(address.host, "::1");
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(address_parse(&address, bad[i], &error));
    }
}

TEST(an_invite_is_a_password_and_an_address) {
    static const char *const PASSWORDS[] = {"", "k7m2", "a@b c", "\u73a9:[]"};
    static const Address ADDRESSES[] = {
        {"192.0.2.1", 1}, {"2001:db8::1", 19960}, {"friend.test", 65535}};
    char text[INVITE_SIZE], pasted[INVITE_SIZE + 8];
    Error error;
    for (int i = 0; i < COUNT_OF(PASSWORDS) * COUNT_OF(ADDRESSES); i++) {
        const Address *given = &ADDRESSES[i % COUNT_OF(ADDRESSES)];
        char password[PASSWORD_SIZE] = "";
        Address address = {0};
        invite_format(given, PASSWORDS[i / COUNT_OF(ADDRESSES)], text);
        snprintf(pasted, sizeof pasted, "\u00a0 %s\r\n", text);
        assert_true(invite_parse(&address, password, pasted, &error));
        assert_string_equal(password, PASSWORDS[i / COUNT_OF(ADDRESSES)]);
        assert_true(strcmp(address.host, given->host) == 0 && address.port == given->port);
    }
    assert_false(
        invite_parse(&(Address){.port = 1}, (char[PASSWORD_SIZE]){0}, "secret@bad:port", &error));
    assert_null(strstr(error.text, "secret"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stream_keeps_order_through_loss_repeats_reordering_and_wrapping_round),
        cmocka_unit_test(two_packets_lost_running_cost_no_round_trip),
        cmocka_unit_test(a_fifth_player_is_refused),
        cmocka_unit_test(a_seed_that_is_not_named_is_64_random_bits),
        cmocka_unit_test(no_request_walks_faster_than_the_rules_or_through_a_wall),
        cmocka_unit_test(a_client_that_misbehaves_is_dropped_and_the_others_play_on),
        cmocka_unit_test(a_name_is_short_and_visible_in_any_script),
        cmocka_unit_test(an_address_is_a_host_and_perhaps_a_port),
        cmocka_unit_test(an_invite_is_a_password_and_an_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
