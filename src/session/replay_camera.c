#include "session/replay_camera.h"

#include "base/memory.h"
#include "cameras/path_file.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "session/free_camera.h"
#include "store/dated_path.h"
#include "view/world/clearance.h"

enum { PLAN_TICKS = 20 * TICKS_PER_SECOND, NEAR_TICKS = TICKS_PER_SECOND / 2 };

static void list_key_ticks(ReplayCamera *camera) {
    free(camera->key_ticks);
    camera->key_ticks = NEW_ARRAY(Tick, camera->keys.count + 1);
    for (int i = 0; i < camera->keys.count; i++) {
        camera->key_ticks[i] = (Tick)ceil(camera->keys.keys[i].tick);
    }
}

void replay_camera_start(ReplayCamera *camera, CameraKind kind, const CameraPath *keys) {
    for (int i = 0; i < keys->count; i++) {
        camera_path_add(&camera->keys, keys->keys[i]);
    }
    list_key_ticks(camera);
    replay_camera_show(camera, kind);
}

void replay_camera_show(ReplayCamera *camera, CameraKind kind) {
    camera->kind = kind == CAMERA_FREE && camera->keys.count == 0 ? CAMERA_FIRST : kind;
    camera->is_flown = false;
    camera->planned = (Span){0};
    camera_path_free(&camera->plan);
}

void replay_camera_cycle(ReplayCamera *camera) {
    replay_camera_show(camera, (camera->kind + 1) % CAMERA_KIND_COUNT);
}

bool replay_camera_plan(ReplayCamera *camera, const Recording *recording, Tick tick, Lens lens,
                        Error *error) {
    const Tick from = tick / PLAN_TICKS * PLAN_TICKS;
    if (camera->kind == CAMERA_FIRST || camera->kind == CAMERA_FREE ||
        (camera->planned.to > 0 && camera->planned.from == from)) {
        return true;
    }
    camera->planned = (Span){from, from + PLAN_TICKS};
    camera_path_free(&camera->plan);
    camera->reader =
        camera->reader ? camera->reader : recording_open(recording_name(recording), error);
    if (!camera->reader ||
        !camera_plan(&camera->plan, camera->reader, camera->planned, camera->kind, lens, error)) {
        replay_camera_show(camera, CAMERA_FIRST);
        return false;
    }
    return true;
}

CameraPose replay_camera_pose(const ReplayCamera *camera, double tick) {
    return camera->is_flown
               ? camera->flown
               : camera_path_at(camera->kind == CAMERA_FREE ? &camera->keys : &camera->plan, tick);
}

void replay_camera_begin_flight(ReplayCamera *camera, const Replica *world, double tick,
                                float fov) {
    const CameraPose shown = replay_camera_pose(camera, tick);
    camera->flown = shown.kind == CAMERA_FIRST ? free_camera_behind_player(world, fov)
                                               : camera_pose_kept_clear(&world->grid, shown);
    camera->kind = camera->flown.kind = CAMERA_FREE;
    camera->flown_level = world->now.level.number;
    camera->is_flown = true;
}

void replay_camera_end_flight(ReplayCamera *camera) {
    replay_camera_show(camera, CAMERA_FREE);
}

void replay_camera_fly(ReplayCamera *camera, const Replica *world, const Input *input,
                       double seconds) {
    if (camera->flown_level != world->now.level.number) {
        camera->flown = free_camera_behind_player(world, camera->flown.fov);
        camera->flown_level = world->now.level.number;
    }
    camera->flown = free_camera_fly(camera->flown, &world->grid, input, (float)seconds);
}

/* A camera cannot glide from one maze into another. */
static void cut_if_on_new_level(CameraPath *path, const Timeline *timeline, int index) {
    if (index > 0 && index < path->count) {
        CameraKey *key = &path->keys[index];
        key->is_cut = key->is_cut || timeline_level_at(timeline, (Tick)key[0].tick) !=
                                         timeline_level_at(timeline, (Tick)key[-1].tick);
    }
}

void replay_camera_set_key(ReplayCamera *camera, const Timeline *timeline, Tick tick) {
    camera_path_add(&camera->keys, (CameraKey){tick, camera->flown, false});
    const int index = camera_path_key_at(&camera->keys, tick);
    cut_if_on_new_level(&camera->keys, timeline, index);
    cut_if_on_new_level(&camera->keys, timeline, index + 1);
    list_key_ticks(camera);
    camera->has_unsaved_keys = true;
}

bool replay_camera_remove_key(ReplayCamera *camera, const Timeline *timeline, Tick tick) {
    const CameraKey *keys = camera->keys.keys;
    int nearest = 0;
    for (int i = 1; i < camera->keys.count; i++) {
        nearest = fabs(keys[i].tick - tick) < fabs(keys[nearest].tick - tick) ? i : nearest;
    }
    if (camera->keys.count == 0 || fabs(keys[nearest].tick - tick) > NEAR_TICKS) {
        return false;
    }
    camera_path_remove(&camera->keys, nearest);
    cut_if_on_new_level(&camera->keys, timeline, nearest);
    list_key_ticks(camera);
    camera->has_unsaved_keys = camera->keys.count > 0;
    if (!camera->is_flown) {
        replay_camera_show(camera, camera->kind);
    }
    return true;
}

bool replay_camera_save(ReplayCamera *camera, Path *path, Error *error) {
    Path folder;
    OutputFile *file = home_data_subfolder(&folder, "cameras", error) &&
                               dated_path_make(path, &folder, ".txt", error)
                           ? output_open_new(path->text, OUTPUT_WHOLE, error)
                           : NULL;
    if (!file) {
        return false;
    }
    camera_path_write(file->stream, &camera->keys);
    const bool is_named = output_publish(file, error);
    *path = file->path;
    const bool is_saved = output_finish(file, is_named, error);
    camera->has_unsaved_keys = camera->has_unsaved_keys && !is_saved;
    return is_saved;
}

void replay_camera_free(ReplayCamera *camera) {
    camera_path_free(&camera->keys);
    camera_path_free(&camera->plan);
    free(camera->key_ticks);
    recording_close(camera->reader);
}
