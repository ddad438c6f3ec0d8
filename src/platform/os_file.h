/* The few operations on files that each system does its own way, for the rest of platform to build
 * on. Paths are UTF-8. A failure sets errno. No child process inherits a file, and a file that is
 * open can still be renamed or removed. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "platform/paths.h"

typedef enum {
    /* These four need a file that is there, and leave its bytes as they are. */
    OS_READ,
    OS_UPDATE,
    OS_WRITE,
    OS_APPEND,
    /* To write and read. It fails with EEXIST if the name is taken. */
    OS_CREATE,
} OsMode;

typedef struct {
    /* False for a folder, a device or a pipe. */
    bool is_plain;
    int64_t size;
    double modified_seconds;
    /* Together, the same for all names of one file. */
    uint64_t disk, number;
    uint32_t permissions;
} OsStatus;

FILE *os_open(const char *path, OsMode mode);
/* As OS_CREATE, with the permissions of the file that it is to replace. */
FILE *os_create_like(const char *path, const OsStatus *old);
/* A new file that has no name, and goes when it is closed. */
FILE *os_open_temporary(void);
/* Another stream on an open descriptor. The two share a position. */
FILE *os_duplicate(int descriptor, const char *mode);
/* The descriptor that a name such as /dev/fd/1 stands for, or -1. */
int os_descriptor_named(const char *path);

bool os_status(const char *path, OsStatus *status);
bool os_stream_status(FILE *stream, OsStatus *status);
/* False for anything but a link. The target may be relative to the link's folder. */
bool os_read_link(const char *path, Path *target);
/* Makes names that the disk takes for one the same text. */
void os_fold_case(Path *name);

/* Waits until the bytes are on the disk. */
bool os_sync(FILE *stream);
bool os_truncate(FILE *stream, int64_t size);
/* Replaces whatever has the new name, in one step. */
bool os_rename(const char *path, const char *new_path);
/* A file, or an empty folder. */
bool os_remove(const char *path);

/* Opens something that keeps the claim until it is closed. Fails with EWOULDBLOCK if the file is
 * claimed already. */
FILE *os_claim(const char *path);
/* As OS_CREATE. The claim lasts as long as any process has this stream, a child included. */
FILE *os_claim_new(const char *path);

/* A private one is for this user alone. */
bool os_create_folder(const char *path, bool is_private);
bool os_can_write_in(const char *folder);
/* Waits until no other process holds the folder. The same thread unlocks it. */
bool os_lock_folder(const char *folder, intptr_t *lock);
void os_unlock_folder(intptr_t lock);
/* Gives each name in the folder but . and .., in no order. */
void os_list_folder(const char *folder, void (*take)(void *subject, const char *name),
                    void *subject);

/* What errno says, in words. */
const char *os_reason(void);
