#include "devtools/scenes/case_list.h"

#include "base/memory.h"
#include "devtools/scenes/suite.h"
#include "platform/paths.h"
#include "platform/patterns.h"
#include "store/recording.h"

static const char *keep(CaseList *list, const char *text) {
    if (!text) {
        return NULL;
    }
    list->texts = memory_grown(list->texts, list->text_count, sizeof *list->texts);
    list->texts[list->text_count] = memory_copy_text(text);
    return list->texts[list->text_count++];
}

void case_list_add(CaseList *list, const char *name, const SceneSpec *spec) {
    list->cases = memory_grown(list->cases, list->count, sizeof *list->cases);
    Case *added = &list->cases[list->count++];
    *added = (Case){keep(list, name), NOT_IN_SUITE, *spec};
    added->spec.plan_path = keep(list, spec->plan_path);
    added->spec.replay = keep(list, spec->replay);
}

void case_list_add_suite(CaseList *list, const StillOptions *frame) {
    for (int i = 0; suite_name(i); i++) {
        case_list_add(list, suite_name(i), &(SceneSpec){.frame = *frame});
        list->cases[list->count - 1].suite_index = i;
    }
}

bool case_list_add_sweep(CaseList *list, const SceneSpec *spec, double from, double to,
                         double every, Error *error) {
    Recording *recording = recording_open(spec->replay, error);
    if (!recording) {
        return false;
    }
    const double end = (double)recording_timeline(recording)->last_tick / TICKS_PER_SECOND;
    recording_close(recording);
    /* The margin keeps a last moment that the division misses by a hair. */
    const double count = floor((fmin(to, end) - from) / every + 1e-6) + 1;
    if (count < 1) {
        return error_set(error, "--from is past --to, or the end of %s at %.2f s", spec->replay,
                         end);
    }
    if (count > MAX_CASES) {
        return error_set(error, "that is %.0f moments, and the limit is %d: raise --every", count,
                         MAX_CASES);
    }
    for (int i = 0; i < (int)count; i++) {
        char name[32];
        SceneSpec moment = *spec;
        moment.at = round((from + i * every) * 1000) / 1000;
        snprintf(name, sizeof name, "at-%.3f", moment.at);
        case_list_add(list, name, &moment);
    }
    return true;
}

bool case_list_filter(CaseList *list, const char *glob, Error *error) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (name_matches_glob(list->cases[i].name, glob)) {
            list->cases[kept++] = list->cases[i];
        }
    }
    if (kept == 0) {
        return error_set(error, "--filter %s matches none of the %d scenes; the first is %s", glob,
                         list->count, list->cases[0].name);
    }
    list->count = kept;
    return true;
}

void case_list_free(CaseList *list) {
    for (int i = 0; i < list->text_count; i++) {
        free(list->texts[i]);
    }
    free(list->texts);
    free(list->cases);
    *list = (CaseList){0};
}

bool case_stage(const Case *scene, const Case *previous, Still *still, Error *error) {
    if (scene->suite_index == NOT_IN_SUITE) {
        return scene_spec_stage(&scene->spec, still, error) == STAGING_DONE;
    }
    if (!previous || previous->suite_index != scene->suite_index - 1) {
        still_restart(still, &scene->spec.frame);
        suite_skip_to(still, scene->suite_index);
    }
    suite_stage(still, scene->suite_index);
    return true;
}
