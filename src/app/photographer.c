#include "app/photographer.h"

#include "base/memory.h"
#include "platform/files.h"

static bool reserve_name(Path *path, Error *error) {
    char now[TIMESTAMP_SIZE];
    Path folder, stem;
    system_timestamp(now);
    timestamp_for_file_name(now);
    FILE *file = home_data_subfolder(&folder, "screenshots", error) &&
                         folder_create(folder.text, error) &&
                         path_format(&stem, error, "%s/%s", folder.text, now)
                     ? file_create_new(path, stem.text, ".png", error)
                     : NULL;
    return file && file_close(file, path->text, error);
}

static void save(void *subject) {
    Photographer *photographer = subject;
    const Size size = photographer->size;
    photographer->is_saved = reserve_name(&photographer->path, &photographer->error) &&
                             file_write_png(photographer->path.text, photographer->pixels,
                                            size.width, size.height, &photographer->error);
    free(photographer->pixels);
}

static void report_failure(Session *session, const Error *error) {
    session_warn(session, error);
    session_notify(session, "THE SCREENSHOT COULD NOT BE SAVED");
}

static void take(Photographer *photographer, Session *session, Renderer *renderer) {
    const Size size = session->settings.screenshot_size;
    Target target;
    if (!target_create(&target, TARGET_COLOUR, size, &photographer->error)) {
        report_failure(session, &photographer->error);
        return;
    }
    renderer_draw(renderer, session_photo(session, size), &target);
    photographer->size = size;
    photographer->pixels = memory_zeroed((size_t)size.width * (size_t)size.height, 3);
    target_read(&target, photographer->pixels);
    target_destroy(&target);
    photographer->job = job_start(save, photographer);
}

void photographer_attend(Photographer *photographer, Session *session, Renderer *renderer) {
    if (photographer->job && (session->wants_photo || job_is_done(photographer->job))) {
        photographer_finish(photographer, session);
    }
    if (session->wants_photo) {
        session->wants_photo = false;
        take(photographer, session, renderer);
    }
}

void photographer_finish(Photographer *photographer, Session *session) {
    if (!photographer->job) {
        return;
    }
    job_finish(photographer->job);
    photographer->job = NULL;
    if (photographer->is_saved) {
        puts(photographer->path.text);
        fflush(stdout);
        session_notify(session, "SCREENSHOT SAVED");
        session_note(session, "screenshot");
    } else {
        report_failure(session, &photographer->error);
    }
}
