#include "desktop/screenshot.h"

#include "base/memory.h"
#include "platform/home.h"
#include "platform/image_file.h"
#include "platform/job.h"
#include "store/dated_path.h"
#include "ui/ui_output.h"

static OutputFile *open_screenshot(Error *error) {
    Path path;
    Path folder;
    return home_videos_subfolder(&folder, "screenshots", error) &&
                   dated_path_make(&path, &folder, ".png", error)
               ? output_open_new(path.text, OUTPUT_WHOLE, error)
               : NULL;
}

static void save(void *subject) {
    Screenshot *screenshot = subject;
    const Size size = screenshot->size;
    Error *error = &screenshot->error;
    OutputFile *file = open_screenshot(error);
    const bool is_named = file &&
                          png_write(file, screenshot->pixels, size.width, size.height, error) &&
                          output_publish(file, error);
    if (is_named) {
        screenshot->path = file->path;
    }
    screenshot->is_saved = output_finish(file, is_named, error);
    free(screenshot->pixels);
}

static void report_failure(Ui *ui, const Error *error) {
    ui_warn(ui, error);
    ui_notify(ui, "THE SCREENSHOT COULD NOT BE SAVED");
}

static void take(Screenshot *screenshot, Ui *ui) {
    const Size size = ui->settings.screenshot_size;
    Target target;
    if (!target_create(&target, TARGET_COLOUR, size, &screenshot->error)) {
        report_failure(ui, &screenshot->error);
        return;
    }
    engine_draw(ui->session->engine, ui_screenshot_request(ui, size), &target);
    screenshot->size = size;
    screenshot->pixels = memory_zeroed(size_area(size), 3);
    target_read(&target, screenshot->pixels);
    target_destroy(&target);
    screenshot->job = job_start(save, screenshot);
}

void screenshot_update(Screenshot *screenshot, Ui *ui) {
    if (screenshot->job && (ui->wants_screenshot || job_is_done(screenshot->job))) {
        screenshot_finish(screenshot, ui);
    }
    if (ui->wants_screenshot) {
        ui->wants_screenshot = false;
        take(screenshot, ui);
    }
}

void screenshot_finish(Screenshot *screenshot, Ui *ui) {
    if (!screenshot->job) {
        return;
    }
    job_finish(screenshot->job);
    screenshot->job = NULL;
    if (screenshot->is_saved) {
        puts(screenshot->path.text);
        fflush(stdout);
        ui_notify(ui, "SCREENSHOT SAVED");
        runs_trace(ui->session, "screenshot");
    } else {
        report_failure(ui, &screenshot->error);
    }
}
