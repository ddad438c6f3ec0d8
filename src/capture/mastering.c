#include "capture/mastering.h"

#include <math.h>

#include "base/log.h"
#include "capture/ffmpeg.h"
#include "platform/files.h"

enum { MOST_AAC_TRIALS = 8 };

/* Under -1 dBTP, because a finer meter than libebur128 reads a scream up to 0.45 dB higher. */
static const double HIGHEST_PEAK_DBTP = -1.6;
/* What AAC is expected to add to a peak. */
static const double AAC_MARGIN_DB = 0.4;
static const double TOLERANCE_LU = 0.5;

static bool measure_after_aac(const Mastering *mastering, double *peak, Error *error) {
    Path encoded, decoded;
    FILE *file = staging_dir_create_file(mastering->staging, &decoded, "decoded", error);
    if (!file) {
        return false;
    }
    const bool is_decoded =
        staging_dir_path(mastering->staging, &encoded, "encoded", error) &&
        ffmpeg_aac_round_trip((RoundTripFiles){mastering->pcm_path, encoded.text, decoded.text,
                                               mastering->sample_rate},
                              error);
    *peak = loudness_true_peak(file, mastering->sample_rate);
    fclose(file);
    return is_decoded;
}

/* AAC moves peaks by an amount that only encoding shows, and it encodes alike every time. */
static bool write_for_aac(const Mastering *mastering, LoudnessGoal goal, double *lufs,
                          Error *error) {
    double peak = INFINITY;
    for (int i = 0; i < MOST_AAC_TRIALS && peak > HIGHEST_PEAK_DBTP; i++) {
        goal.ceiling_dbtp -= i == 0 ? AAC_MARGIN_DB : peak - HIGHEST_PEAK_DBTP + AAC_MARGIN_DB / 2;
        file_seek(mastering->pcm, 0, SEEK_SET);
        if (!normaliser_write(mastering->normaliser, goal, mastering->pcm, lufs, error) ||
            !measure_after_aac(mastering, &peak, error)) {
            return false;
        }
    }
    if (peak > HIGHEST_PEAK_DBTP) {
        log_warning("AAC leaves the true peak at %.1f dBTP", peak);
    }
    return true;
}

bool mastering_write(const Mastering *mastering, Error *error) {
    const LoudnessGoal goal = {mastering->footage->loudness, HIGHEST_PEAK_DBTP};
    double lufs = 0;
    if (!(footage_has_aac(mastering->footage)
              ? write_for_aac(mastering, goal, &lufs, error)
              : normaliser_write(mastering->normaliser, goal, mastering->pcm, &lufs, error))) {
        return false;
    }
    if (isfinite(lufs) && fabs(lufs - goal.lufs) > TOLERANCE_LU) {
        log_warning("the sound is at %.1f LUFS, the nearest that it gets to %g", lufs, goal.lufs);
    }
    return true;
}
