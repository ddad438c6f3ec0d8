#include "view/view.h"

#include "view/camera.h"
#include "view/doorway.h"
#include "view/fixtures.h"
#include "view/mood.h"

void view_apply(View *view, const Update *update) {
    replica_apply(&view->world, update);
    if (update->chunk_count > 0) {
        view->grid_revision++;
        light_map_reset(&view->light_map, &view->world.grid);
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

void view_compose(View *view, const Shot *shot, Scene *scene) {
    const Replica *world = &view->world;
    const Stage stage = {view, world, shot->settings, (double)world->now.tick + shot->tick_fraction,
                         scene};
    scene->size = shot->size;
    scene->grid = &world->grid;
    scene->grid_revision = view->grid_revision;
    scene->art = shot->art;
    scene->light_map = &view->light_map;
    scene->sheet = &view->sheet;
    scene->camera = camera_for(&stage, shot->pose);
    scene->lighting = mood_lighting(&stage);
    scene->finish = mood_finish(&stage);
    scene->sprite_count = 0;
    light_map_prepare(&view->light_map, &world->grid, &world->now.level,
                      (Point){scene->camera.eye.x, scene->camera.eye.y}, LIGHT_END + 1);

    doorway_add_glows(&stage);
    fixtures_add_sprites(&stage);
    doorway_add_sprites(&stage);
    for (int i = 0; i < scene->sprite_count; i++) {
        sprite_sheet_get(&view->sheet, scene->sprites[i].image);
    }
}

void view_free(View *view) {
    light_map_free(&view->light_map);
    sprite_sheet_free(&view->sheet);
}
