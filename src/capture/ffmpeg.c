#include "capture/ffmpeg.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

enum { MAX_ARGUMENTS = 64, TEXT_SIZE = 1 << 15 };

/* For an encoder that is not known here. Its own default would smear the grain and the dark. */
static const double BITS_A_PIXEL = 0.25;

typedef struct {
    const char *arguments[MAX_ARGUMENTS + 1];
    int count;
    char text[TEXT_SIZE];
    size_t used;
} CommandLine;

typedef struct {
    /* Each with a space before and after it. */
    const char *names;
    const char *options;
    bool needs_even_size;
} Encoder;

static const Encoder ENCODERS[] = {
    {" h264 h.264 avc libx264 ", "-c:v libx264 -preset fast -crf 17 -aq-mode 3", true},
    {" hevc h265 h.265 libx265 ", "-c:v libx265 -preset fast -crf 18 -x265-params log-level=error",
     true},
    {" lossless ", "-c:v libx264rgb -preset veryfast -qp 0", false},
};

static const Encoder *known_encoder(const char *name) {
    for (const Encoder *encoder = ENCODERS; encoder < ENCODERS + COUNT_OF(ENCODERS); encoder++) {
        for (const char *at = encoder->names; at[1]; at = strchr(at + 1, ' ')) {
            if (strncasecmp(at + 1, name, strlen(name)) == 0 && at[1 + strlen(name)] == ' ') {
                return encoder;
            }
        }
    }
    return NULL;
}

/* Adds one argument, whatever it holds. */
__attribute__((format(printf, 2, 3))) static void add(CommandLine *line, const char *format, ...) {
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

static void add_output(CommandLine *line, const Footage *footage, const char *path) {
    const Encoder *encoder = known_encoder(footage->codec);
    if (footage->kind == FOOTAGE_MP4 && encoder && strstr(encoder->names, " hevc ")) {
        /* Apple's players take HEVC under no other tag. */
        add_words(line, "-tag:v hvc1");
    }
    add_words(line, "-fflags +bitexact -y -f");
    add_file(line, footage->kind == FOOTAGE_MP4 ? "mp4" : "matroska", path);
}

bool ffmpeg_check(const Footage *footage, Error *error) {
    const Encoder *encoder = known_encoder(footage->codec);
    return !encoder || !encoder->needs_even_size ||
           (footage->size.width | footage->size.height) % 2 == 0 ||
           error_set(error,
                     "%s needs an even width and height, not %dx%d; --codec lossless takes any",
                     footage->codec, footage->size.width, footage->size.height);
}

bool ffmpeg_start_encoder(Child *encoder, const Footage *footage, const char *video_path,
                          Error *error) {
    CommandLine line = {0};
    add_words(&line, "ffmpeg -nostdin -v error -xerror -f");
    if (footage_pixel_format(footage) == PIXELS_RGB) {
        add_words(&line, "rawvideo -pix_fmt rgb24 -s");
        add(&line, "%dx%d", footage->size.width, footage->size.height);
        add_words(&line, "-framerate");
        add(&line, "%" PRId64 "/%" PRId64, footage->rate.frames, footage->rate.seconds);
        add_words(&line, "-i pipe:0 -vf vflip,setparams=color_primaries=bt709:color_trc=bt709");
    } else {
        add_words(&line,
                  "yuv4mpegpipe -i pipe:0 -vf "
                  "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709");
    }
    const Encoder *known = known_encoder(footage->codec);
    if (known) {
        add_words(&line, known->options);
    } else {
        add_words(&line, "-c:v");
        add(&line, "%s", footage->codec);
        add_words(&line, "-b:v");
        add(&line, "%.0f",
            1e5 + BITS_A_PIXEL * footage->size.width * footage->size.height *
                      (double)footage->rate.frames / (double)footage->rate.seconds);
    }
    add_output(&line, footage, video_path);
    const bool started = child_start(encoder, line.arguments, error);
    encoder->name = "ffmpeg";
    return started;
}

bool ffmpeg_join(const Footage *footage, Ingredients paths, Error *error) {
    CommandLine line = {0};
    add_file(&line, "ffmpeg -nostdin -v error -xerror -i", paths.video);
    add_words(&line, "-f s16le -ac 2 -ar");
    add(&line, "%d", paths.sample_rate);
    add_file(&line, "-i", paths.sound);
    add_file(&line, "-f ffmetadata -i", paths.chapters);
    add_words(&line, "-map 0:v -map 1:a -map_metadata 2 -map_chapters 2 -c:v copy -c:a");
    if (footage->kind == FOOTAGE_MKV) {
        /* Matroska would play the lead-in of AAC, and so put the sound 21 ms late. */
        add_words(&line, "flac");
    } else {
        add_words(&line, footage_is_lossless(footage) ? "alac" : "aac -b:a 320k");
        add_words(&line, "-movflags +faststart");
    }
    add_output(&line, footage, paths.output);
    Child joiner;
    return child_start(&joiner, line.arguments, error) && child_finish(&joiner, error);
}
