#include "app/gallery.h"

#include <string.h>

#include "platform/files.h"

static const char *const PICTURE_NAMES[PICTURE_COUNT] = {"gpu", "cpu", "heat-map"};
static const char PAGE_HEAD[] =
    "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<title>The Backrooms: GPU against CPU</title>\n<style>\n"
    "body { background: #111; color: #bbb; font: 16px monospace; margin: 2em }\n"
    "h1, h2, a { color: #e8d36a } .fail h2 { color: #f55 }\n"
    "section { margin-top: 3em } img { display: block; max-width: 100%; height: auto }\n"
    "figure { position: relative; margin: 0; width: fit-content; --at: 50% }\n"
    "img + img { position: absolute; top: 0; clip-path: inset(0 0 0 var(--at)) }\n"
    "figure::after { content: ''; position: absolute; top: 0; bottom: 0; left: var(--at);\n"
    "  border-left: 1px solid #e8d36a; pointer-events: none }\n"
    "input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0;\n"
    "  cursor: ew-resize } figure:focus-within { outline: 1px solid #e8d36a }\n"
    "</style>\n<h1>GPU against CPU</h1>\n"
    "<p>Drag across a picture: the GPU's is left of the line. A heat map is blue within 2 levels, "
    "and red to yellow beyond.</p>\n";

bool gallery_open(Gallery *gallery, const char *folder, Error *error) {
    gallery->folder = folder;
    gallery->page = folder_create(folder, error) &&
                            path_format(&gallery->page_path, error, "%s/index.html", folder)
                        ? file_create(gallery->page_path.text, error)
                        : NULL;
    if (gallery->page) {
        fputs(PAGE_HEAD, gallery->page);
    }
    return gallery->page;
}

static void write_element(FILE *page, const char *tag, const char *text) {
    fprintf(page, "<%s>", tag);
    for (; *text; text++) {
        if (strchr("<>&\"'", *text)) {
            fprintf(page, "&#%d;", *text);
        } else {
            fputc(*text, page);
        }
    }
    fprintf(page, "</%s>\n", tag);
}

bool gallery_add(Gallery *gallery, const Comparison *comparison, const char *name,
                 const char *verdict, const char *prefix, Error *error) {
    const Size size = comparison->size;
    FILE *page = gallery->page;
    for (Picture picture = 0; picture < PICTURE_COUNT; picture++) {
        Path path;
        if (!path_format(&path, error, "%s/%s%s.png", gallery->folder, prefix,
                         PICTURE_NAMES[picture]) ||
            !file_write_png(path.text, comparison->pictures[picture], size.width, size.height,
                            error)) {
            return false;
        }
    }
    fprintf(page, "<section class=%s>\n", comparison->pass ? "pass" : "fail");
    write_element(page, "h2", name);
    write_element(page, "p", verdict);
    fputs("<figure>\n", page);
    for (Picture picture = PICTURE_GPU; picture <= PICTURE_CPU; picture++) {
        fprintf(page, "<img src=\"%s%s.png\" alt=%s width=%d height=%d loading=lazy>\n", prefix,
                PICTURE_NAMES[picture], PICTURE_NAMES[picture], size.width, size.height);
    }
    fprintf(page,
            "<input type=range step=any aria-label=divider "
            "oninput=\"this.parentNode.style.setProperty('--at', this.value + '%%')\">\n"
            "</figure>\n<p><a href=\"%s%s.png\">Heat map</a></p>\n</section>\n",
            prefix, PICTURE_NAMES[PICTURE_HEAT_MAP]);
    return true;
}

bool gallery_close(Gallery *gallery, Error *error) {
    return !gallery->page || file_close(gallery->page, gallery->page_path.text, error);
}
