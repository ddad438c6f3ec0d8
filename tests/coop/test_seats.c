/* Whose a seat is, what the host may do, and pings. */
#include <string.h>

#include "coop/ping.h"
#include "support/fake_network.h"

enum { SECOND = TICKS_PER_SECOND, HOST = 0, SEATED = DISCONNECT_COUNT };

static const LinkQuality CALM = {0};
static const char HALL[] = "D@.C...........................#";

/* SEATED, or why not. */
static int try_joining(int member, const char *name, uint8_t account) {
    const Member *joiner = connect_member(member, name, account);
    const Peer *peer = &party.core.peers[member];
    pass_until(joiner->core.prediction.is_active || peer->state == PEER_KICKED, 10 * SECOND);
    return peer->state == PEER_KICKED ? (int)peer->reason : SEATED;
}

static void leave(int member) {
    disconnect_member(member);
    pass_server_ticks(2);
}

static const char *name_of(int member) {
    return seen_by(member)->party.names[seen_by(member)->party.own];
}

static void seat_four(void) {
    static const char *const NAMES[] = {"Ann", "Bo", "Cy", "Di"};
    serve_plan_text(HALL, 1, CALM);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_int_equal(try_joining(i, NAMES[i], (uint8_t)i), SEATED);
    }
}

TEST(a_name_does_not_take_a_seat_and_its_token_does) {
    serve_plan_text(HALL, 1, CALM);
    try_joining(1, "Bo", 1);
    member_walks(1, "ff");
    assert_true(player_of(1)->sprays > 0);
    party.members[1].speaks = false;
    pass_server_ticks(6 * SECOND);
    assert_int_equal(try_joining(2, "Bo", 2), SEATED);
    assert_int_equal(party.core.peers[1].state, PEER_SEATED);
    assert_true(strcmp(name_of(2), "Bo 2") == 0 && player_of(2)->sprays == 0);
    assert_int_equal(try_joining(3, "Bo", 1), SEATED);
    assert_true(strcmp(name_of(3), "Bo") == 0 && player_of(3)->sprays > 0);
    assert_int_equal(party.core.peers[1].reason, DISCONNECT_REPLACED);
    leave(2);
    leave(3);
    try_joining(2, "Bo", 2);
    assert_string_equal(name_of(2), "Bo 2");
}

TEST(an_empty_seat_waits_for_its_owner) {
    seat_four();
    leave(2);
    assert_int_equal(try_joining(4, "Cy", 4), DISCONNECT_FULL);
    assert_int_equal(try_joining(2, "Cyril", 2), SEATED);
    assert_int_equal(seen_by(2)->party.own, 2);
}

TEST(a_proof_from_another_connection_is_refused) {
    serve_plan_text(HALL, 1, CALM);
    connect_member(0, "Ann", HOST);
    server_core_connect(&party.core, 0, &(ChannelBinding){{9, 9, 9}});
    pass_server_ticks(SECOND);
    assert_true(party.core.peers[0].reason == DISCONNECT_MALFORMED && !party.core.has_run);
}

TEST(in_a_run_from_before_tokens_the_first_to_claim_a_name_has_it) {
    seat_four();
    for (int i = 0; i < MAX_PLAYERS; i++) {
        leave(i);
    }
    server_core_resume(&party.core, NULL);
    try_joining(0, "Cy", 7);
    assert_int_equal(seen_by(0)->party.own, 2);
    leave(0);
    try_joining(0, "Cy", 2);
    assert_true(seen_by(0)->party.own != 2 && strcmp(name_of(0), "Cy 2") == 0);
    party.core.seats.is_locked = true;
    assert_int_equal(try_joining(1, "Di", 8), DISCONNECT_LOCKED);
}

TEST(whoever_is_removed_loses_every_seat_of_their_token) {
    serve_plan_text(HALL, 1, CALM);
    try_joining(0, "Ann", HOST);
    try_joining(1, "Bo", 1);
    try_joining(2, "Cy", 1);
    client_core_remove(&party.members[HOST].core, 1);
    pass_server_ticks(SECOND);
    assert_true(party.core.peers[1].state == PEER_KICKED &&
                party.core.peers[2].state == PEER_KICKED);
}

TEST(only_the_host_removes_and_whoever_is_removed_stays_out) {
    seat_four();
    client_core_remove(&party.members[1].core, 2);
    client_core_lock(&party.members[1].core, true);
    client_core_remove(&party.members[HOST].core, 0);
    client_core_remove(&party.members[HOST].core, 3);
    pass_server_ticks(SECOND);
    assert_true(party.core.peers[0].state == PEER_SEATED &&
                party.core.peers[2].state == PEER_SEATED);
    assert_int_equal(party.core.peers[3].reason, DISCONNECT_REMOVED);
    assert_int_equal(try_joining(3, "Somebody", 3), DISCONNECT_REMOVED);
    assert_int_equal(try_joining(4, "Ed", 4), SEATED);
    const PartyStatus status = server_core_status(&party.core, 4);
    assert_true(!status.is_host && server_core_status(&party.core, HOST).is_host);
    assert_string_equal(status.names[3], "Ed");
}

TEST(a_locked_game_lets_in_only_its_own_party_from_run_to_run) {
    serve_plan_text(HALL, 1, CALM);
    try_joining(0, "Ann", HOST);
    try_joining(1, "Bo", 1);
    client_core_lock(&party.members[HOST].core, true);
    pass_server_ticks(SECOND);
    for (int run = 0; run < 2; run++) {
        leave(1);
        assert_int_equal(try_joining(2, "Bo", 2), DISCONNECT_LOCKED);
        assert_int_equal(try_joining(1, "Bo", 1), SEATED);
        leave(HOST);
        party.core.has_run = false;
    }
    leave(1);
    try_joining(0, "Ann", HOST);
    client_core_lock(&party.members[HOST].core, false);
    pass_server_ticks(SECOND);
    assert_int_equal(try_joining(2, "Cy", 2), SEATED);
}

TEST(a_ping_lands_on_the_first_thing_in_sight) {
    static const struct {
        const char *plan;
        int glance;
        Spot spot;
    } CASES[] = {{"#@.K..#\n#D#####", 0, {3, 0}},
                 {"#@....#\n#D#####", 0, {5, 0}},
                 {"#@...D#", 0, {5, 0}},
                 {"#@...............D", 0, {1 + PING_REACH, 0}},
                 {"@....D\n.....#\n.....#", 40, {3, 2}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        serve_plan_text(CASES[i].plan, 1, CALM);
        party.core.terms.rules = 2;
        join_member(0, "Ann")->command.glance = CASES[i].glance;
        pass_server_ticks(SECOND);
        assert_true(spot_equal(ping_aim(seen_by(0), &party.members[0].seen.grid), CASES[i].spot));
    }
}

TEST(a_ping_reaches_a_teammate_at_any_distance_twice_a_second_and_changes_no_state) {
    char plan[121] = "";
    uint64_t hashes[2];
    memset(plan, '.', 120);
    plan[0] = 'D';
    plan[1] = '@';
    for (int pings = 0; pings <= 1; pings++) {
        serve_plan_text(plan, 1, CALM);
        join_member(0, "Ann");
        join_member(1, "Bo");
        party.core.sim.now.players[1].motion =
            motion_at_rest((Spot){110, 0}, EAST, server_state()->tick);
        for (int tick = 0; tick < 3 * SECOND; tick++) {
            party.members[0].core.may_ping_at = 0;
            if (pings) {
                client_core_ping(&party.members[0].core);
            }
            pass_server_ticks(1);
        }
        assert_int_equal(party.members[1].events[EVENT_PING], 6 * pings);
        hashes[pings] = sim_hash(&party.core.sim);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_false(ping_is_plausible(&party.core.sim.maze.grid, (Spot){1, 0}, (Spot){110, 0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_does_not_take_a_seat_and_its_token_does),
        cmocka_unit_test(an_empty_seat_waits_for_its_owner),
        cmocka_unit_test(a_proof_from_another_connection_is_refused),
        cmocka_unit_test(in_a_run_from_before_tokens_the_first_to_claim_a_name_has_it),
        cmocka_unit_test(whoever_is_removed_loses_every_seat_of_their_token),
        cmocka_unit_test(only_the_host_removes_and_whoever_is_removed_stays_out),
        cmocka_unit_test(a_locked_game_lets_in_only_its_own_party_from_run_to_run),
        cmocka_unit_test(a_ping_lands_on_the_first_thing_in_sight),
        cmocka_unit_test(
            a_ping_reaches_a_teammate_at_any_distance_twice_a_second_and_changes_no_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
