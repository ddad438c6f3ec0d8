#include "platform/os_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "platform/win32/wide.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
/* A virus scanner, or another copy of the game, may have a file open for a moment. */
enum { RETRIES = 50, RETRY_MS = 20 };
/* FileRenameInfoEx and its flags, from Windows 10, which these headers lack. */
enum { RENAME_INFO_EX = 22, RENAME_REPLACES = 1, RENAME_AS_POSIX = 2 };
/* The errno of a failure that only Windows has words for. */
enum { OTHER_FAILURE = EIO };

static const double SECONDS_FROM_1601_TO_1970 = 11644473600;

static const struct {
    DWORD access, disposition;
    int flags;
    const char *text;
} MODES[] = {
    [OS_READ] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
    [OS_UPDATE] = {GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, _O_RDWR, "r+b"},
    [OS_WRITE] = {GENERIC_WRITE, OPEN_EXISTING, _O_WRONLY, "wb"},
    [OS_APPEND] = {GENERIC_WRITE, OPEN_EXISTING, _O_WRONLY | _O_APPEND, "ab"},
    [OS_CREATE] = {GENERIC_READ | GENERIC_WRITE, CREATE_NEW, _O_RDWR, "w+b"},
};

static _Thread_local DWORD other_failure;

/* Sets errno from GetLastError, unless the call succeeded. */
static bool checked(bool succeeded) {
    static const struct {
        DWORD code;
        int number;
    } KNOWN[] = {{ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT},
                 {ERROR_FILE_EXISTS, EEXIST},    {ERROR_ALREADY_EXISTS, EEXIST},
                 {ERROR_ACCESS_DENIED, EACCES},  {ERROR_DISK_FULL, ENOSPC}};
    if (!succeeded) {
        other_failure = GetLastError();
        errno = OTHER_FAILURE;
        for (int i = 0; i < COUNT_OF(KNOWN); i++) {
            errno = KNOWN[i].code == other_failure ? KNOWN[i].number : errno;
        }
    }
    return succeeded;
}

const char *os_reason(void) {
    return errno == OTHER_FAILURE && other_failure ? wide_reason(other_failure) : strerror(errno);
}

/* NULL on failure. */
static HANDLE open_handle(const char *path, DWORD access, DWORD sharing, DWORD disposition,
                          DWORD flags) {
    const WidePath wide = wide_path(path);
    HANDLE handle = CreateFileW(wide.text, access, sharing, NULL, disposition, flags, NULL);
    return checked(handle != INVALID_HANDLE_VALUE) ? handle : NULL;
}

/* Enough to ask about a file or a folder, whoever else has it open. */
static HANDLE open_to_ask(const char *path, DWORD access) {
    return open_handle(path, access, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

static FILE *stream_of(HANDLE handle, int flags, const char *mode) {
    const int descriptor =
        handle ? _open_osfhandle((intptr_t)handle, flags | _O_BINARY | _O_NOINHERIT) : -1;
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (!stream && descriptor >= 0) {
        _close(descriptor);
    } else if (!stream && handle) {
        CloseHandle(handle);
    }
    return stream;
}

FILE *os_open(const char *path, OsMode mode) {
    if (os_descriptor_named(path) >= 0) {
        return os_duplicate(os_descriptor_named(path), MODES[mode].text);
    }
    HANDLE handle = open_handle(path, MODES[mode].access, SHARE_ALL, MODES[mode].disposition,
                                FILE_ATTRIBUTE_NORMAL);
    if (!handle && errno == EACCES) {
        /* So Windows answers for a folder, and for a name whose file is on its way out. */
        const WidePath wide = wide_path(path);
        const DWORD kind = GetFileAttributesW(wide.text);
        if (kind != INVALID_FILE_ATTRIBUTES &&
            (mode == OS_CREATE || kind & FILE_ATTRIBUTE_DIRECTORY)) {
            errno = mode == OS_CREATE ? EEXIST : EISDIR;
        }
    }
    return stream_of(handle, MODES[mode].flags, MODES[mode].text);
}

/* A file takes its permissions from its folder. */
FILE *os_create_like(const char *path, const OsStatus *old) {
    (void)old;
    return os_open(path, OS_CREATE);
}

/* The C library's tmpfile writes in the root of the drive, where a user may not. */
FILE *os_open_temporary(void) {
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH + 1];
    Path path;
    if (!checked(GetTempPathW(COUNT_OF(folder), folder) &&
                 GetTempFileNameW(folder, L"bkr", 0, name) && wide_to_path(&path, name))) {
        return NULL;
    }
    return stream_of(open_handle(path.text, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING,
                                 FILE_FLAG_DELETE_ON_CLOSE),
                     _O_RDWR, "w+b");
}

FILE *os_duplicate(int descriptor, const char *mode) {
    HANDLE self = GetCurrentProcess(), copy = NULL;
    checked(
        DuplicateHandle(self, handle_of(descriptor), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS));
    return stream_of(copy, _O_RDWR, mode);
}

/* Windows has no such names, but scripts that are written for every system use these. */
int os_descriptor_named(const char *path) {
    static const char *const NAMES[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int descriptor = 0; descriptor < COUNT_OF(NAMES); descriptor++) {
        if (strcmp(path, NAMES[descriptor]) == 0) {
            return descriptor;
        }
    }
    return -1;
}

static bool status_of(HANDLE handle, OsStatus *status) {
    BY_HANDLE_FILE_INFORMATION found;
    *status = (OsStatus){0};
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        return true;
    }
    if (!checked(GetFileInformationByHandle(handle, &found))) {
        return false;
    }
    const FILETIME written = found.ftLastWriteTime;
    status->is_plain = !(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    status->size = (int64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
    status->modified_seconds =
        (double)((uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime) / 1e7 -
        SECONDS_FROM_1601_TO_1970;
    status->disk = found.dwVolumeSerialNumber;
    status->number = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow;
    return true;
}

bool os_status(const char *path, OsStatus *status) {
    if (os_descriptor_named(path) >= 0) {
        return status_of(handle_of(os_descriptor_named(path)), status);
    }
    HANDLE handle = open_to_ask(path, FILE_READ_ATTRIBUTES);
    const bool is_known = handle && status_of(handle, status);
    if (handle) {
        CloseHandle(handle);
    }
    return is_known;
}

bool os_stream_status(FILE *stream, OsStatus *status) {
    return status_of(handle_of(_fileno(stream)), status);
}

/* It gives the end of the chain at once, and only if that exists. */
bool os_read_link(const char *path, Path *target) {
    WidePath wide = wide_path(path);
    const DWORD kind = GetFileAttributesW(wide.text);
    HANDLE handle = kind != INVALID_FILE_ATTRIBUTES && kind & FILE_ATTRIBUTE_REPARSE_POINT
                        ? open_to_ask(path, FILE_READ_ATTRIBUTES)
                        : NULL;
    if (!handle) {
        return false;
    }
    const DWORD length = GetFinalPathNameByHandleW(handle, wide.text, COUNT_OF(wide.text), 0);
    CloseHandle(handle);
    /* A file that OneDrive keeps is marked as a link is, and leads to itself. */
    return length > 0 && length < COUNT_OF(wide.text) && wide_to_path(target, wide.text) &&
           strcmp(target->text, path) != 0;
}

void os_fold_case(Path *name) {
    wchar_t *wide = wide_from_text(name->text);
    wide_to_path(name, CharUpperW(wide));
    free(wide);
}

bool os_sync(FILE *stream) {
    return checked(FlushFileBuffers(handle_of(_fileno(stream))));
}

bool os_truncate(FILE *stream, int64_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = size};
    return checked(SetFileInformationByHandle(handle_of(_fileno(stream)), FileEndOfFileInfo, &end,
                                              sizeof end));
}

/* Unlike MoveFileEx, it replaces a file that is open. It needs NTFS. */
static bool rename_as_posix(const char *path, const WidePath *new_path) {
    struct {
        DWORD flags;
        HANDLE root;
        DWORD bytes;
        WidePath name;
    } request = {.flags = RENAME_REPLACES | RENAME_AS_POSIX};
    const DWORD room = COUNT_OF(request.name.text);
    const DWORD length = GetFullPathNameW(new_path->text, room, request.name.text, NULL);
    HANDLE handle = length < room ? open_to_ask(path, DELETE) : NULL;
    if (!handle) {
        return false;
    }
    request.bytes = length * (DWORD)sizeof(wchar_t);
    const bool is_renamed = SetFileInformationByHandle(
        handle, (FILE_INFO_BY_HANDLE_CLASS)RENAME_INFO_EX, &request, sizeof request);
    CloseHandle(handle);
    return is_renamed;
}

bool os_rename(const char *path, const char *new_path) {
    const WidePath from = wide_path(path), to = wide_path(new_path);
    for (int tries = 0;; tries++) {
        if (checked(MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING))) {
            return true;
        }
        const DWORD why = other_failure;
        const bool is_held = why == ERROR_ACCESS_DENIED || why == ERROR_SHARING_VIOLATION;
        if (is_held && rename_as_posix(path, &to)) {
            return true;
        }
        if (!is_held || tries == RETRIES) {
            SetLastError(why);
            return checked(false);
        }
        Sleep(RETRY_MS);
    }
}

bool os_remove(const char *path) {
    const WidePath wide = wide_path(path);
    const DWORD kind = GetFileAttributesW(wide.text);
    return checked(kind != INVALID_FILE_ATTRIBUTES && kind & FILE_ATTRIBUTE_DIRECTORY
                       ? RemoveDirectoryW(wide.text)
                       : DeleteFileW(wide.text));
}

/* The claim is a hidden file beside it, which only one process can have open. Held on the file
 * itself, it would keep the claimant from replacing that. */
FILE *os_claim(const char *path) {
    Path beside;
    Error ignored;
    /* This fails while the stream of os_claim_new is open. */
    HANDLE handle = open_handle(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL);
    if (handle) {
        CloseHandle(handle);
        path_format(&beside, &ignored, "%s.claim", path);
        handle = open_handle(beside.text, GENERIC_READ | GENERIC_WRITE, 0, OPEN_ALWAYS,
                             FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE);
    }
    if (!handle && other_failure == ERROR_SHARING_VIOLATION) {
        errno = EWOULDBLOCK;
    }
    return stream_of(handle, _O_RDONLY, "rb");
}

FILE *os_claim_new(const char *path) {
    return os_open(path, OS_CREATE);
}

/* Who may read a folder is its parent's to say. */
bool os_create_folder(const char *path, bool is_private) {
    const WidePath wide = wide_path(path);
    (void)is_private;
    return checked(CreateDirectoryW(wide.text, NULL));
}

bool os_can_write_in(const char *folder) {
    OsStatus status;
    if (os_status(folder, &status) && status.is_plain) {
        errno = ENOTDIR;
        return false;
    }
    HANDLE handle = open_to_ask(folder, FILE_ADD_FILE);
    return handle && CloseHandle(handle);
}

/* A folder cannot be locked, so it is a mutex with the folder's number in its name. */
bool os_lock_folder(const char *folder, intptr_t *lock) {
    OsStatus status;
    char name[80];
    if (!os_status(folder, &status)) {
        return false;
    }
    snprintf(name, sizeof name, "Global\\backrooms-%" PRIx64 "-%" PRIx64, status.disk,
             status.number);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    /* Where another user has it, saving without the lock is better than not saving. */
    if (mutex) {
        WaitForSingleObject(mutex, INFINITE);
    }
    *lock = (intptr_t)mutex;
    return true;
}

void os_unlock_folder(intptr_t lock) {
    HANDLE mutex = (HANDLE)lock; /* NOLINT(performance-no-int-to-ptr) */
    if (mutex) {
        ReleaseMutex(mutex);
        CloseHandle(mutex);
    }
}

void os_list_folder(const char *folder, void (*take)(void *subject, const char *name),
                    void *subject) {
    Path name;
    Error ignored;
    WIN32_FIND_DATAW entry;
    if (!path_join(&name, folder, "*", &ignored)) {
        return;
    }
    const WidePath wide = wide_path(name.text);
    HANDLE search = FindFirstFileW(wide.text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        if (wide_to_path(&name, entry.cFileName) && strcmp(name.text, ".") != 0 &&
            strcmp(name.text, "..") != 0) {
            take(subject, name.text);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}
