/* A scenes file that is accepted gives scenes that can be named in a shell command and in a file's
 * name. No scene is staged. */
#include "base/shell_words.h"
#include "cli/scenes_file.h"
#include "devtools/compare/escaping.h"
#include "harness.h"
#include "platform/paths.h"
#include "platform/patterns.h"

static void check_name(const char *name) {
    TextBuffer quoted = {0};
    char *words[2];
    Error error;
    shell_words_add(&quoted, name);
    REQUIRE(shell_words_split(quoted.text, words, 2, &error) == 1 && strcmp(words[0], name) == 0);
    text_buffer_free(&quoted);
    char *file = percent_encoded(name), *glob = glob_of_name(name);
    REQUIRE(*file && *file != '.' && !strchr(file, '/') &&
            strlen(file) <= (size_t)3 * MAX_SCENE_NAME_BYTES);
    REQUIRE(name_matches_glob(name, glob));
    free(file);
    free(glob);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = harness_text(data, size);
    const Options common = {.size = {64, 36}, .settings = settings_default()};
    CaseList list = {0};
    Error error = {""};
    if (scenes_parse(&list, text, size, "folder/scenes.txt", &common, &error)) {
        REQUIRE(list.count > 0);
        for (int i = 0; i < list.count; i++) {
            check_name(list.cases[i].name);
            free(scene_spec_command(&list.cases[i].spec, "backrooms"));
        }
    } else {
        REQUIRE(*error.text);
    }
    case_list_free(&list);
    free(text);
    return 0;
}
