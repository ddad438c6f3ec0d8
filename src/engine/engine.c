#include "engine/engine.h"

#include "base/memory.h"
#include "engine/engine_state.h"
#include "platform/home.h"

Engine *engine_create(void) {
    return NEW(Engine);
}

void engine_destroy(Engine *engine) {
    if (engine) {
        if (engine->soundtrack) {
            engine->destroy_soundtrack(engine->soundtrack);
        }
        art_loader_free(&engine->loader);
        composer_free(&engine->composer);
        renderer_destroy(engine->renderer);
        free(engine);
    }
}

void engine_reset(Engine *engine) {
    view_reset(&engine->composer.view);
}

void engine_apply(Engine *engine, const Update *update) {
    view_apply(&engine->composer.view, update);
}

const Replica *engine_world(const Engine *engine) {
    return &engine->composer.view.world;
}

void engine_override_place(Engine *engine, PlaceOverride override) {
    view_override_place(&engine->composer.view, override);
}

PlaceId engine_shown_place(const Engine *engine, PlaceId told) {
    return shown_place_for(&engine->composer.view.shown_place, told);
}

void engine_ask_for_haunting(Engine *engine, HauntKind kind) {
    engine->composer.view.asked_haunting = kind;
}

const Director *engine_director(const Engine *engine) {
    return &engine->composer.view.director;
}

const char *engine_new_haunting(const Engine *engine) {
    const HauntKind kind = director_just_chose(engine_director(engine));
    return kind && !engine->composer.view.hides_hauntings ? haunt_script(kind)->name : NULL;
}

void engine_remember(const Engine *engine, ViewMemory *memory) {
    view_remember(&engine->composer.view, memory);
}

void engine_recall(Engine *engine, const ViewMemory *memory) {
    view_recall(&engine->composer.view, memory);
}

void engine_forget_sounds(Engine *engine) {
    engine->composer.view.sound_events = (SoundEvents){0};
}

Scene *engine_compose(Engine *engine, FrameRequest request) {
    return composer_frame(&engine->composer, request);
}

void engine_listen(Engine *engine, const FrameRequest *request, Cues *cues) {
    view_listen(&engine->composer.view, request, cues);
}

bool engine_start_gpu(Engine *engine, ShaderOptions shaders, Error *error) {
    engine->renderer = shader_folder_create_renderer(shaders, error);
    return engine->renderer;
}

Renderer *engine_renderer(const Engine *engine) {
    return engine->renderer;
}

void engine_cache_assets(Engine *engine) {
    Path folder;
    Error ignored;
    if (home_cache_folder(&folder, &ignored)) {
        engine->loader.cache.folder = folder;
    }
}

bool engine_load(Engine *engine, const LoadRequest *request) {
    return art_loader_update(&engine->loader, &engine->composer, engine->renderer, request);
}

void engine_wait_for_art(const Engine *engine, double seconds) {
    art_loader_wait(&engine->loader, &engine->composer, seconds);
}

bool engine_has_loaded_a_sprite(const Engine *engine) {
    return engine->loader.asset_count > 0;
}

bool engine_prepare_art(Engine *engine, ArtKey key) {
    return art_cache_prepare(&engine->composer.art, key);
}

void engine_draw(Engine *engine, FrameRequest request, const Target *target) {
    renderer_draw(engine->renderer, engine_compose(engine, request), target);
}
