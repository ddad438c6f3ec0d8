#include "view/view.h"

#include <string.h>

#include "art/font.h"
#include "art/places/twist.h"
#include "base/integer.h"
#include "view/audio/sound_cues.h"
#include "view/hauntings/hauntings.h"
#include "view/hud/captions.h"
#include "view/hud/film_titles.h"
#include "view/hud/hud.h"
#include "view/hud/sightings.h"
#include "view/menus/menu_screens.h"
#include "view/tape/camcorder.h"
#include "view/tape/tape_cues.h"
#include "view/world/actors.h"
#include "view/world/atmosphere.h"
#include "view/world/camera.h"
#include "view/world/clearance.h"
#include "view/world/doorway.h"
#include "view/world/exposure.h"
#include "view/world/fixtures.h"
#include "view/world/jump_scare.h"
#include "view/world/marks.h"
#include "view/world/ripples.h"
#include "view/world/scenery.h"

/* In tiles. Light is baked further ahead than this. */
enum { LEAP = 3 };
/* In tiles, and well past the nearest depth that is drawn. */
static const float POSE_CLEARANCE = 1.0f / 64;

static void forget_light(View *view) {
    view->grid_revision++;
    view->arrivals++;
    const LevelInfo *level = &view->world.now.level;
    light_map_reset(&view->light_map, &view->world.grid);
    dressing_map_reset(&view->dressing, twist_kit_for(level), site_of(&view->world.grid, level));
    light_volume_reset(&view->light_volume);
    view->footfalls.count = 0;
}

static void refresh_place(View *view) {
    LevelInfo *level = &view->world.now.level;
    const PlaceId before = level->place;
    shown_place_apply(&view->shown_place, level);
    if (level->place != before && level->number > 0) {
        forget_light(view);
    }
}

void view_override_place(View *view, PlaceOverride override) {
    view->shown_place.override = override;
    refresh_place(view);
}

void view_follow_settings(View *view, const Settings *settings) {
    view->shown_place.is_off = !settings->places;
    view->hides_hauntings = !settings->hauntings;
    refresh_place(view);
}

static void take_place(View *view) {
    shown_place_note(&view->shown_place, &view->world.now.level);
    shown_place_apply(&view->shown_place, &view->world.now.level);
}

void view_remember(const View *view, ViewMemory *memory) {
    memory->world = view->world;
    memory->world.now.level.place = view->shown_place.told;
    memory->world.now.level.next_place = view->shown_place.told_next;
    memory->sound_events = view->sound_events;
    memory->pings = view->pings;
    memory->footfalls = view->footfalls;
    memory->locomotion = view->locomotion;
    memory->director = view->director;
}

void view_recall(View *view, const ViewMemory *memory) {
    view->world = memory->world;
    take_place(view);
    view->sound_events = memory->sound_events;
    view->pings = memory->pings;
    view->player = view->world.now.party.watched;
    forget_light(view);
    view->footfalls = memory->footfalls;
    view->locomotion = memory->locomotion;
    view->director = memory->director;
}

void view_reset(View *view) {
    memset(&view->world, 0, sizeof view->world);
    view->player = 0;
    view->shown_place = (ShownPlace){0};
    view->sound_events = (SoundEvents){0};
    view->pings = (Pings){0};
    view->footfalls = (Footfalls){0};
    view->locomotion = (Locomotion){0};
    view->director = (Director){0};
    view->asked_haunting = HAUNT_NONE;
    view->hides_hauntings = false;
}

static void forget_chunks(View *view, const Update *update) {
    view->grid_revision += update->chunk_count > 0;
    for (int i = 0; i < update->chunk_count; i++) {
        if (!update->chunks[i].is_dropped) {
            light_map_invalidate(&view->light_map, update->chunks[i].corner);
            dressing_map_invalidate(&view->dressing, update->chunks[i].corner);
            light_volume_invalidate(&view->light_volume, update->chunks[i].corner);
        }
    }
}

void view_apply(View *view, const Update *update) {
    const PlayerState *players = view->world.now.players;
    const Spot before = players[view->player].motion.to;
    const PlaceId place_before = view->world.now.level.place;
    footfalls_note(&view->footfalls, &view->world.now, update, update->snapshot.party.watched);
    locomotion_note(&view->locomotion, update);
    replica_apply(&view->world, update);
    take_place(view);
    view->player = update->snapshot.party.watched;
    if (update_has_event(update, EVENT_LEVEL) || view->world.now.level.place != place_before) {
        forget_light(view);
    } else {
        view->arrivals +=
            spot_distance_squared(before, players[view->player].motion.to) > LEAP * LEAP;
        forget_chunks(view, update);
    }
    sightings_note(&view->world, view->player, &view->dressing);
    sound_events_note(&view->sound_events, update, &view->dressing, view->player);
    pings_note(&view->pings, update);
    director_note(&view->director, update, &view->world, &view->dressing, view->asked_haunting);
}

bool view_bake_some_light(View *view) {
    const Snapshot *now = &view->world.now;
    const Vec3 at = tile_centre(now->players[view->player].motion.from, 0);
    if (view->dressing.kit) {
        return light_volume_bake_nearest(&view->light_volume, &view->dressing, (Point){at.x, at.y},
                                         view->dressing.look.light_end + 1);
    }
    return light_map_bake_nearest(&view->light_map, &view->world.grid, &now->level,
                                  (Point){at.x, at.y}, LIGHT_END + 1.5f);
}

/* From a wall's very plane, a dressed place would show the props behind it. */
static Point posed_eye(const SceneBuilder *builder, const Pose *pose) {
    return builder->scene->place.look
               ? clear_of_walls(&builder->world->grid, pose->at, POSE_CLEARANCE)
               : pose->at;
}

static Camera camera_for(const SceneBuilder *builder, const Pose *pose) {
    if (!pose && builder->camera.kind == CAMERA_FIRST) {
        return camera_of_player(builder);
    }
    const CameraPose placed = pose ? (CameraPose){.at = posed_eye(builder, pose),
                                                  .height = EYE_HEIGHT,
                                                  .degrees = pose->degrees,
                                                  .fov = (float)builder->settings->fov}
                                   : builder->camera;
    const float ground = builder_ground(builder, (Vec3){placed.at.x, placed.at.y, 0});
    return (Camera){{placed.at.x, placed.at.y, ground + placed.height},
                    direction_of(placed.degrees),
                    placed.fov};
}

static SceneBuilder builder_for(View *view, const FrameRequest *request, Scene *scene) {
    SceneBuilder builder = {view->player,
                            &view->world,
                            request->settings,
                            (double)view->world.now.tick + request->tick_fraction,
                            request->screen ? request->screen->kind : SCREEN_PLAY,
                            scene,
                            &view->dressing,
                            0,
                            {0}};
    if (request->camera.kind != CAMERA_FIRST && !jump_scare_is_showing(&builder)) {
        builder.camera = camera_pose_kept_clear(&view->world.grid, request->camera);
    }
    builder.power_cut = hauntings_power_cut(&builder, &view->director);
    return builder;
}

/* The ears stay on the player, but left and right must be the picture's. */
static void turn_to_camera(const SceneBuilder *builder, Cues *cues) {
    const Camera head = camera_of_player(builder);
    const Point ahead = direction_of(builder->camera.degrees), right = camera_right(&head);
    const float cosine = ahead.x * head.forward.x + ahead.y * head.forward.y;
    const float sine = ahead.x * right.x + ahead.y * right.y;
    for (Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        const Bearing from = cue->from;
        cue->from = (Bearing){from.right * cosine - from.ahead * sine, from.up,
                              from.right * sine + from.ahead * cosine};
    }
}

static void listen(View *view, const SceneBuilder *builder, Cues *cues) {
    const Motion *motion = &builder_player(builder)->motion;
    acoustics_listen_from(&view->acoustics, &view->world.grid, view->grid_revision, motion,
                          builder_progress(builder, motion));
    sound_cues_compose(builder, &view->acoustics, &view->sound_events, cues);
    hauntings_listen(builder, &view->acoustics, &view->director, cues);
    if (builder->camera.kind != CAMERA_FIRST) {
        turn_to_camera(builder, cues);
    }
}

static void add_interface(const View *view, const SceneBuilder *builder, const Screen *screen) {
    if (screen_shows_hud(screen)) {
        hud_draw(builder, screen);
        if (builder->scene->art) {
            pings_draw(builder, &view->pings);
        }
    } else {
        screen_draw(screen, builder->settings, &builder->world->now, builder->scene);
    }
    screen_draw_overlay(screen, builder->settings, &builder->world->now, builder->scene);
}

static void add_panels(View *view, const SceneBuilder *builder, const FrameRequest *request) {
    if (builder->screen == SCREEN_PLAY) {
        jump_scare_draw(builder);
    } else if (jump_scare_holds_face(builder)) {
        jump_scare_draw_face(builder);
    }
    if (builder->camera.kind == CAMERA_SECURITY) {
        security_label_draw(builder, 1 - request->darkness);
    }
    if (request->titles && request->titles->opacity > 0) {
        film_titles_draw(builder->scene, request->titles);
    }
    camcorder_end(builder, request);
    if (!request->hides_hud) {
        add_interface(view, builder, request->screen ? request->screen : &(Screen){0});
    }
    if (request->settings->captions && builder->screen == SCREEN_PLAY) {
        Cues cues;
        listen(view, builder, &cues);
        const Canvas canvas = canvas_for_hud(builder->scene, request->settings->hud_size);
        captions_draw(&cues, &canvas);
    }
}

static void bake_pictures(View *view, const Panel *panels, int count) {
    for (int i = 0; i < count; i++) {
        if (panels[i].is_picture && !panels[i].is_close_up) {
            sprite_sheet_get(&view->sheet, panels[i].image);
        }
    }
}

static void bake_what_shows(View *view, Scene *scene) {
    for (int i = 0; i < scene->sprite_count; i++) {
        sprite_sheet_get(&view->sheet, scene->sprites[i].image);
    }
    for (int i = 0; i < scene->figure_count; i++) {
        sprite_sheet_get_figure(&view->sheet, scene->figures[i].figure.kind);
    }
    if (scene->close_up.is_shown) {
        sprite_sheet_get_figure(&view->sheet, scene->close_up.figure.kind);
    }
    bake_pictures(view, scene->panels, scene->panel_count);
    bake_pictures(view, scene->tape.panels, scene->tape.is_on ? scene->tape.panel_count : 0);
    if (view->font.level_count == 0) {
        view->font = font_bake();
        view->glyphs_hash = 0;
    }
    /* A frame that needs none leaves the last ones there. */
    if (scene->glyphs.count > 0 && font_extra_hash(&scene->glyphs) != view->glyphs_hash) {
        view->glyphs_hash = font_extra_hash(&scene->glyphs);
        font_bake_extra(&view->font, &scene->glyphs);
    }
    scene->glyphs_hash = view->glyphs_hash;
}

void view_listen(View *view, const FrameRequest *request, Cues *cues) {
    view_follow_settings(view, request->settings);
    const SceneBuilder builder = builder_for(view, request, NULL);
    listen(view, &builder, cues);
    tape_cues_apply(&builder, cues);
    sound_cues_finish(request, cues);
}

static Size room_size_for(const FrameRequest *request) {
    const int percent = (request->room_percent ? request->room_percent : 100) *
                        (request->settings->antialias && request->view == VIEW_PICTURE ? 2 : 1);
    return (Size){int_max(request->size.width * percent / 100, 1),
                  int_max(request->size.height * percent / 100, 1)};
}

static Savings savings_for(const FrameRequest *request) {
    const Quality quality = request->quality ? request->quality : request->settings->quality;
    const bool is_low = quality == QUALITY_LOW;
    const bool is_reduced = is_low || quality == QUALITY_MEDIUM;
    return (Savings){.no_reflections = is_reduced,
                     .coarse_figures = is_reduced,
                     .no_bloom = is_low,
                     .no_edge_smoothing = is_low};
}

static void add_room(View *view, const SceneBuilder *builder, const FrameRequest *request) {
    Scene *scene = builder->scene;
    const Point eye = {scene->camera.eye.x, scene->camera.eye.y};
    const bool is_picture = request->view == VIEW_PICTURE;
    scene->lighting = atmosphere_lighting(builder);
    doorway_add_glows(builder);
    marks_add_glows(builder);
    actors_add_glows(builder);
    if (scene->place.look) {
        light_volume_prepare(&view->light_volume, &view->dressing, eye);
        dimmer_apply(&view->dimmer, &view->light_volume,
                     hauntings_darkness(builder, &view->director));
        scene->place.exposure =
            builder->camera.kind == CAMERA_SECURITY || builder->camera.kind == CAMERA_FREE
                ? exposure_at_camera(builder)
                : exposure_adapted(builder, request->pose ? NULL : &view->footfalls);
        ripples_add(builder, &view->footfalls);
        scenery_add(builder, is_picture);
    } else {
        light_map_prepare(&view->light_map, scene->grid, &view->world.now.level, eye,
                          LIGHT_END + 1);
    }
    if (!is_picture) {
        scene->finish = (Finish){.exposure = 1, .saturation = 1};
        return;
    }
    if (!scene->place.look) {
        fixtures_add_sprites(builder);
    }
    doorway_add_sprites(builder);
    marks_add_sprites(builder);
    hauntings_draw(builder, &view->director);
    actors_add_figures(builder, &view->locomotion);
}

void view_compose(View *view, const FrameRequest *request, Scene *scene) {
    const SceneBuilder builder = builder_for(view, request, scene);
    scene->size = request->size;
    scene->room_size = room_size_for(request);
    scene->savings = savings_for(request);
    scene->view = request->view;
    scene->grid = &view->world.grid;
    scene->grid_revision = view->grid_revision;
    scene->art = request->art;
    scene->light_map = &view->light_map;
    scene->place.look = view->dressing.kit ? &view->dressing.look : NULL;
    scene->place.light = &view->light_volume;
    scene->sheet = &view->sheet;
    scene->font = &view->font;
    scene->camera = camera_for(&builder, request->pose);
    scene->finish =
        atmosphere_finish(&builder, request->screen && request->screen->sheet == SHEET_SETTINGS);
    scene->finish.exposure *= (1 - request->darkness) * (float)request->settings->brightness / 100;
    scene->sprite_count = 0;
    scene->figure_count = 0;
    scene->close_up.is_shown = false;
    scene->panel_count = 0;
    scene->glyphs.count = 0;
    camcorder_begin(&builder, request);
    if (request->art) {
        add_room(view, &builder, request);
    }
    add_panels(view, &builder, request);
    bake_what_shows(view, scene);
}

void view_free(View *view) {
    light_map_free(&view->light_map);
    light_volume_free(&view->light_volume);
    dimmer_free(&view->dimmer);
    sprite_sheet_free(&view->sheet);
    image_free(&view->font);
}
