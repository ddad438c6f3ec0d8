#include "view/hud/pings.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/integer.h"
#include "view/common/placement.h"
#include "view/world/teammates.h"

static const float SHOWN_SECONDS = 6, FADE_SECONDS = 1, SHRINK_SECONDS = 0.5f;
/* In tiles above the floor. */
static const float PING_HEIGHT = 0.35f;

void pings_note(Pings *pings, const Update *update) {
    if (update_has_event(update, EVENT_LEVEL)) {
        *pings = (Pings){0};
    }
    for (const Event *event = update->events; event < update->events + update->event_count;
         event++) {
        if (event->kind == EVENT_PING && spot_exists(event->spot)) {
            pings->spots[event->player] = event->spot;
            pings->made[event->player] = update->snapshot.tick;
        }
    }
}

/* Of rows, since a panel is a rectangle. */
static void draw_diamond(const Canvas *canvas, Box box, Rgb colour) {
    enum { ROWS = 7 };
    for (int row = 0; row < ROWS; row++) {
        const int top = box.height * row / ROWS, inset = box.width * abs(row - ROWS / 2) / ROWS;
        canvas_swatch(canvas,
                      (Box){box.x + inset, box.y + top, box.width - 2 * inset,
                            box.height * (row + 1) / ROWS - top},
                      colour);
    }
}

static void draw_ping(Canvas canvas, const SceneBuilder *builder, int player, Spot spot,
                      float age) {
    const Size size = builder->scene->size;
    const Projection projection = projection_for(&builder->scene->camera, size);
    const Vec3 place = {(float)spot.x + 0.5f, (float)spot.y + 0.5f, 0};
    const Vec3 offset = vec3_add(place, projection.eye, -1);
    const Point ahead = builder->scene->camera.forward;
    const float depth = offset.x * ahead.x + offset.y * ahead.y;
    const float across = offset.x * projection.right.x + offset.y * projection.right.y;
    const float scale = projection.focal / greater(depth, 0.01f);
    const float x = projection.centre.x + scale * across;
    const bool is_in_view = depth > 0.4f && x >= 0 && x < (float)size.width;
    const float height = builder_ground(builder, place) + PING_HEIGHT - projection.eye.z;
    const int side = canvas_lines(&canvas, mix(2.4f, 1.2f, clamp01(age / SHRINK_SECONDS)));
    const int y = is_in_view ? (int)((float)size.height - projection.centre.y - scale * height)
                             : size.height / 2;
    const int middle = is_in_view ? (int)x : across < 0 ? 0 : size.width;
    const int margin = canvas.line / 2, edge = int_max(canvas.line / 8, 1);
    Box box = {int_clamp(middle - side / 2, margin, int_max(size.width - side - margin, margin)),
               int_clamp(y - side / 2, 0, int_max(size.height - 2 * side, 0)), side, side};
    char label[MAX_TEXT];
    canvas.opacity = ramp(SHOWN_SECONDS, SHOWN_SECONDS - FADE_SECONDS, age);
    if (!placement_slide(canvas.scene, &box, SLIDE_DOWN)) {
        return;
    }
    draw_diamond(&canvas, box, canvas_ink(INK_BLACK));
    draw_diamond(&canvas, (Box){box.x + edge, box.y + edge, side - 2 * edge, side - 2 * edge},
                 player_colour(player));
    snprintf(label, sizeof label, "%s%s: %.0f steps%s", !is_in_view && across < 0 ? "< " : "",
             builder->world->now.party.names[player], (double)length_of(offset.x, offset.y),
             !is_in_view && across >= 0 ? " >" : "");
    placement_label(&canvas, box.x + side / 2, box.y + side + edge,
                    (Pen){INK_GREY, ALIGN_CENTRE, 1}, SLIDE_DOWN, label);
}

void pings_draw(const SceneBuilder *builder, const Pings *pings) {
    for (int i = 0; i < MAX_PLAYERS && !player_is_caught(builder_player(builder)); i++) {
        const float age = builder_seconds_since(builder, pings->made[i]);
        if (pings->made[i] != NEVER && age >= 0 && age < SHOWN_SECONDS) {
            draw_ping(canvas_for_hud(builder->scene, builder->settings->hud_size), builder, i,
                      pings->spots[i], age);
        }
    }
}
