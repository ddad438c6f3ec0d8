#include <limits.h>

#include "app/difference.h"
#include "app/json.h"
#include "app/still.h"
#include "base/memory.h"
#include "platform/files.h"

typedef enum { PICTURE_GPU, PICTURE_CPU, PICTURE_HEAT_MAP, PICTURE_COUNT } Picture;

static void name_scene(const Options *options, char *name, size_t size) {
    if (options->text[FLAG_REPLAY]) {
        snprintf(name, size, "%s at %g s", options->text[FLAG_REPLAY], options->at);
    } else if (options->text[FLAG_PLAN]) {
        snprintf(name, size, "%s", options->text[FLAG_PLAN]);
    } else {
        snprintf(name, size, "seed %llu, level %u", (unsigned long long)options->floor.seed,
                 options->floor.level);
    }
}

static void report(const Options *options, Difference difference) {
    char name[PATH_MAX];
    name_scene(options, name, sizeof name);
    if (!options_has(options, FLAG_JSON)) {
        printf("%s: PSNR %.1f dB, largest error %d, %.4f%% of pixels off by more than 2: %s\n",
               name, difference.psnr, difference.max_error, 100 * difference.share_over_2,
               difference.pass ? "pass" : "FAIL");
        return;
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "scene", name);
    json_add_measure(object, "psnr", difference.psnr);
    cJSON_AddNumberToObject(object, "max_error", difference.max_error);
    cJSON_AddNumberToObject(object, "share_over_2", difference.share_over_2);
    cJSON_AddBoolToObject(object, "pass", difference.pass);
    json_print_line(stdout, object);
}

static bool write_pictures(const char *folder, uint8_t *const pictures[PICTURE_COUNT], Size size,
                           Error *error) {
    static const char *const names[PICTURE_COUNT] = {"gpu", "cpu", "heat-map"};
    bool written = folder_create(folder, error);
    for (Picture picture = 0; picture < PICTURE_COUNT && written; picture++) {
        char path[PATH_MAX + 16];
        snprintf(path, sizeof path, "%s/%s.png", folder, names[picture]);
        written = file_write_png(path, pictures[picture], size.width, size.height, error);
    }
    return written;
}

static bool compare(Still *still, const Options *options, Error *error) {
    uint8_t *pictures[PICTURE_COUNT] = {still_draw(still, false, TARGET_COLOUR, error)};
    if (!pictures[PICTURE_GPU]) {
        return false;
    }
    const size_t pixels = (size_t)options->size.width * (size_t)options->size.height;
    pictures[PICTURE_CPU] = still_draw(still, true, TARGET_COLOUR, error);
    pictures[PICTURE_HEAT_MAP] = NEW_ARRAY(uint8_t, 3 * pixels);
    const Difference difference = difference_between(pictures[PICTURE_GPU], pictures[PICTURE_CPU],
                                                     pixels, pictures[PICTURE_HEAT_MAP]);
    report(options, difference);
    const char *folder = options->text[FLAG_OUT];
    const bool written = !folder || write_pictures(folder, pictures, options->size, error);
    for (Picture picture = 0; picture < PICTURE_COUNT; picture++) {
        free(pictures[picture]);
    }
    return written &&
           (difference.pass ||
            error_set(error,
                      "the renderers differ beyond tolerance (%.0f dB, and %.1f%% of pixels)",
                      MIN_PSNR, 100 * MAX_SHARE_OVER_2));
}

Status command_compare(const Options *options, Error *error) {
    Still still;
    Status status = still_open(&still, options, error);
    if (status == STATUS_SUCCESS) {
        status = status_of(compare(&still, options, error));
    }
    still_close(&still);
    return status;
}
