#include "support/test_files.h"

#include <string.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/os_file.h"
#include "platform/output_file.h"
#include "support/testing.h"

const char *path_in(const char *folder, const char *name) {
    static Path path;
    path_join(&path, folder, name, NULL);
    return path.text;
}

void write_file(const char *path, const void *bytes, size_t size) {
    Error error;
    Path folder;
    path_format(&folder, NULL, "%s", path);
    path_parent(&folder);
    assert_true(folder_create(folder.text, &error) && file_replace(path, bytes, size, &error));
}

void write_text(const char *path, const char *text) {
    write_file(path, text, strlen(text));
}

const char *read_file(const char *path, size_t *size) {
    static char *bytes;
    Error error;
    free(bytes);
    bytes = file_read(path, 1 << 21, size ? size : &(size_t){0}, &error);
    if (!bytes) {
        fail_msg("%s", error.text);
    }
    return bytes;
}

static void remove_entry(void *folder, const char *name) {
    Path path;
    path_join(&path, folder, name, NULL);
    remove_tree(path.text);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
void remove_tree(const char *path) {
    if (!os_remove(path)) {
        os_list_folder(path, remove_entry, (void *)path);
        os_remove(path);
    }
}

FILE *temporary_file(void) {
    FILE *file = os_open_temporary();
    assert_non_null(file);
    return file;
}

size_t read_back(FILE *file, char *text, size_t size) {
    rewind(file);
    const size_t count = fread(text, 1, size - 1, file);
    text[count] = '\0';
    fclose(file);
    return count;
}
