/* Mutation testing: makes one small fault in each shader file, and runs compare's suite on each.
 *
 *   shader_mutants SEED [GLOB]
 *
 * The seed picks the faults, and the glob the files. All mutants share one staging of each scene
 * and its reference. For a survivor it prints the most that it changed any scene's picture. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/seed.h"
#include "base/text_buffer.h"
#include "devtools/compare/comparison.h"
#include "devtools/scenes/suite.h"
#include "platform/paths.h"
#include "platform/patterns.h"
#include "render/gl/program.h"

enum { MOST_SITES = 2048 };

static const Size SIZE = {320, 180};

typedef struct {
    int start, length;
    char text[24];
} Edit;

typedef struct {
    char description[256];
    /* 0 where it leaves the program as it is. */
    GLuint programs[PROGRAM_COUNT];
    bool is_drawn;
    const char *caught_by, *changed_most;
    Difference change;
} Mutant;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* An operator becomes its opposite, and a float a quarter larger, or a tenth if it is zero. */
static bool edit_at(const char *text, int at, Edit *edit) {
    static const char *const SWAPS[][2] = {{" + ", " - "},   {" * ", " / "},   {" < ", " > "},
                                           {"min(", "max("}, {" && ", " || "}, {" == ", " != "}};
    const bool follows_word = isalnum(text[at - 1]) || strchr("_.", text[at - 1]);
    for (int i = 0; i < 2 * COUNT_OF(SWAPS); i++) {
        const char *from = SWAPS[i / 2][i % 2];
        if (starts_with(text + at, from) && (*from == ' ' || !follows_word)) {
            *edit = (Edit){at, (int)strlen(from), ""};
            snprintf(edit->text, sizeof edit->text, "%s", SWAPS[i / 2][1 - i % 2]);
            return true;
        }
    }
    if (follows_word || !isdigit(text[at]) || text[at + strspn(text + at, "0123456789")] != '.') {
        return false;
    }
    char *end;
    const double value = strtod(text + at, &end);
    *edit = (Edit){at, (int)(end - text) - at, ""};
    snprintf(edit->text, sizeof edit->text, "%#.4g", value == 0 ? 0.1 : 1.25 * value);
    return true;
}

/* Not in a loop's condition, which might then never end. */
static int find_edits(const char *text, Edit edits[MOST_SITES]) {
    int count = 0;
    for (int at = 1; text[at] && count < MOST_SITES; at++) {
        if (text[at] == '#' || starts_with(text + at - 1, "//") ||
            starts_with(text + at, "for (") || starts_with(text + at, "while (")) {
            at += (int)strcspn(text + at, "\n") - 1;
        } else {
            count += edit_at(text, at, &edits[count]);
        }
    }
    return count;
}

static bool changes(ProgramId id, GLenum stage, const ShaderFile *files) {
    Error error;
    char *before = program_source(id, stage, SHADER_FILES, &error);
    char *after = program_source(id, stage, files, &error);
    const bool is_changed = strcmp(before, after) != 0;
    free(before);
    free(after);
    return is_changed;
}

static void describe(Mutant *mutant, const ShaderFile *file, Edit edit) {
    int line = 1, column = 1;
    for (int i = 0; i < edit.start; i++) {
        line += file->text[i] == '\n';
        column = file->text[i] == '\n' ? 1 : column + 1;
    }
    snprintf(mutant->description, sizeof mutant->description, "%s:%d:%d '%.*s' to '%s'", file->name,
             line, column, edit.length, file->text + edit.start, edit.text);
}

/* False if it does not compile. */
static bool build(Mutant *mutant, int file, Edit edit) {
    ShaderFile files[MAX_SHADER_FILES] = {0};
    for (int i = 0; SHADER_FILES[i].name; i++) {
        files[i] = SHADER_FILES[i];
    }
    TextBuffer text = {0};
    text_buffer_printf(&text, "%.*s%s%s", edit.start, files[file].text, edit.text,
                       files[file].text + edit.start + edit.length);
    *mutant = (Mutant){.change.psnr = 100};
    describe(mutant, &SHADER_FILES[file], edit);
    files[file].text = text.text;
    bool is_built = true;
    for (ProgramId id = 0; is_built && id < PROGRAM_COUNT; id++) {
        if (changes(id, GL_VERTEX_SHADER, files) || changes(id, GL_FRAGMENT_SHADER, files)) {
            Error error;
            mutant->programs[id] = program_build(id, files, &error);
            mutant->is_drawn |= id < PROGRAM_SHRINK && id != PROGRAM_BASELINE;
            is_built = mutant->programs[id];
        }
    }
    text_buffer_free(&text);
    return is_built;
}

static bool mutate(Mutant *mutant, int file, uint64_t seed) {
    static Edit edits[MOST_SITES];
    Random random = {seed_derive(seed, (uint32_t)file, STREAM_DECOR)};
    for (int count = find_edits(SHADER_FILES[file].text, edits); count > 0;) {
        const int chosen = random_below(&random, count);
        if (build(mutant, file, edits[chosen])) {
            return true;
        }
        edits[chosen] = edits[--count];
    }
    return false;
}

static void try_mutant(Mutant *mutant, Still *still, Comparison *comparison, const uint8_t *sound,
                       const char *scene) {
    GLuint *programs = renderer_programs(engine_renderer(still->engine));
    GLuint usual[PROGRAM_COUNT];
    Error error;
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        usual[id] = programs[id];
        programs[id] = mutant->programs[id] ? mutant->programs[id] : usual[id];
    }
    if (comparison_repeat(comparison, still, &error)) {
        const Difference change =
            difference_between(comparison->gpu_picture, sound, comparison->size);
        mutant->caught_by = comparison->pass ? NULL : scene;
        if (change.max_error > 0 && change.psnr <= mutant->change.psnr) {
            mutant->change = change;
            mutant->changed_most = scene;
        }
    }
    memcpy(programs, usual, sizeof usual);
}

static bool run_suite(Mutant *mutants, int count, Still *still) {
    const char *scene;
    bool is_sound = true;
    for (int index = 0; is_sound && (scene = suite_stage(still, index)); index++) {
        Comparison comparison;
        Error error;
        is_sound = comparison_make(&comparison, still, &error) && comparison.pass;
        uint8_t *sound = comparison.gpu_picture;
        comparison.gpu_picture = NULL;
        for (int i = 0; is_sound && i < count; i++) {
            if (mutants[i].is_drawn && !mutants[i].caught_by) {
                try_mutant(&mutants[i], still, &comparison, sound, scene);
            }
        }
        if (!is_sound) {
            fprintf(stderr, "%s fails with no mutant\n", scene);
        }
        free(sound);
        comparison_free(&comparison);
    }
    return is_sound;
}

static void report(const Mutant *mutants, int count) {
    int caught = 0, drawn = 0;
    for (const Mutant *mutant = mutants; mutant < mutants + count; mutant++) {
        const Difference change = mutant->change;
        caught += mutant->caught_by != NULL;
        drawn += mutant->is_drawn;
        if (mutant->caught_by) {
            printf("caught    %s: by %s\n", mutant->description, mutant->caught_by);
        } else if (!mutant->is_drawn) {
            printf("not drawn %s: only capture or bench uses it\n", mutant->description);
        } else if (!mutant->changed_most) {
            printf("survived  %s: no pixel changed\n", mutant->description);
        } else {
            printf(
                "survived  %s: in %s, %.1f dB, %d outliers, largest error %d, worst block %.2f\n",
                mutant->description, mutant->changed_most, change.psnr, change.outliers,
                change.max_error, change.worst_block);
        }
    }
    printf("%d of %d caught, and %d more not drawn\n", caught, drawn, count - drawn);
}

int main(int argument_count, char **arguments) {
    static Mutant mutants[MAX_SHADER_FILES];
    static Still still;
    Error error = {"usage: shader_mutants SEED [GLOB]"};
    still_open(&still, &(StillOptions){.size = SIZE, .settings = settings_default()});
    if (argument_count < 2 || !seed_init(&error) || !still_start_gpu(&still, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }
    int count = 0;
    for (int file = 0; SHADER_FILES[file].name; file++) {
        const char *name = SHADER_FILES[file].name;
        count += !name_matches_glob(name, "*.h") &&
                 name_matches_glob(name, argument_count > 2 ? arguments[2] : "*") &&
                 mutate(&mutants[count], file, seed_from_text(arguments[1]));
    }
    const bool is_run = count > 0 && run_suite(mutants, count, &still);
    if (is_run) {
        report(mutants, count);
    }
    still_close(&still);
    return !is_run;
}
