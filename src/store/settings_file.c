#include "store/settings_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"

/* inih splits a longer line in silence. */
enum { MAX_FILE_BYTES = 1 << 20, MAX_LINE = 190 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
static const char NEW_FILE[] =
    "; The Backrooms. Settings that are not here have their defaults.\nformat = 1\n";

typedef enum { LINE_BLANK, LINE_ENTRY, LINE_GARBLED, LINE_TOO_LONG } LineKind;

typedef struct {
    int number;
    /* Its text, its line break, and the next line. */
    const char *start, *end, *next;
    LineKind kind;
    char name[MAX_LINE + 1], value[MAX_LINE + 1];
} Line;

static int take_entry(void *subject, const char *section, const char *name, const char *value) {
    (void)section;
    Line *line = subject;
    size_t length = strcspn(value, "#");
    while (length > 0 && strchr(" \t", value[length - 1])) {
        length--;
    }
    const size_t quotes = length > 1 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    line->kind = LINE_ENTRY;
    snprintf(line->name, sizeof line->name, "%s", name);
    snprintf(line->value, sizeof line->value, "%.*s", (int)(length - 2 * quotes), value + quotes);
    return true;
}

static Line before_first_line(const char *text) {
    const size_t mark = strlen(BYTE_ORDER_MARK);
    return (Line){.next = text + (strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0)};
}

/* inih gets one line at a time, so an indent continues nothing and every fault has its number. */
static bool next_line(Line *line) {
    if (!*line->next) {
        return false;
    }
    line->number++;
    line->start = line->next;
    line->end = line->start + strcspn(line->start, "\r\n");
    line->next = line->end + (strncmp(line->end, "\r\n", 2) == 0 ? 2 : *line->end != '\0');
    const char *from = line->start + strspn(line->start, " \t");
    const char *to = line->end;
    while (to > from && strchr(" \t", to[-1])) {
        to--;
    }
    char text[MAX_LINE + 1];
    line->kind = LINE_BLANK;
    if (from < to && !strchr(";#", *from)) {
        snprintf(text, sizeof text, "%.*s", (int)(to - from), from);
        if (to - from > MAX_LINE) {
            line->kind = LINE_TOO_LONG;
        } else if (ini_parse_string(text, take_entry, line) != 0) {
            line->kind = LINE_GARBLED;
        }
    }
    return true;
}

static bool is_format(const Line *line) {
    return line->kind == LINE_ENTRY && strcasecmp(line->name, "format") == 0;
}

static SettingId setting_of(const Line *line) {
    return line->kind == LINE_ENTRY ? setting_named(line->name, strlen(line->name)) : SETTING_COUNT;
}

static bool is_newer(const char *text, const char *path, Error *error) {
    for (Line line = before_first_line(text); next_line(&line);) {
        if (is_format(&line) && strtod(line.value, NULL) > SETTINGS_FORMAT_VERSION) {
            return !error_set(error, "%s is from a newer version, so changes will not be saved",
                              path);
        }
    }
    return false;
}

static bool apply_line(StoredSettings *stored, const Line *line, Error *error) {
    const SettingId id = setting_of(line);
    if (line->kind == LINE_TOO_LONG) {
        return error_set(error, "it is longer than %d bytes", MAX_LINE);
    }
    if (line->kind == LINE_GARBLED) {
        return error_set(error, "'%.*s' is not NAME = VALUE", (int)(line->end - line->start),
                         line->start);
    }
    if (line->kind == LINE_BLANK || is_format(line)) {
        return true;
    }
    if (id == SETTING_COUNT) {
        return error_set(error, "there is no setting named '%s'", line->name);
    }
    const bool is_read = setting_parse(&stored->settings, id, line->value, error);
    stored->given |= is_read ? setting_bit(id) : 0;
    return is_read;
}

static void apply_lines(StoredSettings *stored, const char *text, const char *path) {
    int unlisted = 0;
    for (Line line = before_first_line(text); next_line(&line);) {
        Error fault;
        if (apply_line(stored, &line, &fault)) {
            continue;
        }
        if (stored->complaint_count < MAX_COMPLAINTS - 1) {
            error_set(&stored->complaints[stored->complaint_count++], "%s, line %d: %s", path,
                      line.number, fault.text);
        } else {
            unlisted++;
        }
    }
    if (unlisted > 0) {
        error_set(&stored->complaints[stored->complaint_count++], "%s: faults on %d more lines",
                  path, unlisted);
    }
}

static bool settings_file_path(Path *path, Error *error) {
    Path folder;
    return home_config_folder(&folder, error) &&
           path_join(path, folder.text, "settings.ini", error);
}

void settings_file_load(StoredSettings *stored) {
    Error *first = &stored->complaints[0];
    Path path;
    size_t size;
    *stored = (StoredSettings){.settings = settings_default()};
    if (!settings_file_path(&path, first) || !file_exists(path.text)) {
        return;
    }
    char *text = file_read(path.text, MAX_FILE_BYTES, &size, first);
    if (!text) {
        stored->complaint_count = 1;
    } else if (strlen(text) != size) {
        stored->complaint_count = 1;
        error_set(first, "%s is damaged, or is not saved as UTF-8 text", path.text);
    } else {
        stored->complaint_count = is_newer(text, path.text, first);
        apply_lines(stored, text, path.text);
    }
    free(text);
}

static void write_entry(FILE *out, const Settings *settings, SettingId id) {
    char value[SETTING_TEXT_SIZE];
    setting_format(settings, id, value);
    fprintf(out, "%s = %s", setting_name(id), value);
}

static void write_comment(FILE *out, const Line *line) {
    const size_t before = strcspn(line->start, ";#\r\n");
    if (line->start + before < line->end) {
        fprintf(out, " %.*s", (int)(line->end - line->start - (long)before), line->start + before);
    }
}

static void write_changed(FILE *out, const char *text, const Settings *settings, SettingSet which) {
    const char *line_break = strstr(text, "\r\n") ? "\r\n" : "\n";
    SettingSet missing = which;
    Line line = before_first_line(text);
    fwrite(text, 1, (size_t)(line.next - text), out);
    while (next_line(&line)) {
        const SettingId id = setting_of(&line);
        if (which & setting_bit(id)) {
            write_entry(out, settings, id);
            write_comment(out, &line);
            missing &= ~setting_bit(id);
        } else {
            fwrite(line.start, 1, (size_t)(line.end - line.start), out);
        }
        fputs(line_break, out);
    }
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (missing & setting_bit(id)) {
            write_entry(out, settings, id);
            fputs(line_break, out);
        }
    }
}

static bool rewrite(const char *path, const char *text, const Settings *settings, SettingSet which,
                    Error *error) {
    OutputFile *file = output_open(path, OUTPUT_WHOLE, error);
    if (file) {
        write_changed(file->stream, text, settings, which);
    }
    return output_finish(file, file, error);
}

static bool save_locked(const char *path, const Settings *settings, SettingSet which,
                        Error *error) {
    if (!file_exists(path)) {
        return !which || rewrite(path, NEW_FILE, settings, which, error);
    }
    size_t size;
    Path aside;
    char *text = file_read(path, MAX_FILE_BYTES, &size, error);
    bool is_ok = false;
    if (text && strlen(text) == size) {
        is_ok =
            !which || (!is_newer(text, path, error) && rewrite(path, text, settings, which, error));
    } else if (text && file_set_aside(path, &aside, error) &&
               (!which || rewrite(path, NEW_FILE, settings, which, error))) {
        error_set(error, "damaged settings were set aside as %s", aside.text);
    }
    free(text);
    return is_ok;
}

bool settings_file_save(const Settings *settings, SettingSet which, Error *error) {
    Path folder, path;
    FolderLock lock;
    if (!home_config_folder(&folder, error) || !settings_file_path(&path, error) ||
        !folder_lock(&lock, folder.text, error)) {
        return false;
    }
    const bool is_ok = save_locked(path.text, settings, which, error);
    folder_unlock(&lock);
    return is_ok;
}
