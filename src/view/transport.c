#include "view/transport.h"

#include <stdio.h>

#include "base/integer.h"
#include "view/key_labels.h"

Box transport_track(Size size) {
    const int line = canvas_line_for(size);
    return (Box){line, size.height - 5 * line, size.width - 2 * line, line};
}

static Box stretch_of(Box track, const Timeline *timeline, Tick from, Tick to, int least) {
    const double scale = (double)(track.width - least) / (timeline->last_tick + 1);
    return (Box){track.x + (int)(from * scale), track.y, int_max((int)((to - from) * scale), least),
                 track.height};
}

static void draw_track(const Canvas *canvas, Box track, const Timeline *timeline, Tick now) {
    const int rule = int_max(canvas->line / 12, 1);
    const Box groove = {track.x, track.y + track.height / 3, track.width, track.height / 3};
    canvas_fill(canvas, groove, INK_GREY, 0.3f);
    canvas_fill(canvas, stretch_of(groove, timeline, 0, now, rule), INK_GREY, 0.8f);
    for (int i = 0; i < timeline->moment_count; i++) {
        const Moment *moment = &timeline->moments[i];
        canvas_fill(canvas,
                    stretch_of(moment->kind == MOMENT_CHASE ? groove : track, timeline,
                               moment->from, moment->to, rule),
                    moment->kind == MOMENT_LEVEL ? INK_GREY : INK_YELLOW,
                    moment->kind == MOMENT_RESCUE ? 0 : 1);
    }
    canvas_fill(canvas, stretch_of(track, timeline, now, now, 4 * rule), INK_YELLOW, 1);
}

static void draw_keys(const Canvas *canvas, const Screen *screen, const Settings *settings,
                      int top) {
    const KeyLabels keys = key_labels_to_show(screen, settings);
    const bool pad = screen->uses_pad;
    char line[MAX_TEXT];
    snprintf(line, sizeof line,
             "%s: pause   %sLEFT RIGHT: seek   UP DOWN: speed   %s: level   %s: HUD   %s: leave",
             keys.of[BINDING_SPRAY], pad ? "" : ", .: frame   ", pad ? "LB RB" : "PGUP PGDN",
             keys.of[BINDING_HUD], pad ? "B" : "ESC");
    canvas_label(canvas, canvas->scene->size.width / 2, top, (Pen){INK_GREY, ALIGN_CENTRE, 1},
                 line);
}

void transport_draw(const Canvas *canvas, const Screen *screen, const Settings *settings,
                    Tick now) {
    const Transport *transport = screen->transport;
    const Timeline *timeline = transport->timeline;
    const Box track = transport_track(canvas->scene->size);
    const int top = track.y - canvas_lines(canvas, 1.3f);
    const uint32_t seconds = now / TICKS_PER_SECOND;
    const uint32_t length = timeline->last_tick / TICKS_PER_SECOND;
    const char *end = timeline->is_cut ? "THE RECORDING IS CUT HERE" : "THE END";
    const char *state = now == timeline->last_tick ? end : transport->is_paused ? "PAUSED" : "";
    canvas_fill(
        canvas,
        (Box){0, top - canvas->line / 4, canvas->scene->size.width, canvas_lines(canvas, 3.1f)},
        INK_BLACK, 0.78f);
    canvas_text(canvas, track.x, top, (Pen){INK_YELLOW, ALIGN_LEFT, 1},
                "%u:%02u.%02u / %u:%02u   x%g   %s", seconds / 60, seconds % 60,
                now % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND, length / 60, length % 60,
                transport->speed, state);
    if (*state || seconds < 5) {
        draw_keys(canvas, screen, settings, top - canvas_lines(canvas, 1.8f));
    }
    draw_track(canvas, track, timeline, now);
}
