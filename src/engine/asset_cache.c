#include "engine/asset_cache.h"

#include <zlib.h>

#include "base/codec.h"
#include "base/memory.h"
#include "base/seed.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/output_file.h"
#include "platform/system.h"

static const char MAGIC[] = "BRASSETS";
/* The grain that all figures share has a file too. */
enum { GRAIN = ASSET_COUNT };
enum { CHECKSUM_BYTES = 4, MAX_FILE_BYTES = 48 << 20, MAX_PROGRAM_BYTES = 1 << 28 };
enum { MOST_TEXELS_A_SIDE = 4096, MOST_IN_A_MESH = 1 << 20 };

static void image_codec(Codec *codec, Image *image) {
    CODEC_U16(codec, image->width, 1, MOST_TEXELS_A_SIDE);
    CODEC_U16(codec, image->height, 1, MOST_TEXELS_A_SIDE);
    CODEC_U8(codec, image->layers, 1, GRAIN_COUNT);
    CODEC_ENUM(codec, ImageKind, image->kind, IMAGE_PAIRED + 1);
    if (codec->in) {
        *image = image_create(image->width, image->height, image->layers, image->kind);
    }
    for (int level = 0; level < image->level_count; level++) {
        codec_bytes(codec, image->levels[level], image_level_bytes(image, level));
    }
}

/* Vertices and floats go as they lie in memory, which only one program need agree with. */
static void figure_codec(Codec *codec, FigureArt *art) {
    for (Mesh *mesh = art->levels; mesh < art->levels + FIGURE_LEVELS; mesh++) {
        CODEC_U32(codec, mesh->vertex_count, 1, MOST_IN_A_MESH);
        CODEC_U32(codec, mesh->triangle_count, 1, MOST_IN_A_MESH);
        if (codec->in) {
            mesh->vertices = NEW_ARRAY(Vertex, mesh->vertex_count);
            mesh->triangles = memory_zeroed((size_t)mesh->triangle_count, sizeof *mesh->triangles);
        }
        codec_bytes(codec, (uint8_t *)mesh->vertices, (size_t)mesh->vertex_count * sizeof(Vertex));
        codec_bytes(codec, (uint8_t *)mesh->triangles,
                    (size_t)mesh->triangle_count * sizeof *mesh->triangles);
    }
    codec_bytes(codec, (uint8_t *)art->bone_bounds, sizeof art->bone_bounds);
    codec_bytes(codec, (uint8_t *)&art->print_texels_a_tile, sizeof art->print_texels_a_tile);
    image_codec(codec, &art->print);
}

static bool is_figure(int asset) {
    return asset >= SPRITE_COUNT && asset != GRAIN;
}

static Image *image_of(SpriteSheet *sheet, int asset) {
    return asset == GRAIN ? &sheet->figure_grain : &sheet->images[asset];
}

static bool file_codec(Codec *codec, uint64_t program, SpriteSheet *sheet, int asset) {
    uint64_t writer = program;
    const uint32_t version = codec_signature(codec, MAGIC, ASSET_CACHE_FORMAT_VERSION);
    codec_u64(codec, &writer);
    if (version != ASSET_CACHE_FORMAT_VERSION || writer != program ||
        codec_u16_within(codec, asset, 0, GRAIN) != asset) {
        return false;
    }
    if (!is_figure(asset)) {
        image_codec(codec, image_of(sheet, asset));
    } else {
        figure_codec(codec, &sheet->figures[asset - SPRITE_COUNT]);
    }
    return !codec->failed;
}

static bool locate(Path *path, AssetCache *cache, int asset) {
    Error ignored;
    if (*cache->folder.text && !cache->program) {
        size_t size;
        char *bytes = file_read(system_own_program(), MAX_PROGRAM_BYTES, &size, &ignored);
        cache->program = bytes ? seed_from_bytes((const uint8_t *)bytes, size) : 0;
        free(bytes);
    }
    return cache->program &&
           path_join_format(path, &ignored, cache->folder.text, "asset-%d", asset);
}

static uint32_t checksum_of(const uint8_t *bytes, size_t size) {
    return (uint32_t)crc32_z(0, bytes, size);
}

static bool load(AssetCache *cache, SpriteSheet *sheet, int asset) {
    Path path;
    Error ignored;
    size_t size = 0;
    uint8_t *bytes = locate(&path, cache, asset)
                         ? (uint8_t *)file_read(path.text, MAX_FILE_BYTES, &size, &ignored)
                         : NULL;
    if (!bytes) {
        return false;
    }
    Codec codec = codec_reader(bytes, size);
    uint32_t checksum = 0;
    codec_u32(&codec, &checksum);
    const bool is_read = !codec.failed &&
                         checksum == checksum_of(bytes + CHECKSUM_BYTES, size - CHECKSUM_BYTES) &&
                         file_codec(&codec, cache->program, sheet, asset);
    free(bytes);
    if (!is_read && !is_figure(asset)) {
        image_free(image_of(sheet, asset));
    } else if (!is_read) {
        figure_art_free(&sheet->figures[asset - SPRITE_COUNT]);
    }
    return is_read;
}

static void save(AssetCache *cache, SpriteSheet *sheet, int asset) {
    Path path;
    Error ignored;
    OutputFile *file = locate(&path, cache, asset) && folder_create(cache->folder.text, &ignored)
                           ? output_open(path.text, OUTPUT_DISPOSABLE, &ignored)
                           : NULL;
    if (!file) {
        return;
    }
    uint8_t *bytes = NEW_ARRAY(uint8_t, MAX_FILE_BYTES);
    Codec body = codec_writer(bytes + CHECKSUM_BYTES, MAX_FILE_BYTES - CHECKSUM_BYTES);
    Codec head = codec_writer(bytes, CHECKSUM_BYTES);
    const bool fits = file_codec(&body, cache->program, sheet, asset);
    codec_u32(&head, &(uint32_t){checksum_of(body.out, body.at)});
    fwrite(bytes, 1, head.at + body.at, file->stream);
    output_finish(file, fits, &ignored);
    free(bytes);
}

bool asset_cache_get(AssetCache *cache, SpriteSheet *sheet, int asset) {
    if (asset >= SPRITE_COUNT && sheet->figure_grain.level_count == 0 &&
        !load(cache, sheet, GRAIN)) {
        sprite_sheet_get_grain(sheet);
        save(cache, sheet, GRAIN);
    }
    if (load(cache, sheet, asset)) {
        return true;
    }
    if (asset < SPRITE_COUNT) {
        sprite_sheet_get(sheet, (SpriteId)asset);
    } else {
        sprite_sheet_get_figure(sheet, (FigureKind)(asset - SPRITE_COUNT));
    }
    save(cache, sheet, asset);
    return false;
}
