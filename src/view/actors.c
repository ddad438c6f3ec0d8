#include "view/actors.h"

#include "art/survivor.h"
#include "base/random.h"
#include "view/billboard.h"
#include "view/shade_figure.h"
#include "view/teammates.h"

enum { MAX_ACTORS = MAX_SHADES + 1 + ITEM_COUNT + MAX_PLAYERS };

static const float ITEM_SIDE = 0.27f;
static const Rgb WARMTH = {1, 0.66f, 0.28f};

typedef enum { ACTOR_ITEM, ACTOR_SURVIVOR, ACTOR_TEAMMATE, ACTOR_SHADE } ActorKind;

typedef struct {
    ActorKind kind;
    int index;
    Place place;
    float depth;
} Actor;

typedef struct {
    int count;
    Actor actors[MAX_ACTORS];
} Cast;

/* What the player can walk through is gone before it fills the frame. */
static float presence(const Stage *stage, Place place) {
    return ramp(0.35f, 0.7f, stage_distance(stage, place));
}

static float item_phase(const Stage *stage, Item item, float hertz) {
    return 2 * PI * (stage_cycle(stage, hertz) + (float)item / ITEM_COUNT);
}

static Place item_place(const Stage *stage, Item item) {
    return tile_centre(stage->world->now.items[item],
                       0.5f + 0.03f * sinf(item_phase(stage, item, 0.45f)));
}

void actors_add_glows(const Stage *stage) {
    for (Item item = 0; item < ITEM_COUNT; item++) {
        if (spot_exists(stage->world->now.items[item])) {
            stage_add_glow(stage, item_place(stage, item), rgb_scale(WARMTH, 0.35f));
        }
    }
    teammates_add_glows(stage);
}

static void add_item(const Stage *stage, Item item, Place place) {
    const float shown = presence(stage, place);
    const Billboard board = billboard_at(stage, place);
    const Rgb halo = rgb_scale(WARMTH, 0.55f * shown * sqrtf(billboard_carry(stage, place)));
    scene_add_sprite(
        stage->scene,
        sprite_of_light(SPRITE_GLOW, billboard_quad(board, (Bounds){0.66f, -0.33f, 0.33f}), halo));
    const Rgb light =
        rgb_scale(rgb_mix(stage_plane_light(stage, LIGHT_FLOOR, place), rgb_grey(1.05f), 0.55f),
                  shown * sqrtf(billboard_carry(stage, place)));
    const Quad quad = billboard_quad(
        billboard_turned(board, 0.1f * sinf(item_phase(stage, item, 0.29f)), ITEM_SIDE),
        (Bounds){1, -0.5f, 0.5f});
    scene_add_sprite(stage->scene, (Sprite){sprite_frame(SPRITE_KEY, (int)item), quad, light, light,
                                            shown, false});
}

static SpriteId survivor_image(const Stage *stage, SurvivorMood mood) {
    /* Long looks between slow blinks. */
    static const int SAD_ORDER[] = {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 3, 3, 2, 1, 0};
    if (mood == SURVIVOR_SAD) {
        return sprite_frame(SPRITE_SURVIVOR_SAD,
                            SAD_ORDER[(int)(stage_cycle(stage, 0.3f) * 16) % 16]);
    }
    const int frame = (int)(stage_cycle(stage, 1.7f) * SURVIVOR_FRAMES) % SURVIVOR_FRAMES;
    return sprite_frame(mood == SURVIVOR_HAPPY ? SPRITE_SURVIVOR_HAPPY : SPRITE_SURVIVOR_SCARED,
                        frame);
}

static void add_survivor(const Stage *stage, Place place) {
    const SurvivorMood mood = stage->world->now.survivor.mood;
    Billboard board = billboard_at(stage, place);
    if (mood == SURVIVOR_HAPPY) {
        board.origin.z += 0.03f * fabsf(sinf(2 * PI * stage_cycle(stage, 1.7f) - PI / 4));
    } else if (mood == SURVIVOR_SCARED) {
        const float tremble =
            (stage->settings->reduce_flashes ? 0.0015f : 0.004f) * (float)stage->settings->shake;
        board.origin.x += tremble * sinf(2 * PI * stage_cycle(stage, 13));
        board.origin.y += tremble * sinf(2 * PI * stage_cycle(stage, 11));
    } else {
        board.up =
            place_add(board.up, board.right, 0.015f * sinf(2 * PI * stage_cycle(stage, 0.2f)));
    }
    const float shown = presence(stage, place);
    const Rgb light =
        rgb_scale(stage_plane_light(stage, LIGHT_FLOOR, (Place){place.x, place.y, 0.5f}), shown);
    scene_add_sprite(stage->scene,
                     (Sprite){survivor_image(stage, mood), billboard_quad(board, SURVIVOR_BOUNDS),
                              rgb_scale(light, 1.05f), rgb_scale(light, 0.85f), shown, false});
}

/* Keeps the cast sorted far to near. Of two at one depth, the later goes in front. */
static void enlist(Cast *cast, const Stage *stage, ActorKind kind, int index, Place place) {
    if (!stage_may_show(stage, place, 0.4f) ||
        (kind != ACTOR_SHADE && presence(stage, place) == 0)) {
        return;
    }
    const Actor actor = {kind, index, place, billboard_depth(stage, place)};
    int at = cast->count++;
    for (; at > 0 && cast->actors[at - 1].depth < actor.depth; at--) {
        cast->actors[at] = cast->actors[at - 1];
    }
    cast->actors[at] = actor;
}

static Cast cast_of(const Stage *stage) {
    const Snapshot *now = &stage->world->now;
    Cast cast = {0};
    for (Item item = 0; item < ITEM_COUNT; item++) {
        if (spot_exists(now->items[item])) {
            enlist(&cast, stage, ACTOR_ITEM, (int)item, item_place(stage, item));
        }
    }
    if (now->survivor.mood != SURVIVOR_ABSENT) {
        enlist(&cast, stage, ACTOR_SURVIVOR, 0, stage_position(stage, &now->survivor.motion));
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (teammate_is_about(stage, i)) {
            enlist(&cast, stage, ACTOR_TEAMMATE, i, stage_position(stage, &now->players[i].motion));
        }
    }
    for (int i = 0; i < now->shade_count; i++) {
        if (motion_is_known(&now->shades[i].motion)) {
            enlist(&cast, stage, ACTOR_SHADE, i, stage_position(stage, &now->shades[i].motion));
        }
    }
    return cast;
}

void actors_add_sprites(const Stage *stage) {
    const Cast cast = cast_of(stage);
    for (const Actor *actor = cast.actors; actor < cast.actors + cast.count; actor++) {
        if (actor->kind == ACTOR_SHADE) {
            billboard_add_shadow(stage, actor->place, 0.9f, 0.8f);
        } else if (actor->kind != ACTOR_ITEM) {
            billboard_add_shadow(stage, actor->place, 0.42f, 0.65f * presence(stage, actor->place));
        } else {
            billboard_add_shadow(stage, actor->place, 0.7f * actor->place.z,
                                 0.95f - actor->place.z);
        }
    }
    for (const Actor *actor = cast.actors; actor < cast.actors + cast.count; actor++) {
        if (actor->kind == ACTOR_SHADE) {
            shade_figure_add_sprites(stage, actor->index);
        } else if (actor->kind == ACTOR_SURVIVOR) {
            add_survivor(stage, actor->place);
        } else if (actor->kind == ACTOR_TEAMMATE) {
            teammate_add_sprites(stage, actor->index, presence(stage, actor->place));
        } else {
            add_item(stage, (Item)actor->index, actor->place);
        }
    }
}
