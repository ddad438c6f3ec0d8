#include "view/view.h"

#include "art/font.h"
#include "base/integer.h"
#include "view/actors.h"
#include "view/camera.h"
#include "view/captions.h"
#include "view/doorway.h"
#include "view/fixtures.h"
#include "view/hearing.h"
#include "view/hud.h"
#include "view/marks.h"
#include "view/mood.h"
#include "view/scare.h"

/* In tiles. Light is baked further ahead than this. */
enum { LEAP = 3 };

static void forget_light(View *view) {
    view->grid_revision++;
    view->arrivals++;
    light_map_reset(&view->light_map, &view->world.grid);
}

void view_remember(const View *view, ViewMemory *memory) {
    memory->world = view->world;
    memory->echoes = view->echoes;
}

void view_recall(View *view, const ViewMemory *memory) {
    view->world = memory->world;
    view->echoes = memory->echoes;
    view->player = view->world.now.party.watched;
    forget_light(view);
}

void view_apply(View *view, const Update *update) {
    const PlayerState *players = view->world.now.players;
    const Spot before = players[view->player].motion.to;
    replica_apply(&view->world, update);
    view->player = update->snapshot.party.watched;
    echoes_note(&view->echoes, update, view->player);
    if (update_has_event(update, EVENT_LEVEL)) {
        forget_light(view);
        return;
    }
    view->arrivals += spot_distance_squared(before, players[view->player].motion.to) > LEAP * LEAP;
    view->grid_revision += update->chunk_count > 0;
    for (int i = 0; i < update->chunk_count; i++) {
        if (!update->chunks[i].is_dropped) {
            light_map_doubt(&view->light_map, update->chunks[i].corner);
        }
    }
}

bool view_bake_some_light(View *view) {
    const Snapshot *now = &view->world.now;
    const Place at = tile_centre(now->players[view->player].motion.from, 0);
    return light_map_bake_nearest(&view->light_map, &view->world.grid, &now->level,
                                  (Point){at.x, at.y}, LIGHT_END + 1.5f);
}

static Camera camera_for(const Stage *stage, const Pose *pose) {
    if (!pose) {
        return camera_of_player(stage);
    }
    return (Camera){{pose->at.x, pose->at.y, EYE_HEIGHT},
                    direction_of(pose->degrees),
                    (float)stage->settings->fov};
}

static Stage stage_for(const View *view, const Shot *shot, Scene *scene) {
    return (Stage){view,
                   &view->world,
                   shot->settings,
                   (double)view->world.now.tick + shot->tick_fraction,
                   shot->screen ? shot->screen->kind : SCREEN_PLAY,
                   scene};
}

static void listen(View *view, const Stage *stage, Cues *cues) {
    const Motion *motion = &stage_player(stage)->motion;
    acoustics_listen_from(&view->acoustics, &view->world.grid, view->grid_revision, motion,
                          stage_progress(stage, motion));
    hearing_compose(stage, cues);
}

static void add_interface(const Stage *stage, const Screen *screen) {
    if (screen->kind == SCREEN_PLAY) {
        hud_draw(stage, screen);
    } else {
        screen_draw(screen, stage->settings, &stage->world->now, stage->scene);
    }
    screen_draw_overlay(screen, stage->settings, &stage->world->now, stage->scene);
}

static void add_panels(View *view, const Stage *stage, const Shot *shot) {
    if (stage->screen == SCREEN_PLAY) {
        scare_draw(stage);
    }
    if (!shot->hides_hud) {
        add_interface(stage, shot->screen ? shot->screen : &(Screen){0});
    }
    if (shot->settings->captions && stage->screen == SCREEN_PLAY) {
        Cues cues;
        listen(view, stage, &cues);
        const Canvas canvas = canvas_for_hud(stage->scene, shot->settings->hud_size);
        captions_draw(&cues, &canvas);
    }
}

static void bake_what_shows(View *view, const Scene *scene) {
    for (int i = 0; i < scene->sprite_count; i++) {
        sprite_sheet_get(&view->sheet, scene->sprites[i].image);
    }
    for (int i = 0; i < scene->panel_count; i++) {
        if (scene->panels[i].is_picture) {
            sprite_sheet_get(&view->sheet, scene->panels[i].image);
        }
    }
    if (view->font.level_count == 0) {
        view->font = font_bake();
    }
}

void view_listen(View *view, const Shot *shot, Cues *cues) {
    const Stage stage = stage_for(view, shot, NULL);
    listen(view, &stage, cues);
    hearing_finish(shot, cues);
}

static Size room_size_for(const Shot *shot) {
    const int percent = (shot->room_percent ? shot->room_percent : 100) *
                        (shot->settings->antialias && shot->view == VIEW_PICTURE ? 2 : 1);
    return (Size){int_max(shot->size.width * percent / 100, 1),
                  int_max(shot->size.height * percent / 100, 1)};
}

static void add_room(View *view, const Stage *stage, const Shot *shot) {
    Scene *scene = stage->scene;
    scene->lighting = mood_lighting(stage);
    light_map_prepare(&view->light_map, scene->grid, &view->world.now.level,
                      (Point){scene->camera.eye.x, scene->camera.eye.y}, LIGHT_END + 1);
    doorway_add_glows(stage);
    marks_add_glows(stage);
    actors_add_glows(stage);
    if (shot->view != VIEW_PICTURE) {
        scene->finish = (Finish){.exposure = 1, .saturation = 1};
        return;
    }
    fixtures_add_sprites(stage);
    doorway_add_sprites(stage);
    marks_add_sprites(stage);
    actors_add_sprites(stage);
}

void view_compose(View *view, const Shot *shot, Scene *scene) {
    const Stage stage = stage_for(view, shot, scene);
    scene->size = shot->size;
    scene->room_size = room_size_for(shot);
    scene->view = shot->view;
    scene->grid = &view->world.grid;
    scene->grid_revision = view->grid_revision;
    scene->art = shot->art;
    scene->light_map = &view->light_map;
    scene->sheet = &view->sheet;
    scene->font = &view->font;
    scene->camera = camera_for(&stage, shot->pose);
    scene->finish = mood_finish(&stage, shot->screen && shot->screen->sheet == SHEET_SETTINGS);
    scene->finish.exposure *= (1 - shot->darkness) * (float)shot->settings->brightness / 100;
    scene->sprite_count = 0;
    scene->panel_count = 0;
    if (shot->art) {
        add_room(view, &stage, shot);
    }
    add_panels(view, &stage, shot);
    bake_what_shows(view, scene);
}

void view_free(View *view) {
    light_map_free(&view->light_map);
    sprite_sheet_free(&view->sheet);
    image_free(&view->font);
}
