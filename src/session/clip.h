/* Renders a video in the background, by running `capture` as another process. That process goes on
 * if the game quits, and leaves a log from which a later launch learns how it ended. A zeroed
 * ClipRender is idle. */
#pragma once

#include "platform/background_process.h"
#include "platform/paths.h"
#include "session/clip_command.h"

typedef enum { CLIP_NO_NEWS, CLIP_SAVED, CLIP_FAILED } ClipNews;

typedef struct {
    bool is_rendering;
    int percent;
    /* The latest video, whether it is whole yet or not. */
    Path path;
    BackgroundProcess child;
    /* How much of the log has been read. */
    int64_t log_size;
} ClipRender;

/* One at a time: it fails while another is rendering. */
bool clip_start(ClipRender *clip, const ClipRequest *request, Error *error);
/* Never waits. Each clip's end is told once. */
ClipNews clip_poll(ClipRender *clip, Error *error);
/* Leaves no file. CLIP_SAVED if it had only just finished. */
ClipNews clip_cancel(ClipRender *clip);
/* Tells of one clip that ended after an earlier launch had quit, and gives its path. */
ClipNews clip_take_old_news(Path *path, Error *error);
