/* The folder of compare --out: three pictures of each scene, and index.html to slide between them.
 */
#pragma once

#include "app/comparison.h"
#include "platform/home.h"

typedef struct {
    const char *folder;
    Path page_path;
    FILE *page;
} Gallery;

bool gallery_open(Gallery *gallery, const char *folder, Error *error);
/* The name and the verdict are any text. The prefix begins the pictures' file names, and is safe in
 * a URL. */
bool gallery_add(Gallery *gallery, const Comparison *comparison, const char *name,
                 const char *verdict, const char *prefix, Error *error);
bool gallery_close(Gallery *gallery, Error *error);
