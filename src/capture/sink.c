#include "capture/sink.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "capture/chapters.h"
#include "capture/encoders.h"
#include "capture/ffmpeg.h"
#include "capture/hdr_metadata.h"
#include "capture/mastering.h"
#include "platform/files.h"
#include "platform/image_file.h"
#include "platform/staging_dir.h"

enum { STEREO = 2, DEFAULT_DIGITS = 6 };

static const int64_t WAV_MAX_FRAMES = (UINT32_MAX - WAV_HEADER_BYTES) / 4;

struct Sink {
    const Footage *footage;
    int sample_rate;
    int64_t frames, sound_frames;
    /* NULL for numbered PNGs and for standard output. */
    OutputFile *output;
    /* Where the frames and the sound go, or NULL. */
    FILE *stream, *sound;
    /* A video's picture and sound are written to separate files, and then muxed. */
    StagingDir staging;
    Path video_path, sound_path;
    Process encoder;
    bool has_encoder;
    /* Holds the sound until its end, or NULL if it keeps its level. */
    Normaliser *normaliser;
    /* The most of any frame. */
    LightLevel light;
};

bool sink_takes_frames(const Sink *sink) {
    return sink->footage->kind != FOOTAGE_WAV;
}

bool sink_takes_sound(const Sink *sink) {
    return footage_has_sound(sink->footage);
}

bool sink_png_path(Path *path, const char *pattern, int64_t number, Error *error) {
    const char *name = path_name(pattern);
    for (const char *at = strchr(name, '%'); at; at = strchr(at + 1, '%')) {
        const int length = at[1] == '0' && at[2] >= '1' && at[2] <= '9' ? 3 : 1;
        if (at[length] == 'd') {
            return path_format(path, error, "%.*s%0*" PRId64 "%s", (int)(at - pattern), pattern,
                               length == 3 ? at[2] - '0' : 1, number, at + length + 1);
        }
    }
    const char *ending = strrchr(pattern, '.');
    return path_format(path, error, "%.*s-%0*" PRId64 "%s", (int)(ending - pattern), pattern,
                       DEFAULT_DIGITS, number, ending);
}

static bool may_write(const Footage *footage, const char *path, Error *error) {
    return footage->overwrites || !file_exists(path) ||
           error_set(error, "%s exists; --force overwrites it", path);
}

static bool may_write_pngs(const Footage *footage, int64_t count, Error *error) {
    Path path;
    bool may = true;
    for (int64_t number = 1; may && number <= count; number++) {
        may = sink_png_path(&path, footage->path, number, error) &&
              may_write(footage, path.text, error);
    }
    return may;
}

static bool open_video(Sink *sink, Error *error) {
    sink->has_encoder =
        staging_dir_open(&sink->staging, sink->output, error) &&
        staging_dir_path(&sink->staging, &sink->video_path, "video", error) &&
        (sink->sound =
             staging_dir_create_file(&sink->staging, &sink->sound_path, "sound", error)) &&
        ffmpeg_start_encoder(&sink->encoder, sink->footage, sink->video_path.text, error);
    sink->stream = sink->has_encoder ? sink->encoder.input : NULL;
    return sink->has_encoder;
}

static bool open_wav(Sink *sink, int64_t sound_frames, Error *error) {
    if (sound_frames > WAV_MAX_FRAMES) {
        return error_set(error, "a WAV file holds at most six hours; use --from and --to");
    }
    sink->sound = sink->output->stream;
    wav_write_header(sink->sound, (uint32_t)sink->sample_rate, (uint32_t)sound_frames);
    return true;
}

static bool open_output(Sink *sink, int64_t frame_count, Error *error) {
    const Footage *footage = sink->footage;
    if (footage->kind == FOOTAGE_PNG) {
        return may_write_pngs(footage, frame_count, error);
    }
    if (strcmp(footage->path, "-") == 0) {
        sink->stream = stdout;
        return true;
    }
    sink->output = (!footage_is_video(footage) || ffmpeg_check(footage, error)) &&
                           may_write(footage, footage->path, error)
                       ? output_open(footage->path, OUTPUT_WHOLE, error)
                       : NULL;
    if (!sink->output) {
        return false;
    }
    if (footage->kind == FOOTAGE_Y4M) {
        sink->stream = sink->output->stream;
        return true;
    }
    return footage_is_video(footage)
               ? open_video(sink, error)
               : open_wav(sink, rate_convert(footage->rate, frame_count, sink->sample_rate), error);
}

static bool open_normaliser(Sink *sink, Error *error) {
    Path path;
    FILE *store =
        footage_is_video(sink->footage) || staging_dir_open(&sink->staging, sink->output, error)
            ? staging_dir_create_file(&sink->staging, &path, "mix", error)
            : NULL;
    sink->normaliser =
        store ? normaliser_create(store, sink->footage->path, sink->sample_rate) : NULL;
    return sink->normaliser;
}

Sink *sink_open(const Footage *footage, int64_t frame_count, int sample_rate, Error *error) {
    Sink *sink = NEW(Sink);
    sink->footage = footage;
    sink->sample_rate = sample_rate;
    if (!open_output(sink, frame_count, error) ||
        (sink->sound && footage->loudness != 0 && !open_normaliser(sink, error))) {
        sink_close(sink);
        return NULL;
    }
    if (sink->stream && footage_pixel_format(footage) != PIXELS_RGB) {
        y4m_write_header(sink->stream, footage);
    }
    return sink;
}

static bool stop_encoder(Sink *sink, Error *error) {
    sink->has_encoder = false;
    sink->stream = NULL;
    return process_finish(&sink->encoder, error);
}

bool sink_add_frame(Sink *sink, const Pixels *pixels, Error *error) {
    const Footage *footage = sink->footage;
    sink->frames++;
    sink->light = (LightLevel){fmaxf(sink->light.brightest, pixels->light.brightest),
                               fmaxf(sink->light.mean, pixels->light.mean)};
    if (footage->kind == FOOTAGE_PNG) {
        Path path;
        return sink_png_path(&path, footage->path, sink->frames, error) &&
               file_write_png(path.text, pixels->planes[0].bytes, footage->size.width,
                              footage->size.height, error);
    }
    (footage_pixel_format(footage) != PIXELS_RGB ? y4m_write_frame : raw_write_frame)(sink->stream,
                                                                                      pixels);
    if (fflush(sink->stream) == 0 && !ferror(sink->stream)) {
        return true;
    }
    if (sink->has_encoder) {
        return stop_encoder(sink, error) && error_set(error, "ffmpeg stopped taking frames");
    }
    return file_error("write", sink->stream == stdout ? "the standard output" : footage->path,
                      error);
}

bool sink_add_sound(Sink *sink, const float *samples, int frames, Error *error) {
    sink->sound_frames += frames;
    if (sink->normaliser) {
        return normaliser_add(sink->normaliser, samples, frames, error);
    }
    pcm_write(sink->sound, samples, STEREO * frames);
    return !ferror(sink->sound) || file_error("write", sink->footage->path, error);
}

static bool close_file(const Sink *sink, FILE **file, Error *error) {
    FILE *open = *file;
    *file = NULL;
    return file_close(open, sink->footage->path, error);
}

static bool commit(Sink *sink, Error *error) {
    OutputFile *output = sink->output;
    sink->output = NULL;
    return output_commit(output, error);
}

static bool finish_sound(const Sink *sink, Error *error) {
    const Mastering mastering = {sink->footage,     sink->normaliser, &sink->staging,
                                 sink->sample_rate, sink->sound,      sink->sound_path.text};
    return !sink->normaliser || mastering_write(&mastering, error);
}

static bool finish_picture(const Sink *sink, Error *error) {
    const Footage *footage = sink->footage;
    return !footage->is_hdr ||
           hdr_metadata_write(sink->video_path.text, encoder_for(footage->codec).is_hevc,
                              sink->light, error);
}

static bool join_video(Sink *sink, const Timeline *timeline, const Cut *cut, Error *error) {
    const Path *joined = *sink->output->draft.text ? &sink->output->draft : &sink->output->path;
    Path chapters;
    FILE *file = staging_dir_create_file(&sink->staging, &chapters, "chapters", error);
    if (!file) {
        return false;
    }
    chapters_write(file, sink->footage->title, timeline, cut,
                   rate_convert(sink->footage->rate, sink->frames, TICKS_PER_SECOND));
    return close_file(sink, &file, error) && finish_picture(sink, error) &&
           finish_sound(sink, error) && close_file(sink, &sink->sound, error) &&
           ffmpeg_mux(sink->footage,
                      (MuxFiles){sink->video_path.text, sink->sound_path.text, chapters.text,
                                 joined->text, sink->sample_rate},
                      error);
}

static bool finish_video(Sink *sink, const Timeline *timeline, const Cut *cut, Error *error) {
    Error fault;
    if (!stop_encoder(sink, error)) {
        return false;
    }
    if (join_video(sink, timeline, cut, &fault)) {
        return commit(sink, error);
    }
    /* The picture may have taken hours, and there may simply be no room for a second copy. */
    const bool is_kept = !file_exists(sink->footage->path) &&
                         output_replace_draft(sink->output, sink->video_path.text, error) &&
                         commit(sink, error);
    return is_kept
               ? error_set(error, "%s; %s has the picture alone", fault.text, sink->footage->path)
               : error_set(error, "%s", fault.text);
}

bool sink_finish(Sink *sink, const Timeline *timeline, const Cut *cut, Error *error) {
    if (!sink->output) {
        return true;
    }
    if (footage_is_video(sink->footage)) {
        return finish_video(sink, timeline, cut, error);
    }
    if (!finish_sound(sink, error)) {
        return false;
    }
    /* The header was written with the full length, which an interrupted capture does not reach. */
    if (sink->sound && file_seek(sink->sound, 0, SEEK_SET)) {
        wav_write_header(sink->sound, (uint32_t)sink->sample_rate, (uint32_t)sink->sound_frames);
    }
    return commit(sink, error);
}

void sink_close(Sink *sink) {
    if (!sink) {
        return;
    }
    Error ignored;
    if (sink->has_encoder) {
        stop_encoder(sink, &ignored);
    }
    if (sink->sound && footage_is_video(sink->footage)) {
        fclose(sink->sound);
    }
    normaliser_destroy(sink->normaliser);
    staging_dir_close(&sink->staging);
    output_abort(sink->output);
    free(sink);
}
