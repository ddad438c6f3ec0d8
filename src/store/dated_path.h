/* Names the files that a player saves, such as screenshots and clips, by the time. */
#pragma once

#include "platform/paths.h"

/* FOLDER/DATE_TIME and the ending. Makes the folder, but not the file. */
bool dated_path_make(Path *path, const Path *folder, const char *ending, Error *error);
