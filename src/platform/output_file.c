#include "platform/output_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/os_file.h"
#include "platform/system.h"

enum { MAX_LINKS = 40 };

/* Unlike realpath, it also follows a link to a file that does not exist yet. */
static bool follow_links(Path *end, const char *path, Error *error) {
    bool fits = path_format(end, error, "%s", path);
    for (int i = 0; fits && i < MAX_LINKS && os_descriptor_named(end->text) < 0; i++) {
        const Path link = *end;
        Path target;
        if (!os_read_link(link.text, &target)) {
            break;
        }
        fits = path_relative_to(end, link.text, target.text, error);
    }
    return fits;
}

static OutputFile *output_create(const char *path, OutputMode mode) {
    OutputFile *file = NEW(OutputFile);
    snprintf(file->path.text, sizeof file->path.text, "%s", path);
    file->mode = mode;
    return file;
}

/* Takes the stream, or reports why there is none. */
static bool attach(OutputFile *file, FILE *stream, Error *error) {
    file->stream = stream;
    return stream || file_error("write", file->path.text, error);
}

/* `old` is the file that it will replace, or NULL. */
static bool open_draft(OutputFile *file, const OsStatus *old, Error *error) {
    for (int number = 1;; number++) {
        char name[64];
        Path draft;
        snprintf(name, sizeof name, ".backrooms-%d-%d", system_process_id(), number);
        if (!path_beside(&draft, file->destination.text, name, error)) {
            return false;
        }
        FILE *stream = old ? os_create_like(draft.text, old) : os_open(draft.text, OS_CREATE);
        if (stream) {
            file->draft = draft;
        }
        if (stream || errno != EEXIST) {
            return attach(file, stream, error);
        }
    }
}

static bool open_destination(OutputFile *file, Error *error) {
    const int inherited = os_descriptor_named(file->destination.text);
    if (inherited >= 0) {
        file->is_direct = true;
        return attach(file, os_duplicate(inherited, "wb"), error);
    }
    /* This changes nothing, and fails for a read-only file, which a rename would replace. */
    FILE *old = os_open(file->path.text, OS_WRITE);
    if (!old) {
        const OsStatus *like =
            file->mode == OUTPUT_SECRET ? &(OsStatus){.permissions = 0600} : NULL;
        return errno == ENOENT ? open_draft(file, like, error) : attach(file, NULL, error);
    }
    OsStatus status;
    file->is_direct = !os_stream_status(old, &status) || !status.is_plain;
    if (file->is_direct) {
        return attach(file, old, error);
    }
    fclose(old);
    return open_draft(file, &status, error);
}

static OutputFile *kept_if(bool is_open, OutputFile *file) {
    if (!is_open) {
        output_abort(file);
        return NULL;
    }
    return file;
}

OutputFile *output_open(const char *path, OutputMode mode, Error *error) {
    OutputFile *file = output_create(path, mode);
    return kept_if(follow_links(&file->destination, path, error) && open_destination(file, error),
                   file);
}

OutputFile *output_open_new(const char *path, OutputMode mode, Error *error) {
    OutputFile *file = output_create(path, mode);
    file->takes_free_name = true;
    return kept_if(
        path_format(&file->destination, error, "%s", path) && open_draft(file, NULL, error), file);
}

OutputFile *output_continue_at(const char *path, int64_t size, Error *error) {
    OutputFile *file = output_create(path, OUTPUT_LIVE);
    return kept_if(attach(file, os_open(path, OS_APPEND), error) &&
                       (os_truncate(file->stream, size) || file_error("write", path, error)),
                   file);
}

OutputFile *output_from_stream(FILE *stream, const char *name) {
    OutputFile *file = output_create(name, OUTPUT_LIVE);
    file->stream = stream;
    file->is_direct = true;
    return file;
}

/* Keeps the first failure, whose reason would be lost by the time of the commit. */
static bool check(OutputFile *file, bool succeeded, Error *error) {
    if (!succeeded && !file->has_failed) {
        file->has_failed = true;
        file_error("write", file->path.text, &file->failure);
    }
    return !file->has_failed || error_set(error, "%s", file->failure.text);
}

static bool flush(OutputFile *file, Error *error) {
    return check(file, fflush(file->stream) == 0 && !ferror(file->stream), error);
}

/* Holds the name with an empty file, since some disks cannot rename without replacing. */
static bool reserve_free_name(OutputFile *file) {
    const Path first = file->destination;
    const char *ending = strrchr(path_name(first.text), '.');
    const int stem = (int)(ending ? (size_t)(ending - first.text) : strlen(first.text));
    Error ignored;
    for (int number = 2;; number++) {
        FILE *holder = os_open(file->destination.text, OS_CREATE);
        if (holder) {
            fclose(holder);
            file->path = file->destination;
            return true;
        }
        if (errno != EEXIST || !path_format(&file->destination, &ignored, "%.*s-%d%s", stem,
                                            first.text, number, first.text + stem)) {
            return false;
        }
    }
}

static bool publish(OutputFile *file, bool syncs, Error *error) {
    if (!flush(file, error) || !check(file, !syncs || os_sync(file->stream), error)) {
        return false;
    }
    if (!*file->draft.text) {
        return true;
    }
    if (!check(file, !file->takes_free_name || reserve_free_name(file), error)) {
        return false;
    }
    if (!check(file, os_rename(file->draft.text, file->destination.text), error)) {
        if (file->takes_free_name) {
            os_remove(file->destination.text);
        }
        return false;
    }
    *file->draft.text = '\0';
    return true;
}

bool output_publish(OutputFile *file, Error *error) {
    return publish(file, !file->is_direct && file->mode != OUTPUT_DISPOSABLE, error);
}

bool output_flush(OutputFile *file, Error *error) {
    /* A file that replaces none can lose nothing, so no frame need wait for the disk. */
    return file->mode == OUTPUT_LIVE && *file->draft.text
               ? publish(file, !file->takes_free_name, error)
               : flush(file, error);
}

bool output_replace_draft(OutputFile *file, const char *path, Error *error) {
    /* Not every disk can replace a file that is open. */
    fclose(file->stream);
    file->stream = NULL;
    return check(file, os_rename(path, file->draft.text), error) &&
           attach(file, os_open(file->draft.text, OS_APPEND), error);
}

bool output_commit(OutputFile *file, Error *error) {
    if (!file) {
        return true;
    }
    bool is_stored = output_publish(file, error);
    if (is_stored) {
        is_stored = check(file, fclose(file->stream) == 0, error);
        file->stream = NULL;
    }
    output_abort(file);
    return is_stored;
}

void output_abort(OutputFile *file) {
    if (!file) {
        return;
    }
    if (file->stream) {
        fclose(file->stream);
    }
    if (*file->draft.text) {
        os_remove(file->draft.text);
    }
    free(file);
}

bool output_finish(OutputFile *file, bool succeeded, Error *error) {
    if (!succeeded) {
        output_abort(file);
        return false;
    }
    return output_commit(file, error);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    OutputFile *file = output_open(path, OUTPUT_WHOLE, error);
    if (!file) {
        return false;
    }
    fwrite(bytes, 1, size, file->stream);
    return output_commit(file, error);
}

static bool format_identity(Path *identity, const OsStatus *status, const char *name) {
    Error ignored;
    return path_format(identity, &ignored, "%" PRIu64 ":%" PRIu64 "/%s", status->disk,
                       status->number, name);
}

bool file_identity(const char *path, Path *identity) {
    OsStatus status;
    if (os_status(path, &status)) {
        return status.is_plain && format_identity(identity, &status, "");
    }
    Path end, folder;
    Error ignored;
    if (!follow_links(&end, path, &ignored) || !path_beside(&folder, end.text, ".", &ignored) ||
        !os_status(folder.text, &status) ||
        !format_identity(identity, &status, path_name(end.text))) {
        return false;
    }
    os_fold_case(identity);
    return true;
}

bool stream_identity(FILE *stream, Path *identity) {
    OsStatus status;
    return os_stream_status(stream, &status) && status.is_plain &&
           format_identity(identity, &status, "");
}

bool path_is_stream(const char *path) {
    Path end;
    Error ignored;
    return follow_links(&end, path, &ignored) && os_descriptor_named(end.text) >= 0;
}
