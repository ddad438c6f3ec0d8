#include "view/view.h"

#include "art/font.h"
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

static void forget_light(View *view) {
    view->grid_revision++;
    light_map_reset(&view->light_map, &view->world.grid);
}

void view_remember(const View *view, ViewMemory *memory) {
    memory->world = view->world;
    memory->echoes = view->echoes;
}

void view_recall(View *view, const ViewMemory *memory) {
    view->world = memory->world;
    view->echoes = memory->echoes;
    forget_light(view);
}

void view_apply(View *view, const Update *update) {
    replica_apply(&view->world, update);
    echoes_note(&view->echoes, update, view->player);
    if (update->chunk_count > 0 || update_has_event(update, EVENT_LEVEL)) {
        forget_light(view);
    }
}

void view_bake_sprites(View *view) {
    for (SpriteId id = 0; id < SPRITE_COUNT; id++) {
        sprite_sheet_get(&view->sheet, id);
    }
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
        hud_draw(stage, screen->old_badges);
    } else {
        screen_draw(screen, &stage->world->now, stage->scene);
    }
    screen_draw_overlay(screen, &stage->world->now, stage->scene);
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
        captions_draw(&cues, stage->scene);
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

void view_compose(View *view, const Shot *shot, Scene *scene) {
    const Replica *world = &view->world;
    const Stage stage = stage_for(view, shot, scene);
    scene->size = shot->size;
    scene->grid = &world->grid;
    scene->grid_revision = view->grid_revision;
    scene->art = shot->art;
    scene->light_map = &view->light_map;
    scene->sheet = &view->sheet;
    scene->font = &view->font;
    scene->camera = camera_for(&stage, shot->pose);
    scene->lighting = mood_lighting(&stage);
    scene->finish = mood_finish(&stage);
    scene->sprite_count = 0;
    scene->panel_count = 0;
    light_map_prepare(&view->light_map, &world->grid, &world->now.level,
                      (Point){scene->camera.eye.x, scene->camera.eye.y}, LIGHT_END + 1);

    doorway_add_glows(&stage);
    marks_add_glows(&stage);
    actors_add_glows(&stage);
    fixtures_add_sprites(&stage);
    doorway_add_sprites(&stage);
    marks_add_sprites(&stage);
    actors_add_sprites(&stage);
    add_panels(view, &stage, shot);
    bake_what_shows(view, scene);
}

void view_free(View *view) {
    light_map_free(&view->light_map);
    sprite_sheet_free(&view->sheet);
    image_free(&view->font);
}
