#include "devtools/doctor.h"

#include <stdarg.h>

#include "audio/mixer.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/machine.h"
#include "platform/process.h"
#include "platform/system.h"
#include "platform/window/headless.h"
#include "platform/window/pad_mappings.h"
#include "platform/window/pads.h"
#include "platform/window/window.h"
#include "render/gl/limits.h"
#include "render/gl/renderer.h"
#include "session/record_tracker.h"
#include "store/suspended_run.h"

/* What is missing costs one feature. What is wrong fails the check. */
typedef enum { HEALTH_OK, HEALTH_MISSING, HEALTH_WRONG } Health;

typedef struct {
    int wrongs;
    bool has_gl;
} Findings;

PRINTF_LIKE(4, 5)
static void say(Findings *findings, Health health, const char *subject, const char *format, ...) {
    static const char *const words[] = {"ok", "missing", "WRONG"};
    va_list arguments;
    va_start(arguments, format);
    printf("%-8s%-12s", words[health], subject);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    findings->wrongs += health == HEALTH_WRONG;
}

PRINTF_LIKE(1, 2) static void advise(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("%20s", "");
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

static void check_context(Findings *findings, const char *subject) {
    Error error;
    Renderer *renderer = renderer_create(SHADER_FILES, &error);
    if (renderer) {
        say(findings, HEALTH_OK, subject, "%s, OpenGL %s", renderer_device_name(),
            renderer_gl_version());
        const GpuLimits limits = gpu_limits();
        printf("%20s%s; pictures to %d and points to %d pixels a side\n", "",
               renderer_device_vendor(), limits.picture_side, limits.point_side);
    } else {
        say(findings, HEALTH_WRONG, subject, "%s", error.text);
        advise("Update the graphics driver: %s.", HOW_TO_GET_A_DRIVER);
    }
    findings->has_gl = true;
    renderer_destroy(renderer);
}

static void report_mapping(void *findings, const Error *error) {
    say(findings, HEALTH_WRONG, "gamepad", "%s", error->text);
}

static void check_pads(Findings *findings) {
    pad_mappings_load(report_mapping, findings);
    for (int slot = 0; slot < MAX_PADS; slot++) {
        PadInfo pad;
        if (!pad_describe(slot, &pad)) {
            continue;
        }
        say(findings, pad.is_mapped ? HEALTH_OK : HEALTH_MISSING, "gamepad", "%s (%s)%s", pad.name,
            pad.guid, pad.is_mapped ? "" : " has no mapping");
        if (!pad.is_mapped) {
            advise("If it is a pad, put an SDL mapping for it in " PAD_MAPPINGS_FILE
                   ", in the config folder.");
        }
    }
}

static void check_graphics(Findings *findings) {
    Error error;
    Window *window = window_open_hidden(&error);
    if (window) {
        check_context(findings, "window");
        check_pads(findings);
    } else {
        say(findings, HEALTH_MISSING, "window", "%s", error.text);
        advise(
            "To play, start it from a desktop with OpenGL 3.3. shot and capture need no window.");
    }
    window_close(window);
    if (headless_start(&error)) {
        check_context(findings, "headless GL");
    } else {
        say(findings, findings->has_gl ? HEALTH_MISSING : HEALTH_WRONG, "headless GL", "%s",
            error.text);
        advise("Install a graphics driver: %s.", HOW_TO_GET_A_DRIVER);
    }
}

static void check_sound(Findings *findings) {
    Error error;
    SoundReport card, memory;
    const int errors = system_mute_stderr();
    const bool can_mix = mixer_probe(&memory, MIXER_TO_MEMORY, &error);
    const bool has_card = mixer_probe(&card, MIXER_TO_DEVICE, &error);
    system_restore_stderr(errors);
    if (has_card) {
        say(findings, HEALTH_OK, "audio", "%s, %d Hz", card.device, card.rate);
    } else {
        say(findings, HEALTH_MISSING, "audio", "%s", error.text);
        advise("See that other programs sound. The game plays on in silence; turn captions on.");
    }
    if (has_card ? card.has_hrtf : can_mix && memory.has_hrtf) {
        say(findings, HEALTH_OK, "HRTF",
            has_card ? "headphones tell ahead from behind" : "in captures");
    } else {
        say(findings, HEALTH_MISSING, "HRTF", "OpenAL refused it, so ahead and behind sound alike");
        advise("Use a stereo output, take any hrtf = false out of alsoft.conf or alsoft.ini, and "
               "on Debian install libopenal-data.");
    }
}

static void check_ffmpeg(Findings *findings) {
    static const char *const trial[] = {
        "ffmpeg",    "-nostdin", "-v",   "error",   "-f", "lavfi", "-i", "color=size=64x64",
        "-frames:v", "1",        "-c:v", "libx264", "-f", "null",  "-",  NULL};
    Process child;
    Error error;
    if (process_start(&child, trial, &error) && process_finish(&child, &error)) {
        say(findings, HEALTH_OK, "ffmpeg", "encodes H.264");
    } else {
        say(findings, HEALTH_MISSING, "ffmpeg", "%s", error.text);
        advise("Install ffmpeg with libx264, for clips and to capture to .mp4, .mkv and .mov: %s.",
               HOW_TO_GET_FFMPEG);
    }
}

static void check_folder(Findings *findings, const char *subject, bool (*find)(Path *, Error *),
                         const char *cure) {
    Path folder;
    Error error;
    if (find(&folder, &error) && folder_check_writable(folder.text, &error)) {
        say(findings, HEALTH_OK, subject, "%s", folder.text);
    } else {
        say(findings, HEALTH_WRONG, subject, "%s", error.text);
        advise("%s", cure);
    }
}

static void check_cache(Findings *findings) {
    Path folder;
    Error error;
    if (home_cache_folder(&folder, &error) && folder_check_writable(folder.text, &error)) {
        say(findings, HEALTH_OK, "cache", "%s", folder.text);
    } else {
        say(findings, HEALTH_MISSING, "cache", "%s", error.text);
        advise("Every launch will bake the figures again. Make it writable, or point "
               "XDG_CACHE_HOME elsewhere.");
    }
}

static void check_files(Findings *findings, const StoredSettings *stored) {
    RecordTracker tracker = {0};
    SuspendedList suspended;
    Path data;
    Error error;
    for (int i = 0; i < stored->complaint_count; i++) {
        say(findings, HEALTH_WRONG, "settings", "%s", stored->complaints[i].text);
    }
    if (stored->complaint_count > 0) {
        advise("Correct it in a text editor, or delete the file for the defaults. See settings.md "
               "in the manual.");
    } else {
        say(findings, HEALTH_OK, "settings", "%d in settings.ini",
            __builtin_popcountll(stored->given));
    }
    if (!home_data_folder(&data, &error) || !file_exists(data.text)) {
        return;
    }
    if (tracker_load(&tracker, &error) && suspended_list(&suspended, &error)) {
        say(findings, HEALTH_OK, "saves", "%d records, %d suspended runs",
            tracker.records.run_count + tracker.coop_records.run_count, suspended.count);
    } else {
        say(findings, HEALTH_WRONG, "saves", "%s", error.text);
        advise("Nothing was deleted. Put back a copy, or use the version that wrote it.");
    }
}

bool doctor_run(const StoredSettings *stored, Error *error) {
    Findings findings = {0};
    puts("The Backrooms " BACKROOMS_VERSION);
    const Machine machine = system_machine();
    say(&findings, HEALTH_OK, "machine", "%s; %s, %d cores, %d MiB", machine.system, machine.cpu,
        machine.cores, machine.memory_mib);
    check_graphics(&findings);
    check_sound(&findings);
    check_ffmpeg(&findings);
    check_folder(
        &findings, "config", home_config_folder,
        "Settings will not be kept. Make it writable, or point XDG_CONFIG_HOME elsewhere.");
    check_folder(
        &findings, "data", home_data_folder,
        "Runs and records will not be kept. Make it writable, or point XDG_DATA_HOME elsewhere.");
    check_cache(&findings);
    check_files(&findings, stored);
    fflush(stdout);
    return findings.wrongs == 0 || error_set(error, "mend what is marked WRONG");
}
