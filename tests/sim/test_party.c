/* The rules of co-op, as its players meet them. */
#include "gen/populate.h"
#include "sim/shade.h"
#include "support/fake_network.h"

enum { SECOND = TICKS_PER_SECOND };

static const LinkQuality CALM = {0};
/* Spawns face east. The shade is far down a side passage, out of sight and out of its roaming. */
static const char LAIR[] = "D.@..........................#\n"
                           "############################.#\n"
                           "#S...........................#";

static void bring_two(const char *plan, uint32_t level) {
    serve_plan_text(plan, level, CALM);
    join_member(0, "Ann");
    join_member(1, "Bo");
}

/* Stands the first shade on the member. */
static void have_caught(int member) {
    Snapshot *now = &party.core.sim.now;
    const Motion lair = now->shades[0].motion;
    now->shades[0].motion = motion_at_rest(player_of(member)->motion.to, NORTH, now->tick);
    now->shades[0].motion.duration = 2;
    pass_server_ticks(1);
    assert_true(player_is_caught(player_of(member)));
    now->shades[0] = (ShadeState){lair, .mode_began = now->tick, .prey = NOBODY};
    party.core.sim.memories[0].rests_until = UINT32_MAX;
}

TEST(the_key_is_shared) {
    bring_two("D@.K...", 6);
    assert_spot(player_of(1)->motion.to, 2, 0);
    member_walks(0, "b");
    assert_int_equal(party.members[0].events[EVENT_LOCKED], 1);
    member_walks(1, "f");
    assert_true(seen_by(0)->has_key);
    member_walks(0, "b");
    assert_int_equal(player_of(0)->presence, PRESENCE_THROUGH);
}

TEST(the_first_through_waits_twenty_seconds_and_watches) {
    bring_two("D@.....", 1);
    member_walks(0, "b");
    const Tick opened = server_state()->party.door_opened;
    pass_server_ticks(SECOND);
    assert_int_equal(seen_by(0)->party.watched, 1);
    pass_until(server_state()->level.number == 2, 21 * SECOND);
    assert_int_equal(server_state()->tick - opened, 20 * SECOND + LEAVING_TICKS);
    pass_server_ticks(SECOND);
    assert_true(player_is_in_play(player_of(0)) && player_is_in_play(player_of(1)));
    assert_int_equal(seen_by(0)->party.watched, 0);
    assert_false(spot_equal(player_of(0)->motion.to, player_of(1)->motion.to));
}

TEST(all_go_down_as_soon_as_the_last_is_through) {
    bring_two("D@.....", 1);
    member_walks(0, "b");
    member_walks(1, "bb");
    pass_until(server_state()->level.number == 2, LEAVING_TICKS);
}

TEST(only_a_survivor_whose_leader_goes_through_is_rescued) {
    for (int leader_goes = 0; leader_goes < 2; leader_goes++) {
        bring_two("D@..V...", 1);
        member_walks(1, "f");
        assert_int_equal(server_state()->survivor.leader, 1);
        member_walks(0, "b");
        member_walks(1, leader_goes ? "bbb" : "");
        pass_until(server_state()->level.number == 2, 21 * SECOND);
        assert_int_equal(server_state()->rescued, leader_goes);
    }
}

TEST(a_caught_player_watches_the_others_and_returns_on_the_next_level) {
    bring_two(LAIR, 2);
    join_member(2, "Cy");
    have_caught(1);
    pass_server_ticks(SCARE_TICKS - 10);
    assert_int_equal(seen_by(1)->party.watched, 1);
    pass_server_ticks(SECOND);
    assert_int_equal(seen_by(1)->party.watched, 2);
    const Spot fell_at = player_of(1)->motion.to;
    member_walks(1, "fr");
    assert_int_equal(seen_by(1)->party.watched, 0);
    assert_true(spot_equal(player_of(1)->motion.to, fell_at));
    member_walks(0, "bb");
    pass_until(server_state()->level.number == 3, 21 * SECOND);
    pass_server_ticks(SECOND);
    assert_true(player_is_in_play(player_of(1)));
}

TEST(the_run_ends_when_all_are_caught_and_the_next_player_begins_another) {
    bring_two(LAIR, 2);
    have_caught(0);
    pass_server_ticks(5 * SECOND);
    assert_int_equal(server_state()->phase, PHASE_PLAYING);
    have_caught(1);
    assert_int_equal(server_state()->phase, PHASE_OVER);
    const Tick ended = server_state()->tick;
    join_member(2, "Ann");
    assert_true(server_state()->tick < SECOND);
    pass_server_ticks(AFTERMATH_TICKS + SECOND);
    assert_int_equal(seen_by(0)->phase, PHASE_OVER);
    assert_true(seen_by(0)->tick > ended + AFTERMATH_TICKS);
}

TEST(the_caught_wait_a_minute_for_one_who_has_dropped_out) {
    for (int returns = 0; returns < 2; returns++) {
        bring_two(LAIR, 2);
        have_caught(0);
        disconnect_member(1);
        pass_server_ticks(VIGIL_TICKS - SECOND);
        assert_int_equal(server_state()->phase, PHASE_PLAYING);
        if (returns) {
            join_member(1, "Bo");
        }
        pass_server_ticks(2 * SECOND);
        assert_int_equal(server_state()->phase, returns ? PHASE_PLAYING : PHASE_OVER);
    }
}

TEST(they_do_not_wait_for_one_who_left_long_ago_or_on_another_level) {
    for (int goes_down = 0; goes_down < 2; goes_down++) {
        bring_two(LAIR, 2);
        party.core.sim.memories[0].rests_until = UINT32_MAX;
        disconnect_member(1);
        member_walks(0, goes_down ? "bb" : "");
        pass_server_ticks(goes_down ? SECOND : VIGIL_TICKS);
        have_caught(0);
        assert_int_equal(server_state()->phase, PHASE_OVER);
    }
}

TEST(a_namesake_does_not_evict_a_player_who_is_quiet_for_a_moment) {
    bring_two("D@.....", 1);
    party.members[0].speaks = false;
    pass_server_ticks(2 * SECOND);
    connect_member(2, "Ann", 0);
    pass_server_ticks(2 * SECOND);
    party.members[0].speaks = true;
    pass_server_ticks(SECOND);
    assert_int_equal(party.core.peers[0].state, PEER_SEATED);
    assert_string_equal(seen_by(2)->party.names[seen_by(2)->party.own], "Ann 2");
}

TEST(a_late_joiner_gets_all_that_stands_and_starts_beside_a_teammate) {
    serve_plan_text("D@CMK.V..........", 6, BAD_LINK);
    join_member(0, "Ann");
    member_walks(0, "fsfsfffffs");
    join_member(1, "Bo");
    const Snapshot *late = seen_by(1);
    assert_int_equal(late->mark_count, 3);
    assert_memory_equal(late->marks, server_state()->marks, 3 * sizeof(Mark));
    for (Item item = 0; item < ITEM_COUNT; item++) {
        assert_false(spot_exists(late->items[item]));
    }
    assert_true(late->level.locked && late->has_key);
    assert_int_equal(late->survivor.leader, 0);
    assert_int_equal(late->survivor.mood, SURVIVOR_HAPPY);
    assert_int_equal(spot_distance_squared(player_of(1)->motion.to, player_of(0)->motion.to), 1);
}

TEST(a_dropped_player_comes_back_to_what_they_held_and_a_stranger_does_not) {
    bring_two("D@.CM.....", 1);
    join_member(2, "Cy");
    join_member(3, "Di");
    member_walks(1, "ffs");
    const int sprays = player_of(1)->sprays;
    assert_true(sprays > 0 && server_state()->marks[0].player == 1);
    party.members[1].speaks = false;
    pass_server_ticks(2 * SECOND);
    join_member(4, "Bo");
    assert_int_equal(party.core.peers[1].reason, DISCONNECT_REPLACED);
    assert_int_equal(seen_by(4)->party.own, 1);
    assert_true(player_of(4)->has_map && player_of(4)->sprays == sprays);
    disconnect_member(4);
    join_member(5, "Ann");
    assert_string_equal(server_state()->party.names[1], "Ann 2");
    assert_false(player_of(5)->has_map);
}

TEST(rejoining_does_not_undo_being_caught) {
    bring_two(LAIR, 2);
    have_caught(1);
    disconnect_member(1);
    connect_member(1, "Bo", 0);
    pass_server_ticks(3 * SECOND);
    assert_true(player_is_caught(player_of(1)));
    assert_int_equal(seen_by(1)->party.watched, 0);
}

TEST(a_player_whose_room_is_not_ready_neither_moves_nor_is_seen) {
    bring_two("D@.....", 20);
    party.members[1].loads = false;
    member_walks(0, "b");
    member_walks(1, "bb");
    pass_until(player_is_in_play(player_of(0)), 2 * SECOND);
    Snapshot *now = &party.core.sim.now;
    const Motion waiting = player_of(1)->motion;
    party.members[1].command.held = action_bit(ACTION_FORWARD);
    member_walks(1, "fl");
    disconnect_member(0);
    now->shades[0].motion = motion_at_rest(waiting.to, NORTH, now->tick);
    pass_server_ticks(SECOND);
    assert_memory_equal(&player_of(1)->motion, &waiting, sizeof waiting);
    assert_false(player_is_caught(player_of(1)) || sim_shade_sees(&party.core.sim, 0, 1));
    party.members[1].loads = true;
    pass_until(player_is_in_play(player_of(1)), SECOND);
    assert_false(spot_equal(player_of(1)->motion.to, waiting.to));
}

static int check_entries(void) {
    static Flood flood;
    const Grid *grid = &party.core.sim.maze.grid;
    const Update *update = &party.core.update;
    int entries = 0;
    for (const Event *event = update->events; event < update->events + update->event_count;
         event++) {
        if (event->kind != EVENT_ENTER) {
            continue;
        }
        entries++;
        flood_fill(&flood, grid, event->spot);
        for (int i = 0; i < server_state()->shade_count; i++) {
            const Spot shade = motion_tile(&server_state()->shades[i].motion, server_state()->tick);
            assert_true(flood_steps(&flood, grid, shade) > SHADE_MIN_START_STEPS);
            assert_false(grid_line_of_sight(grid, shade, event->spot));
        }
    }
    return entries;
}

TEST(no_player_ever_comes_in_near_a_shade_or_in_its_sight) {
    static const char *const names[] = {"Ann", "Bo", "Cy", "Di"};
    int entries = 0, waits = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        serve_seed(seed, 12, CALM);
        connect_member(0, names[0], 0)->is_piloted = true;
        for (int beat = 1; beat < 30 * SECOND && (beat < SECOND || party.core.has_run); beat++) {
            const int member = 1 + beat / 40 % 3;
            if (beat % 40 == 0) {
                disconnect_member(member);
                connect_member(member, names[member], 0);
            }
            pass_server_ticks(1);
            entries += check_entries();
            waits += party.core.sim.seat_states[1] == SEAT_READY &&
                     server_state()->players[1].presence == PRESENCE_JOINING;
        }
    }
    assert_true(entries > 50 && waits > 0);
}

TEST(the_sweep_opens_the_way_for_a_player_who_is_not_the_first) {
    /* The shade stands between Bo and the door, round two corners. Ann is past it. */
    bring_two("D@............................\n"
              "#############################.\n"
              "####################.####.###.\n"
              "..............S...............\n"
              ".#############################\n"
              "..............................",
              2);
    Sim *sim = &party.core.sim;
    sim->now.players[1].motion = motion_at_rest((Spot){20, 5}, EAST, sim->now.tick);
    sim->now.shades[0].motion = motion_at_rest((Spot){14, 3}, EAST, sim->now.tick);
    sim->memories[0].rests_until = UINT32_MAX;
    pass_until(!spot_equal(sim->now.shades[0].motion.to, (Spot){14, 3}), SECOND);
    assert_int_equal(sim->shut_sweeps[0], 0);
    assert_int_equal(sim->shut_sweeps[1], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_is_shared),
        cmocka_unit_test(the_first_through_waits_twenty_seconds_and_watches),
        cmocka_unit_test(all_go_down_as_soon_as_the_last_is_through),
        cmocka_unit_test(only_a_survivor_whose_leader_goes_through_is_rescued),
        cmocka_unit_test(a_caught_player_watches_the_others_and_returns_on_the_next_level),
        cmocka_unit_test(the_run_ends_when_all_are_caught_and_the_next_player_begins_another),
        cmocka_unit_test(the_caught_wait_a_minute_for_one_who_has_dropped_out),
        cmocka_unit_test(they_do_not_wait_for_one_who_left_long_ago_or_on_another_level),
        cmocka_unit_test(a_namesake_does_not_evict_a_player_who_is_quiet_for_a_moment),
        cmocka_unit_test(a_late_joiner_gets_all_that_stands_and_starts_beside_a_teammate),
        cmocka_unit_test(a_dropped_player_comes_back_to_what_they_held_and_a_stranger_does_not),
        cmocka_unit_test(rejoining_does_not_undo_being_caught),
        cmocka_unit_test(a_player_whose_room_is_not_ready_neither_moves_nor_is_seen),
        cmocka_unit_test(no_player_ever_comes_in_near_a_shade_or_in_its_sight),
        cmocka_unit_test(the_sweep_opens_the_way_for_a_player_who_is_not_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
