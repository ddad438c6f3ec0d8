#include "capture/chapters.h"

#include <inttypes.h>

/* The cut's ticks that come before a tick of the recording. */
static int64_t ticks_shown_before(const Cut *cut, Tick tick) {
    int64_t ticks = 0;
    for (const Span *span = cut->spans; span < cut->spans + cut->span_count && span->from < tick;
         span++) {
        ticks += (span->to < tick ? span->to : tick) - span->from;
    }
    return ticks;
}

void chapters_write(FILE *file, const Timeline *timeline, const Cut *cut, int64_t ticks) {
    fputs(";FFMETADATA1\ntitle=The Backrooms\n", file);
    uint32_t level = 0;
    int64_t start = 0;
    for (int i = 0; i <= timeline->moment_count; i++) {
        const Moment *next = i < timeline->moment_count ? &timeline->moments[i] : NULL;
        if (next && next->kind != MOMENT_LEVEL) {
            continue;
        }
        const int64_t shown = next ? ticks_shown_before(cut, next->from) : ticks;
        const int64_t end = shown < ticks ? shown : ticks;
        if (end > start) {
            fprintf(file,
                    "[CHAPTER]\nTIMEBASE=1/%d\nSTART=%" PRId64 "\nEND=%" PRId64
                    "\ntitle=Level %" PRIu32 "\n",
                    TICKS_PER_SECOND, start, end, level);
        }
        start = end;
        level = next ? next->level : 0;
    }
}
