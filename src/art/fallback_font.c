#include "art/fallback_font.h"

#include <stdatomic.h>
#include <string.h>
#include <zlib.h>

#include "base/codec.h"
#include "base/memory.h"

/* Lines of CHARACTER:ROWS in hexadecimal, through gzip. */
extern const unsigned char asset_unifont_hex_gz[];
extern const int asset_unifont_hex_gz_size;

enum { CHARACTERS = 0x20000, GZIP_WINDOW = 16 + MAX_WBITS, HEX = 16 };

typedef struct {
    char *text;
    /* Where each character's rows begin in it, or 0. */
    uint32_t starts[CHARACTERS];
} Table;

static Table *unpack(void) {
    /* A gzip file ends with the size of what it holds. */
    Codec end = codec_reader(asset_unifont_hex_gz + asset_unifont_hex_gz_size - sizeof(uint32_t),
                             sizeof(uint32_t));
    uint32_t size = 0;
    codec_u32(&end, &size);
    Table *table = NEW(Table);
    table->text = NEW_ARRAY(char, size + 1);
    z_stream stream = {.next_in = (Bytef *)asset_unifont_hex_gz,
                       .avail_in = (uInt)asset_unifont_hex_gz_size,
                       .next_out = (Bytef *)table->text,
                       .avail_out = size};
    inflateInit2(&stream, GZIP_WINDOW);
    inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    for (char *line = table->text, *colon; *line;
         line = (char *)memchr(colon, '\n', size - (size_t)(colon - table->text)) + 1) {
        /* Some C libraries measure all of the text that strtol is given. */
        char number[8] = "";
        colon = memchr(line, ':', sizeof number);
        memcpy(number, line, (size_t)(colon - line));
        table->starts[strtol(number, NULL, HEX)] = (uint32_t)(colon + 1 - table->text);
    }
    return table;
}

static const Table *the_table(void) {
    static Table *_Atomic shared;
    if (!shared) {
        Table *table = unpack(), *none = NULL;
        if (!atomic_compare_exchange_strong(&shared, &none, table)) {
            free(table->text);
            free(table);
        }
    }
    return shared;
}

FallbackGlyph fallback_glyph(int character) {
    const Table *table = the_table();
    FallbackGlyph glyph = {0};
    if (character < 0 || character >= CHARACTERS || table->starts[character] == 0) {
        return glyph;
    }
    const char *digits = table->text + table->starts[character];
    const int digits_a_row = digits[2 * FALLBACK_HEIGHT] == '\n' ? 2 : 4;
    glyph.width = 4 * digits_a_row;
    for (int y = 0; y < FALLBACK_HEIGHT; y++, digits += digits_a_row) {
        char row[5] = "";
        memcpy(row, digits, (size_t)digits_a_row);
        glyph.rows[y] = (uint16_t)strtol(row, NULL, HEX);
    }
    return glyph;
}
