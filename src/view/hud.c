#include "view/hud.h"

#include <stdio.h>

#include "view/canvas.h"
#include "view/key_labels.h"
#include "view/map.h"
#include "view/roster.h"
#include "view/teammates.h"

static const float LOCKED_SECONDS = 2.5f;
static const float FADE_SECONDS = 0.25f;

enum { NOTICE_TICKS = 4 * TICKS_PER_SECOND };

/* Returns the pixel row under it. */
static int draw_objective(const Canvas *canvas, const Snapshot *now) {
    char depth[MAX_TEXT];
    snprintf(depth, sizeof depth, "LEVEL %u", now->level.number);
    const Box plate =
        canvas_label(canvas, canvas->line, canvas->line, (Pen){INK_YELLOW, ALIGN_LEFT, 1}, depth);
    canvas_label(canvas, plate.x, plate.y + plate.height, (Pen){INK_GREY, ALIGN_LEFT, 1},
                 snapshot_needs_key(now) ? "FIND THE KEY" : "FIND THE DOOR");
    return plate.y + 2 * plate.height;
}

static void draw_items(const Canvas *canvas, const Stage *stage, const Screen *screen) {
    const Snapshot *now = &stage->world->now;
    const PlayerState *player = stage_player(stage);
    const KeyLabels labels = key_labels_to_show(screen, stage->settings);
    const bool held[ITEM_COUNT] = {now->has_key, player->has_map, player->sprays > 0};
    char captions[ITEM_COUNT][MAX_TEXT] = {"KEY"};
    snprintf(captions[ITEM_MAP], MAX_TEXT, "%s", labels.of[BINDING_MAP]);
    snprintf(captions[ITEM_CAN], MAX_TEXT, "%s %d", labels.of[BINDING_SPRAY], player->sprays);
    const int side = canvas_lines(canvas, 2);
    Box plate = {canvas->line, canvas->scene->size.height - canvas->line - side, 0, side};
    for (Item item = 0; item < ITEM_COUNT; item++) {
        if (held[item]) {
            plate.width = side + canvas_text_width(canvas, 1, captions[item]) + canvas->line / 2;
            canvas_fill(canvas, plate, INK_BLACK, 0.78f);
            canvas_picture(canvas, (Box){plate.x, plate.y, side, side},
                           (SpriteId)((int)SPRITE_KEY + (int)item), 1);
            canvas_text(canvas, plate.x + side, plate.y + canvas->line / 2,
                        (Pen){INK_GREY, ALIGN_LEFT, 1}, "%s", captions[item]);
            plate.x += plate.width + canvas->line / 3;
        }
    }
}

static float notice_opacity(float age, float seconds) {
    return ramp(0, FADE_SECONDS, age) * ramp(seconds, seconds - FADE_SECONDS, age);
}

static void draw_locked_line(Canvas canvas, const Stage *stage) {
    const Tick rattled_at = stage_player(stage)->rattled_at;
    const float age = stage_seconds_since(stage, rattled_at);
    if (rattled_at != NEVER && age < LOCKED_SECONDS && snapshot_needs_key(&stage->world->now)) {
        canvas.opacity = ramp(LOCKED_SECONDS, LOCKED_SECONDS - FADE_SECONDS, age);
        canvas_label(&canvas, canvas.scene->size.width / 2, canvas.scene->size.height * 4 / 5,
                     (Pen){INK_YELLOW, ALIGN_CENTRE, 1}, "IT IS LOCKED. THE KEY IS ON THIS FLOOR.");
    }
}

static void draw_badge_notices(Canvas canvas, const Stage *stage, BadgeSet old_badges) {
    const Snapshot *now = &stage->world->now;
    const int right = canvas.scene->size.width - canvas.line;
    int top = canvas.line;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        const Tick earned = now->badge_earned[badge];
        if (earned == NEVER || old_badges >> badge & 1 || now->tick - earned >= NOTICE_TICKS) {
            continue;
        }
        char title[MAX_TEXT];
        snprintf(title, sizeof title, "BADGE: %s", badge_info(badge)->name);
        canvas.opacity = notice_opacity(stage_seconds_since(stage, earned),
                                        (float)NOTICE_TICKS / TICKS_PER_SECOND);
        top += canvas_label(&canvas, right, top, (Pen){INK_YELLOW, ALIGN_RIGHT, 1}, title).height;
        top += canvas_label(&canvas, right, top, (Pen){INK_GREY, ALIGN_RIGHT, 1},
                            badge_info(badge)->earned_by)
                   .height +
               canvas.line / 2;
    }
}

void hud_draw(const Stage *stage, const Screen *screen) {
    const Canvas canvas = canvas_for_hud(stage->scene, stage->settings->hud_size);
    const PlayerState *player = stage_player(stage);
    if (player_is_caught(player)) {
        if (stage->time >= player->caught_at + SCARE_TICKS) {
            roster_draw(&canvas, stage, screen, canvas.line);
        }
        return;
    }
    if (stage->world->now.party.is_coop && stage->scene->art) {
        teammates_draw_names(&canvas, stage);
    }
    roster_draw(&canvas, stage, screen,
                draw_objective(&canvas, &stage->world->now) + canvas.line / 2);
    draw_items(&canvas, stage, screen);
    if (player->map_open) {
        map_draw(&canvas, stage);
    }
    if (stage->settings->mute) {
        canvas_label(&canvas, canvas.scene->size.width - canvas.line,
                     canvas.scene->size.height - canvas_lines(&canvas, 2.35f),
                     (Pen){INK_GREY, ALIGN_RIGHT, 1}, "SOUND OFF");
    }
    draw_locked_line(canvas, stage);
    draw_badge_notices(canvas, stage, screen->old_badges);
}
