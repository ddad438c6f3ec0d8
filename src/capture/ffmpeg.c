#include "capture/ffmpeg.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "capture/encoders.h"
#include "capture/hdr_metadata.h"

enum { MAX_ARGUMENTS = 64, TEXT_SIZE = 1 << 15 };

/* For an encoder with no options for quality. Its own default would smear the grain and the dark.
 */
static const double BITS_A_PIXEL = 0.25;

static const char QUIET_FFMPEG[] = "ffmpeg -nostdin -v error -xerror";
/* Noise substitution saves few bits at this rate, and can put a peak 6 dB too high. */
static const char AAC[] = "aac -b:a 320k -aac_pns 0";

typedef struct {
    const char *arguments[MAX_ARGUMENTS + 1];
    int count;
    char text[TEXT_SIZE];
    size_t used;
} CommandLine;

/* Adds one argument, whatever it holds. */
PRINTF_LIKE(2, 3) static void add(CommandLine *line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = line->text + line->used;
    /* No argument is longer than a path, and few are that long. */
    vsnprintf(text, TEXT_SIZE / 6, format, values);
    va_end(values);
    line->arguments[line->count++] = text;
    line->used += strlen(text) + 1;
}

/* Splits at spaces, so it is never for a user's text. */
static void add_words(CommandLine *line, const char *words) {
    while (*words) {
        const size_t length = strcspn(words, " ");
        add(line, "%.*s", (int)length, words);
        words += length + strspn(words + length, " ");
    }
}

/* The prefix keeps a dash or a colon in the name from meaning anything. */
static void add_file(CommandLine *line, const char *words_before, const char *path) {
    add_words(line, words_before);
    add(line, "file:%s", path);
}

static void add_output(CommandLine *line, const Encoder *encoder, FootageKind container,
                       const char *path) {
    static const char *const FORMATS[] = {
        [FOOTAGE_MP4] = "mp4", [FOOTAGE_MKV] = "matroska", [FOOTAGE_MOV] = "mov"};
    if (container != FOOTAGE_MKV && encoder->is_hevc) {
        /* Apple's players take HEVC under no other tag. */
        add_words(line, "-tag:v hvc1");
    }
    add_words(line, "-fflags +bitexact -y -f");
    add_file(line, FORMATS[container], path);
}

static void add_input(CommandLine *line, const Footage *footage, const Encoder *encoder) {
    if (encoder->device) {
        add_words(line, "-init_hw_device");
        add(line, "%s=gpu", encoder->device);
        add_words(line, "-filter_hw_device gpu");
    }
    if (footage_pixel_format(footage) == PIXELS_RGB) {
        add_words(line, "-f rawvideo -pix_fmt rgb24 -s");
        add(line, "%dx%d", footage->size.width, footage->size.height);
        add_words(line, "-framerate");
        add(line, "%" PRId64 "/%" PRId64, footage->rate.frames, footage->rate.seconds);
        add_words(line, "-i pipe:0 -vf vflip,setparams=color_primaries=bt709:color_trc=bt709");
    } else {
        add_words(line, "-f yuv4mpegpipe -i pipe:0 -vf");
        add(line, "setparams=range=tv:%s%s%s%s",
            footage->is_hdr ? "colorspace=bt2020nc:color_primaries=bt2020:color_trc=smpte2084"
                            : "colorspace=bt709:color_primaries=bt709:color_trc=bt709",
            encoder->pixel_format ? ",format=" : "",
            encoder->pixel_format ? encoder->pixel_format : "", encoder->device ? ",hwupload" : "");
    }
}

bool ffmpeg_check(const Footage *footage, Error *error) {
    const Encoder encoder = encoder_for(footage->codec);
    if (footage->size.width < encoder.smallest.width ||
        footage->size.height < encoder.smallest.height) {
        return error_set(error, "%s needs a size of at least %dx%d, not %dx%d", footage->codec,
                         encoder.smallest.width, encoder.smallest.height, footage->size.width,
                         footage->size.height);
    }
    return !encoder.needs_even_size || (footage->size.width | footage->size.height) % 2 == 0 ||
           error_set(error,
                     "%s needs an even width and height, not %dx%d; --codec lossless takes any",
                     footage->codec, footage->size.width, footage->size.height);
}

static void add_x265_parameters(CommandLine *line, const Footage *footage) {
    char hdr[HDR_PARAMETERS_SIZE] = "";
    if (footage->is_hdr) {
        hdr_x265_parameters(hdr);
    }
    add_words(line, "-x265-params");
    add(line, "log-level=error%s", hdr);
}

/* What holds the picture until it is muxed. HDR's metadata cannot be added to Matroska. */
static FootageKind picture_container(const Footage *footage, const Encoder *encoder) {
    if (footage->kind != FOOTAGE_MKV) {
        return footage->kind;
    }
    if (footage->is_hdr) {
        return FOOTAGE_MOV;
    }
    return encoder->needs_mp4 ? FOOTAGE_MP4 : FOOTAGE_MKV;
}

bool ffmpeg_start_encoder(Process *encoder, const Footage *footage, const char *video_path,
                          Error *error) {
    CommandLine line = {0};
    const Encoder chosen = encoder_for(footage->codec);
    add_words(&line, QUIET_FFMPEG);
    add_input(&line, footage, &chosen);
    add_words(&line, "-c:v");
    add(&line, "%s", chosen.name);
    if (strcmp(chosen.name, "libx265") == 0) {
        add_x265_parameters(&line, footage);
    }
    if (footage->is_draft && chosen.draft_quality) {
        add_words(&line, chosen.draft_quality);
    } else if (chosen.quality) {
        add_words(&line, chosen.quality);
    } else {
        add_words(&line, "-b:v");
        add(&line, "%.0f",
            1e5 + BITS_A_PIXEL * footage->size.width * footage->size.height *
                      (double)footage->rate.frames / (double)footage->rate.seconds);
    }
    add_output(&line, &chosen, picture_container(footage, &chosen), video_path);
    const bool started = process_start(encoder, line.arguments, error);
    encoder->name = "ffmpeg";
    return started;
}

static void add_sound_input(CommandLine *line, const char *path, int sample_rate) {
    add_words(line, "-f s16le -ac 2 -ar");
    add(line, "%d", sample_rate);
    add_file(line, "-i", path);
}

static bool run(const CommandLine *line, Error *error) {
    Process process;
    return process_start(&process, line->arguments, error) && process_finish(&process, error);
}

static const char *sound_codec(const Footage *footage) {
    switch (footage->kind) {
    /* Matroska would play the lead-in of AAC, and so put the sound 21 ms late. */
    case FOOTAGE_MKV: return "flac";
    case FOOTAGE_MOV: return "pcm_s16le";
    default: return footage_has_aac(footage) ? AAC : "alac";
    }
}

bool ffmpeg_mux(const Footage *footage, MuxFiles paths, Error *error) {
    CommandLine line = {0};
    add_words(&line, QUIET_FFMPEG);
    add_file(&line, "-i", paths.video);
    add_sound_input(&line, paths.sound, paths.sample_rate);
    add_file(&line, "-f ffmetadata -i", paths.chapters);
    add_words(&line, "-map 0:v -map 1:a -map_metadata 2 -map_chapters 2 -c:v copy -c:a");
    add_words(&line, sound_codec(footage));
    if (footage->kind == FOOTAGE_MP4) {
        add_words(&line, "-movflags +faststart");
    }
    const Encoder encoder = encoder_for(footage->codec);
    add_output(&line, &encoder, footage->kind, paths.output);
    return run(&line, error);
}

bool ffmpeg_aac_round_trip(RoundTripFiles paths, Error *error) {
    CommandLine encode = {0}, decode = {0};
    add_words(&encode, QUIET_FFMPEG);
    add_sound_input(&encode, paths.sound, paths.sample_rate);
    add_words(&encode, "-c:a");
    add_words(&encode, AAC);
    add_file(&encode, "-y -f mp4", paths.encoded);
    add_words(&decode, QUIET_FFMPEG);
    add_file(&decode, "-i", paths.encoded);
    add_file(&decode, "-y -f f32le", paths.decoded);
    return run(&encode, error) && run(&decode, error);
}
