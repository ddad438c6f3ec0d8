#include "platform/os_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const struct {
    int flags;
    const char *text;
} MODES[] = {
    [OS_READ] = {O_RDONLY, "rb"},
    [OS_UPDATE] = {O_RDWR, "r+b"},
    [OS_WRITE] = {O_WRONLY, "wb"},
    [OS_APPEND] = {O_WRONLY | O_APPEND, "ab"},
    [OS_CREATE] = {O_RDWR | O_CREAT | O_EXCL, "w+b"},
};

static FILE *stream_of(int descriptor, const char *mode) {
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, mode) : NULL;
    if (!stream && descriptor >= 0) {
        close(descriptor);
    }
    return stream;
}

static FILE *open_with(const char *path, OsMode mode, mode_t permissions) {
    return stream_of(open(path, MODES[mode].flags | O_CLOEXEC, permissions), MODES[mode].text);
}

FILE *os_open(const char *path, OsMode mode) {
    return open_with(path, mode, 0666);
}

FILE *os_create_like(const char *path, const OsStatus *old) {
    FILE *stream = open_with(path, OS_CREATE, (mode_t)old->permissions);
    if (stream) {
        /* Undoes the umask. It fails only on disks that keep no permissions. */
        fchmod(fileno(stream), (mode_t)old->permissions);
    }
    return stream;
}

FILE *os_open_temporary(void) {
    FILE *stream = tmpfile();
    if (stream) {
        fcntl(fileno(stream), F_SETFD, FD_CLOEXEC);
    }
    return stream;
}

FILE *os_duplicate(int descriptor, const char *mode) {
    return stream_of(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), mode);
}

int os_descriptor_named(const char *path) {
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        const size_t length = strlen(FOLDERS[i]);
        if (strncmp(path, FOLDERS[i], length) == 0) {
            char *end;
            const long number = strtol(path + length, &end, 10);
            return end > path + length && !*end && number <= INT16_MAX ? (int)number : -1;
        }
    }
    return -1;
}

static bool convert(OsStatus *status, const struct stat *found) {
    *status = (OsStatus){.is_plain = S_ISREG(found->st_mode),
                         .size = found->st_size,
                         .modified_seconds =
                             (double)found->st_mtim.tv_sec + (double)found->st_mtim.tv_nsec / 1e9,
                         .disk = (uint64_t)found->st_dev,
                         .number = found->st_ino,
                         .permissions = found->st_mode & 0777};
    return true;
}

bool os_status(const char *path, OsStatus *status) {
    struct stat found;
    return stat(path, &found) == 0 && convert(status, &found);
}

bool os_stream_status(FILE *stream, OsStatus *status) {
    struct stat found;
    return fstat(fileno(stream), &found) == 0 && convert(status, &found);
}

bool os_read_link(const char *path, Path *target) {
    *target = (Path){""};
    return readlink(path, target->text, sizeof target->text - 1) >= 0;
}

void os_fold_case(Path *name) {
    (void)name;
}

bool os_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

bool os_truncate(FILE *stream, int64_t size) {
    return ftruncate(fileno(stream), size) == 0;
}

bool os_rename(const char *path, const char *new_path) {
    return rename(path, new_path) == 0;
}

bool os_remove(const char *path) {
    return remove(path) == 0;
}

/* A disk that has no locks refuses no claim. */
static FILE *claim(FILE *stream) {
    if (stream && flock(fileno(stream), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fclose(stream);
        errno = EWOULDBLOCK;
        return NULL;
    }
    return stream;
}

FILE *os_claim(const char *path) {
    return claim(os_open(path, OS_READ));
}

FILE *os_claim_new(const char *path) {
    return claim(os_open(path, OS_CREATE));
}

bool os_create_folder(const char *path, bool is_private) {
    return mkdir(path, is_private ? 0700 : 0777) == 0;
}

bool os_can_write_in(const char *folder) {
    return access(folder, W_OK | X_OK) == 0;
}

bool os_lock_folder(const char *folder, intptr_t *lock) {
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        /* Where a network folder has no locks, saving without one is better than not saving. */
        flock(descriptor, LOCK_EX);
    }
    *lock = descriptor;
    return descriptor >= 0;
}

void os_unlock_folder(intptr_t lock) {
    close((int)lock);
}

void os_list_folder(const char *folder, void (*take)(void *subject, const char *name),
                    void *subject) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            take(subject, entry->d_name);
        }
    }
    closedir(entries);
}

const char *os_reason(void) {
    return strerror(errno);
}
