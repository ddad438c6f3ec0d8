/* What a co-op client is told, and what it makes of it. */
#include <string.h>

#include "platform/files.h"
#include "session/playback.h"
#include "session/recorder.h"
#include "support/fake_network.h"
#include "support/game_fixture.h"

enum { SECOND = TICKS_PER_SECOND, COLOSSAL_LEVEL = 40 };

static const LinkQuality SLOW = {5, 0, 0};

static uint64_t colossal_seed(void) {
    uint64_t seed = 0;
    while (generated(seed, COLOSSAL_LEVEL)->preset != PRESET_COLOSSAL) {
        seed++;
    }
    return seed;
}

static int chunk_checks;

static void check_chunks(int member) {
    const Replica *seen = &party.members[member].seen;
    const Grid *grid = &party.core.sim.maze.grid;
    const Spot eyes = seen->now.players[seen->now.party.watched].motion.to;
    if (seen->now.level.number != server_state()->level.number || seen->now.tick % 20 != 0) {
        return;
    }
    chunk_checks++;
    for (int i = 0; i < grid_area(grid); i++) {
        const Spot spot = grid_spot(grid, i);
        const bool is_held = chunk_set_has(&seen->held, spot);
        if (seen->grid.tiles[i] != (is_held ? grid->tiles[i] : TILE_WALL) ||
            (!is_held && spot_distance_squared(spot, eyes) <= 20 * 20)) {
            fail_msg("tile %d,%d at tick %u", spot.x, spot.y, seen->now.tick);
        }
    }
}

static Motion last_motions[MAX_MEMBERS];
static int predicted_moves, corrections;

static void check_chunks_and_path(int member) {
    const Update *update = &party.members[member].core.update;
    const PlayerState *own = &update->snapshot.players[update->snapshot.party.own];
    const Motion *last = &last_motions[member];
    check_chunks(member);
    if (party.members[member].core.prediction.is_active && motion_is_known(last) &&
        memcmp(last, &own->motion, sizeof *last) != 0) {
        predicted_moves++;
        corrections +=
            !spot_equal(own->motion.from, last->to) || own->motion.from_facing != last->facing;
    }
    last_motions[member] =
        party.members[member].core.prediction.is_active ? own->motion : motion_unknown();
}

static void go_down_in_foul_weather(uint32_t rules) {
    static const char *const names[] = {"Ann", "Bo", "Cy", "Di"};
    serve_seed(7, 1, BAD_LINK);
    party.core.terms.rules = rules;
    party.on_tick = check_chunks_and_path;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        pass_server_ticks(i == 3 ? 15 * SECOND : 20);
        last_motions[i] = motion_unknown();
        connect_member(i, names[i], 0)->is_piloted = true;
    }
    pass_until(seen_by(3)->level.number == 6, 400 * SECOND);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(party.members[i].events[EVENT_ENTER] >= 4 * 3);
        assert_true(party.members[i].events[EVENT_STEP] > 500);
    }
    assert_true(chunk_checks > 0 && predicted_moves > 0);
    assert_int_equal(corrections, 0);
}

TEST(four_pilots_go_down_five_levels_in_foul_weather_and_are_never_pulled_back) {
    for (uint32_t rules = 1; rules <= RULES_LATEST; rules++) {
        go_down_in_foul_weather(rules);
    }
}

static int withheld_shades, told_shades, drops;

static void check_what_is_told(int member) {
    const ClientCore *core = &party.members[member].core;
    const Replica *filtered = &core->world;
    const Snapshot *now = &filtered->now;
    const Spot eyes = now->players[now->party.watched].motion.to;
    for (const Chunk *chunk = core->update.chunks;
         chunk < core->update.chunks + core->update.chunk_count; chunk++) {
        drops += chunk->is_dropped;
        assert_between(sqrt(chunk_distance_squared(chunk->corner, eyes)),
                       chunk->is_dropped ? 40 : 0, chunk->is_dropped ? 200 : 24);
    }
    for (int i = 0; i < now->shade_count; i++) {
        const Motion *motion = &now->shades[i].motion;
        *(motion_is_known(motion) ? &told_shades : &withheld_shades) += 1;
        assert_true(!motion_is_known(motion) || chunk_set_has(&filtered->held, motion->to) ||
                    now->shades[i].sees_prey);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(!motion_is_known(&now->players[i].motion) ||
                    chunk_set_has(&filtered->held, now->players[i].motion.to));
    }
    for (int i = 0; i < core->update.event_count; i++) {
        const Event *event = &core->update.events[i];
        assert_true(!spot_exists(event->spot) || chunk_set_has(&filtered->held, event->spot) ||
                    event->kind == EVENT_SCREECH);
    }
    assert_true(!spot_exists(now->items[ITEM_KEY]) ||
                chunk_set_has(&filtered->held, now->items[ITEM_KEY]));
    assert_true(!spot_exists(filtered->door) || chunk_set_has(&filtered->held, filtered->door));
    check_chunks(member);
}

static void tame_shades(void) {
    party.core.sim.curve.sight = 0;
    for (int i = 0; i < MAX_SHADES; i++) {
        party.core.sim.memories[i].rests_until = UINT32_MAX;
    }
}

TEST(a_client_learns_only_of_its_window_and_a_pilot_explores_to_the_key_and_the_door) {
    serve_seed(colossal_seed(), COLOSSAL_LEVEL, SLOW);
    party.on_tick = check_what_is_told;
    join_member(0, "Ann");
    assert_true(server_state()->level.locked);
    assert_false(spot_exists(seen_by(0)->items[ITEM_KEY]) ||
                 spot_exists(party.members[0].seen.door));
    tame_shades();
    connect_member(1, "Bo", 0)->is_piloted = true;
    pass_until(seen_by(0)->party.door_opened != NEVER, 600 * SECOND);
    assert_true(seen_by(0)->has_key);
    assert_false(motion_is_known(&seen_by(0)->players[1].motion) ||
                 spot_exists(party.members[0].seen.door));
    assert_true(drops > 0 && withheld_shades > 0 && told_shades > 0);
}

static const char *long_hall(int shade_at) {
    static char plan[200];
    memset(plan, '.', 120);
    plan[0] = 'D';
    plan[8] = '@';
    plan[shade_at] = 'S';
    return plan;
}

TEST(a_shade_beyond_the_window_is_told_of_while_it_sees_the_player) {
    serve_plan_text(long_hall(119), 1000, SLOW);
    join_member(0, "Ann");
    Sim *sim = &party.core.sim;
    assert_false(motion_is_known(&seen_by(0)->shades[0].motion));
    sim->now.shades[0].motion = motion_at_rest((Spot){42, 0}, WEST, sim->now.tick);
    pass_server_ticks(20);
    assert_false(chunk_set_has(&party.members[0].seen.held, seen_by(0)->shades[0].motion.to));
    assert_spot(seen_by(0)->shades[0].motion.to, 42, 0);
    assert_int_equal(party.members[0].events[EVENT_SCREECH], 1);
}

TEST(pacing_on_a_border_resends_nothing) {
    serve_plan_text(long_hall(119), 2, SLOW);
    Member *pacer = join_member(0, "Ann");
    tame_shades();
    const int at_first = pacer->chunks_received;
    for (int tile = 0; tile < 60; tile++) {
        member_walks(0, "f");
        const int before = pacer->chunks_received;
        member_walks(0, "bfbf");
        assert_int_equal(pacer->chunks_received, before);
    }
    assert_true(pacer->chunks_received > at_first);
    assert_false(chunk_set_has(&pacer->seen.held, (Spot){0, 0}) || spot_exists(pacer->seen.door));
}

TEST(a_key_acts_on_the_next_tick_and_a_held_one_leaves_no_gap) {
    serve_plan_text(long_hall(119), 2, BAD_LINK);
    Member *walker = join_member(0, "Ann");
    tame_shades();
    const Motion *shown = &seen_by(0)->players[0].motion;
    const Tick pressed = seen_by(0)->tick;
    walker->command = (Command){ACTION_FORWARD, action_bit(ACTION_FORWARD), false};
    pass_until(seen_by(0)->tick > pressed, 2);
    assert_int_equal(shown->to.x, 9);
    assert_int_equal(player_of(0)->motion.to.x, 8);
    pass_until(shown->to.x == 59, 60 * STEP_TICKS);
    assert_int_equal(shown->start, pressed + 1 + 50 * STEP_TICKS);
    walker->command.held = 0;
    pass_server_ticks(SECOND);
    assert_true(shown->to.x == 59 && player_of(0)->motion.to.x == 59);
}

TEST(play_goes_on_after_an_outage_with_nothing_missed) {
    serve_plan_text("D@.C...................", 1, SLOW);
    join_member(0, "Ann");
    Member *other = join_member(1, "Bo");
    party.quality.loss_percent = 100;
    other->command.held = action_bit(ACTION_FORWARD);
    pass_server_ticks(6 * SECOND);
    other->command.held = 0;
    party.quality.loss_percent = 0;
    pass_server_ticks(4 * SECOND);
    assert_int_equal(party.members[0].events[EVENT_CAN], 1);
    assert_true(spot_equal(seen_by(1)->players[1].motion.to, player_of(1)->motion.to));
    assert_int_equal(party.members[0].events[EVENT_STEP], player_of(1)->motion.to.x - 2);
    assert_between(server_state()->tick - seen_by(0)->tick, SLOW.delay, SLOW.delay + 8);
}

static View partial, whole;
static int light_checks;

static void prepare_light(View *view, Point eye) {
    light_map_prepare(&view->light_map, &view->world.grid, &view->world.now.level, eye,
                      LIGHT_END + 1);
}

static void check_light(int member) {
    static const float strengths[TUBE_GROUPS] = {1, 2, 3, 4};
    const Update *update = &party.members[member].core.update;
    const Spot at = update->snapshot.players[0].motion.from;
    const Point eye = {(float)at.x + 0.5f, (float)at.y + 0.5f};
    view_apply(&partial, update);
    const uint32_t baked = partial.light_map.last_revision;
    prepare_light(&partial, eye);
    assert_true(partial.light_map.last_revision - baked <= 1 || baked == 0);
    if (update->snapshot.tick % 30 != 0) {
        return;
    }
    if (light_checks++ == 0) {
        whole.world.grid = party.core.sim.maze.grid;
        whole.world.now = update->snapshot;
        light_map_reset(&whole.light_map, &whole.world.grid);
    }
    prepare_light(&whole, eye);
    for (int i = 0; i < 21 * 21 * LIGHT_LAYERS * 4; i++) {
        const Spot tile = {at.x - 10 + i % 21, at.y - 10 + i / 21 % 21};
        const Spot sample = {i / (21 * 21) % 2 * 7, i / (21 * 21 * 2) % 2 * 7};
        const int layer = i / (21 * 21 * 4);
        if (grid_is_open(&whole.world.grid, tile) && spot_distance_squared(tile, at) <= 11 * 11 &&
            layer <= LIGHT_CEILING) {
            assert_true(light_map_sample(&partial.light_map, layer, tile, sample, strengths) ==
                        light_map_sample(&whole.light_map, layer, tile, sample, strengths));
        }
    }
}

TEST(light_from_a_window_is_that_of_the_whole_floor_and_is_baked_a_chunk_a_frame) {
    serve_seed(colossal_seed(), COLOSSAL_LEVEL, BAD_LINK);
    party.on_tick = check_light;
    connect_member(0, "Ann", 0)->is_piloted = true;
    pass_server_ticks(SECOND);
    tame_shades();
    pass_server_ticks(20 * SECOND);
    assert_true(light_checks > 30 &&
                partial.light_map.last_revision > whole.light_map.last_revision);
    view_free(&partial);
    view_free(&whole);
}

static Recorder recorder;
static Snapshot kept;

static void record_the_second(int member) {
    Error error;
    const Update *update = &party.members[member].core.update;
    if (member == 1) {
        assert_true(recorder_add(&recorder, update, (TickExtras){0}, &error));
        kept = update->snapshot.tick == 1000 ? update->snapshot : kept;
    }
}

TEST(a_late_joiners_recording_counts_from_when_they_came_and_seeks) {
    FILE *writer, *reader;
    Error error;
    assert_true(file_create_nameless(&writer, &reader, &error));
    recorder_start_coop(&recorder, output_from_stream(writer, "late"), (char[TIMESTAMP_SIZE]){0});
    serve_seed(7, 1, BAD_LINK);
    party.on_tick = record_the_second;
    connect_member(0, "Ann", 0)->is_piloted = true;
    pass_server_ticks(3 * SECOND);
    connect_member(1, "Bo", 0)->is_piloted = true;
    pass_until(seen_by(1)->level.number == 3, 100 * SECOND);
    assert_true(recorder_stop(&recorder, &error));
    Recording *recording = recording_from_file(reader, "late", &error);
    assert_non_null(recording);
    const Timeline *timeline = recording_timeline(recording);
    assert_between(timeline->joined_at, 3 * SECOND - 30, 3 * SECOND + 30);
    assert_int_equal(timeline->joined_at + timeline->last_tick, seen_by(1)->tick);
    Game *game = game_create();
    Playback *playback = playback_create(recording);
    assert_true(playback_go_to(playback, game->engine, timeline->last_tick, &error));
    assert_memory_equal(&game->engine->composer.view.world.grid, &party.members[1].seen.grid,
                        sizeof(Grid));
    assert_true(playback_go_to(playback, game->engine, 1000 - timeline->joined_at, &error));
    assert_int_equal(game->engine->composer.view.world.now.tick, 1000);
    assert_int_equal(game->engine->composer.view.player, kept.party.watched);
    assert_memory_equal(&game->engine->composer.view.world.now.players[1].motion,
                        &kept.players[1].motion, sizeof(Motion));
    free(playback);
    game_destroy(game);
    recording_close(recording);
}

static void listen_as_the_first(int member) {
    if (member == 0) {
        view_apply(&partial, &party.members[0].core.update);
    }
}

TEST(a_teammates_footsteps_come_from_where_they_are) {
    const Settings settings = settings_default();
    Cues cues;
    memset(&partial, 0, sizeof partial);
    serve_plan_text("D@.......\n#.#######\n#.#######\n#.#######", 1, SLOW);
    party.on_tick = listen_as_the_first;
    join_member(0, "Ann");
    join_member(1, "Bo");
    party.core.sim.now.players[1].motion =
        motion_at_rest((Spot){1, 2}, SOUTH, server_state()->tick);
    pass_server_ticks(SECOND);
    party.members[1].command.tap = ACTION_FORWARD;
    pass_until(party.members[0].events[EVENT_STEP] == 1, SECOND);
    view_listen(&partial, &(FrameRequest){.settings = &settings}, &cues);
    int steps = 0;
    for (const Cue *cue = cues.cues; cue < cues.cues + cues.count; cue++) {
        assert_int_not_equal(cue->sound, SOUND_CARPET_STEP);
        if (cue->sound == SOUND_THEIR_CARPET_STEP) {
            steps++;
            assert_true(cue->from.right > 0.9f && cue->distance == 3);
        }
    }
    assert_int_equal(steps, 1);
    assert_false(sound_info(SOUND_THEIR_CARPET_STEP)->traits & SOUND_IS_INNER);
    view_free(&partial);
}

TEST(a_side_step_and_a_glance_are_predicted_and_teammates_see_them) {
    serve_plan_text("..........\n..........\n@........D\n..........\n", 1, BAD_LINK);
    party.core.terms.rules = 2;
    Member *ann = join_member(0, "Ann");
    join_member(1, "Bo");
    const PlayerState *shown = &seen_by(0)->players[0];
    ann->command = (Command){ACTION_STEP_LEFT, .glance = -GLANCE_BEHIND};
    pass_server_ticks(2);
    assert_spot(shown->motion.to, 0, 1);
    assert_true(shown->glance.speed < 0);
    assert_true(player_of(0)->motion.to.y == 2 && player_of(0)->glance.speed == 0);
    for (int i = 0; i < 2 * SECOND; i++) {
        pass_server_ticks(1);
        assert_spot(shown->motion.to, 0, 1);
        assert_true(i < 15 || shown->glance.angle < -160 * GLANCE_DEGREE);
    }
    assert_spot(seen_by(1)->players[0].motion.to, 0, 1);
    assert_int_equal(seen_by(1)->players[0].glance.angle, -GLANCE_BEHIND * GLANCE_DEGREE);
    assert_true(ann->events[EVENT_GLANCE] == 1 && party.members[1].events[EVENT_GLANCE] == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_pilots_go_down_five_levels_in_foul_weather_and_are_never_pulled_back),
        cmocka_unit_test(
            a_client_learns_only_of_its_window_and_a_pilot_explores_to_the_key_and_the_door),
        cmocka_unit_test(a_shade_beyond_the_window_is_told_of_while_it_sees_the_player),
        cmocka_unit_test(pacing_on_a_border_resends_nothing),
        cmocka_unit_test(a_key_acts_on_the_next_tick_and_a_held_one_leaves_no_gap),
        cmocka_unit_test(play_goes_on_after_an_outage_with_nothing_missed),
        cmocka_unit_test(
            light_from_a_window_is_that_of_the_whole_floor_and_is_baked_a_chunk_a_frame),
        cmocka_unit_test(a_late_joiners_recording_counts_from_when_they_came_and_seeks),
        cmocka_unit_test(a_teammates_footsteps_come_from_where_they_are),
        cmocka_unit_test(a_side_step_and_a_glance_are_predicted_and_teammates_see_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
