#include "capture/hdr_metadata.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "scene/constants.h"

enum {
    BOX_HEADER_BYTES = 8,
    MDCV_BYTES = 32,
    CLLI_BYTES = 12,
    ADDED_BYTES = MDCV_BYTES + CLLI_BYTES,
    LEVELS_BYTES = 4,
};

/* A P3 D65 display, as is usual: x and y of green, blue, red and white, in 50000ths. */
static const uint16_t CHROMATICITIES[8] = {13250, 34500, 7500, 3000, 34000, 16000, 15635, 16450};
/* In 10000ths of a nit. */
static const uint32_t BRIGHTEST = (uint32_t)HDR_PEAK_NITS * 10000, DARKEST = 1;
/* The start of HEVC's content light level message, with the stand-in as both of its values. */
static const uint64_t STAND_IN_MESSAGE = 0x4e019004fedcfedc;

void hdr_x265_parameters(char text[HDR_PARAMETERS_SIZE]) {
    const uint16_t *xy = CHROMATICITIES;
    const unsigned stand_in = STAND_IN_MESSAGE & UINT16_MAX;
    snprintf(text, HDR_PARAMETERS_SIZE,
             ":hdr10=1:hdr10-opt=1:repeat-headers=1:max-cll=%u,%u:"
             "master-display=G(%d,%d)B(%d,%d)R(%d,%d)WP(%d,%d)L(%u,%u)",
             stand_in, stand_in, xy[0], xy[1], xy[2], xy[3], xy[4], xy[5], xy[6], xy[7], BRIGHTEST,
             DARKEST);
}

/* Both are big-endian. */
static uint64_t read_number(FILE *file, int bytes) {
    uint64_t value = 0;
    for (int i = 0; i < bytes; i++) {
        value = value << 8 | (uint8_t)getc(file);
    }
    return value;
}

static void write_number(FILE *file, uint64_t value, int bytes) {
    for (int i = bytes - 1; i >= 0; i--) {
        putc((uint8_t)(value >> 8 * i), file);
    }
}

/* MaxCLL and then MaxFALL. Zero would mean unknown, and HEVC would have to escape two zero bytes in
 * a row, so neither ends in one. */
static uint32_t packed_levels(LightLevel most) {
    const uint32_t brightest = (uint32_t)ceilf(most.brightest), mean = (uint32_t)ceilf(most.mean);
    return (brightest + (brightest % 256 == 0)) << 16 | (mean + (mean % 256 == 0));
}

/* The message is in the index and before every key frame. */
static void replace_stand_ins(FILE *file, uint32_t levels) {
    uint8_t bytes[1 << 16];
    uint64_t latest = 0;
    int64_t start = 0;
    for (size_t count;
         file_seek(file, start, SEEK_SET) && (count = fread(bytes, 1, sizeof bytes, file));
         start += (int64_t)count) {
        for (size_t i = 0; i < count; i++) {
            latest = latest << 8 | bytes[i];
            if (latest == STAND_IN_MESSAGE) {
                file_seek(file, start + (int64_t)i + 1 - LEVELS_BYTES, SEEK_SET);
                write_number(file, levels, LEVELS_BYTES);
            }
        }
    }
}

/* Finds the next box of the type, or of any if it is NULL, makes it larger by what will be added,
 * and goes past its header. */
static bool grow_box(FILE *file, const char *type) {
    for (;;) {
        const int64_t start = file_position(file);
        uint64_t size = read_number(file, 4);
        char found[4];
        if (fread(found, sizeof found, 1, file) != 1) {
            return false;
        }
        if (!type || memcmp(found, type, sizeof found) == 0) {
            file_seek(file, start, SEEK_SET);
            write_number(file, size + ADDED_BYTES, 4);
            return file_seek(file, start + BOX_HEADER_BYTES, SEEK_SET);
        }
        size = size == 1 ? read_number(file, 8) : size;
        if (size < BOX_HEADER_BYTES || !file_seek(file, start + (int64_t)size, SEEK_SET)) {
            return false;
        }
    }
}

static void write_boxes(FILE *file, uint32_t levels) {
    write_number(file, MDCV_BYTES, 4);
    fputs("mdcv", file);
    for (int i = 0; i < COUNT_OF(CHROMATICITIES); i++) {
        write_number(file, CHROMATICITIES[i], 2);
    }
    write_number(file, BRIGHTEST, 4);
    write_number(file, DARKEST, 4);
    write_number(file, CLLI_BYTES, 4);
    fputs("clli", file);
    write_number(file, levels, LEVELS_BYTES);
}

/* They go in the sample description. Only the index moves, so its offsets still hold. */
static bool insert_boxes(FILE *file, uint32_t levels) {
    static const struct {
        const char *type;
        int64_t bytes_before_children;
    } NESTING[] = {{"moov", 0}, {"trak", 0}, {"mdia", 0}, {"minf", 0},
                   {"stbl", 0}, {"stsd", 8}, {NULL, 78}};
    file_seek(file, 0, SEEK_END);
    const int64_t end = file_position(file);
    file_seek(file, 0, SEEK_SET);
    for (int i = 0; i < COUNT_OF(NESTING); i++) {
        if (!grow_box(file, NESTING[i].type) ||
            !file_seek(file, NESTING[i].bytes_before_children, SEEK_CUR)) {
            return false;
        }
    }
    const int64_t at = file_position(file);
    for (int64_t left = end - at; left > 0;) {
        uint8_t bytes[4096];
        const size_t count = left < (int64_t)sizeof bytes ? (size_t)left : sizeof bytes;
        left -= (int64_t)count;
        if (!file_seek(file, at + left, SEEK_SET) || fread(bytes, count, 1, file) != 1 ||
            !file_seek(file, at + left + ADDED_BYTES, SEEK_SET)) {
            return false;
        }
        fwrite(bytes, count, 1, file);
    }
    file_seek(file, at, SEEK_SET);
    write_boxes(file, levels);
    return true;
}

bool hdr_metadata_write(const char *path, bool is_hevc, LightLevel most, Error *error) {
    FILE *file = file_open_update(path, error);
    if (!file) {
        return false;
    }
    if (is_hevc) {
        replace_stand_ins(file, packed_levels(most));
    }
    const bool is_inserted = insert_boxes(file, packed_levels(most));
    return file_close(file, path, error) &&
           (is_inserted || error_set(error, "ffmpeg's file has no place for HDR metadata"));
}
