#include "session/clip.h"

#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "cameras/path_file.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/machine.h"
#include "platform/staging_dir.h"
#include "store/dated_path.h"

/* The picture's share of the time. The sound and the joining have the rest. */
enum { PICTURE_PERCENT = 95, MAX_LOG_BYTES = 1 << 22 };

static const char COMPLAINT[] = "backrooms: ";
static const char LOG_ENDING[] = "log", CAMERA_ENDING[] = "camera";

/* A hidden file that goes with the video while it renders. */
static Path side_file(const Path *video, const char *ending) {
    Path name, path = {""};
    Error ignored;
    if (path_format(&name, &ignored, ".%s.%s", path_name(video->text), ending)) {
        path_beside(&path, video->text, name.text, &ignored);
    }
    return path;
}

static void remove_side_files(const Path *video) {
    Error ignored;
    const Path log = side_file(video, LOG_ENDING), camera = side_file(video, CAMERA_ENDING);
    file_remove(log.text, &ignored);
    file_remove(camera.text, &ignored);
}

/* By the time and not by the run, since a recording's name tells its seed. */
static bool choose_name(Path *video, Error *error) {
    Path folder, stem;
    bool is_named = home_videos_subfolder(&folder, "clips", error) &&
                    dated_path_make(&stem, &folder, "", error) &&
                    path_format(video, error, "%s.mp4", stem.text);
    for (int number = 2; is_named; number++) {
        const Path log = side_file(video, LOG_ENDING);
        if (!file_exists(video->text) && !file_exists(log.text)) {
            break;
        }
        is_named = path_format(video, error, "%s-%d.mp4", stem.text, number);
    }
    return is_named;
}

static bool write_camera(const ClipRequest *request, const char *path, Error *error) {
    if (request->camera != CAMERA_FREE) {
        return true;
    }
    OutputFile *file = output_open(path, OUTPUT_WHOLE, error);
    if (file) {
        camera_path_write(file->stream, request->keys);
    }
    return file && output_commit(file, error);
}

/* The child inherits the claim on its log, which so lasts exactly as long as it does. */
static bool spawn(ClipRender *clip, const ClipRequest *request, Error *error) {
    const Path log_path = side_file(&clip->path, LOG_ENDING);
    const Path camera = side_file(&clip->path, CAMERA_ENDING);
    FILE *log =
        write_camera(request, camera.text, error) ? file_claim_new(log_path.text, error) : NULL;
    if (!log) {
        return false;
    }
    ClipCommand *command = NEW(ClipCommand);
    clip_command_make(command, request, clip->path.text, camera.text);
    const bool has_started =
        background_start(&clip->child, request->program, command->arguments, log, error);
    free(command);
    fclose(log);
    return has_started;
}

bool clip_start(ClipRender *clip, const ClipRequest *request, Error *error) {
    if (clip->is_rendering) {
        return error_set(error, "another clip is rendering: wait for it, or cancel it");
    }
    *clip = (ClipRender){0};
    if (!choose_name(&clip->path, error)) {
        return false;
    }
    clip->is_rendering = spawn(clip, request, error);
    if (!clip->is_rendering) {
        remove_side_files(&clip->path);
    }
    return clip->is_rendering;
}

typedef struct {
    int percent;
    /* The last line, if it is an error or a warning. */
    Error complaint;
} LogSummary;

/* capture/progress.c writes lines such as "picture [###   ]  10%  ...". */
static void read_line(LogSummary *summary, const char *line) {
    const char *bar_end = strchr(line, ']');
    *summary->complaint.text = '\0';
    if (strncmp(line, COMPLAINT, strlen(COMPLAINT)) == 0) {
        error_set(&summary->complaint, "%s", line + strlen(COMPLAINT));
    } else if (bar_end && strchr(bar_end, '%')) {
        const int done = int_clamp((int)strtol(bar_end + 1, NULL, 10), 0, 100);
        const bool is_picture = strncmp(line, "picture", strlen("picture")) == 0;
        summary->percent = int_max(
            summary->percent, is_picture ? done * PICTURE_PERCENT / 100
                                         : PICTURE_PERCENT + done * (99 - PICTURE_PERCENT) / 100);
    }
}

static LogSummary read_log(const Path *video) {
    const Path log = side_file(video, LOG_ENDING);
    LogSummary summary = {0};
    Error ignored;
    size_t size;
    char *text = file_read(log.text, MAX_LOG_BYTES, &size, &ignored);
    for (char *line = text, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        read_line(&summary, line);
    }
    free(text);
    return summary;
}

static void explain_failure(const Path *video, const char *otherwise, Error *error) {
    const LogSummary log = read_log(video);
    const char *why = *log.complaint.text ? log.complaint.text : otherwise;
    if (strstr(why, "ffmpeg is not installed")) {
        error_set(error, "clips need ffmpeg: install it (%s), then save the clip again",
                  HOW_TO_GET_FFMPEG);
    } else {
        error_set(error, "the clip failed: %s", why);
    }
}

static void clean_up(ClipRender *clip) {
    clip->is_rendering = false;
    staging_remove_leftovers(clip->path.text, clip->child.process);
    remove_side_files(&clip->path);
}

ClipNews clip_poll(ClipRender *clip, Error *error) {
    if (!clip->is_rendering) {
        return CLIP_NO_NEWS;
    }
    Error ending;
    const BackgroundState state = background_poll(&clip->child, &ending);
    if (state == BACKGROUND_RUNNING) {
        const Path log = side_file(&clip->path, LOG_ENDING);
        const int64_t size = file_size(log.text);
        clip->percent = size != clip->log_size ? read_log(&clip->path).percent : clip->percent;
        clip->log_size = size;
        return CLIP_NO_NEWS;
    }
    if (state == BACKGROUND_FAILED) {
        explain_failure(&clip->path, ending.text, error);
    }
    clean_up(clip);
    return state == BACKGROUND_FAILED ? CLIP_FAILED : CLIP_SAVED;
}

ClipNews clip_cancel(ClipRender *clip) {
    if (!clip->is_rendering) {
        return CLIP_NO_NEWS;
    }
    const bool is_saved = background_kill(&clip->child);
    Error ignored;
    if (!is_saved) {
        file_remove(clip->path.text, &ignored);
    }
    clean_up(clip);
    return is_saved ? CLIP_SAVED : CLIP_NO_NEWS;
}

/* With no exit status to go by. A capture that fails and still leaves a file says what that file
 * has, and any other last line is a warning. */
static bool is_whole(const Path *video) {
    char name_has[sizeof(Path) + 8];
    snprintf(name_has, sizeof name_has, "%s has ", path_name(video->text));
    return file_exists(video->text) && !strstr(read_log(video).complaint.text, name_has);
}

static ClipNews take_news_of(const Path *video, Error *error) {
    const Path log = side_file(video, LOG_ENDING);
    FILE *claim = file_claim(log.text, error);
    if (!claim) {
        return CLIP_NO_NEWS;
    }
    const bool is_saved = is_whole(video);
    if (!is_saved) {
        explain_failure(video, "it was stopped after the game had quit, or its file has been moved",
                        error);
    }
    remove_side_files(video);
    fclose(claim);
    return is_saved ? CLIP_SAVED : CLIP_FAILED;
}

ClipNews clip_take_old_news(Path *path, Error *error) {
    Path folder;
    if (!home_videos_subfolder(&folder, "clips", error)) {
        return CLIP_NO_NEWS;
    }
    Listing logs = folder_list(folder.text, "^\\..+\\.mp4\\.log$");
    ClipNews news = CLIP_NO_NEWS;
    for (int i = 0; i < logs.count && news == CLIP_NO_NEWS; i++) {
        const int length = (int)(strlen(logs.names[i]) - strlen("..") - strlen(LOG_ENDING));
        if (path_join_format(path, error, folder.text, "%.*s", length, logs.names[i] + 1)) {
            news = take_news_of(path, error);
        }
    }
    listing_free(&logs);
    return news;
}
