/* Where the player's files go. The folders may not exist yet. On every system, XDG_CONFIG_HOME,
 * XDG_DATA_HOME and XDG_CACHE_HOME move them. */
#pragma once

#include "platform/paths.h"

bool home_config_folder(Path *folder, Error *error);
bool home_data_folder(Path *folder, Error *error);
bool home_data_subfolder(Path *folder, const char *name, Error *error);
bool home_cache_folder(Path *folder, Error *error);
/* For what a player makes in order to share it, such as clips. */
bool home_videos_subfolder(Path *folder, const char *name, Error *error);

typedef enum { HOME_CONFIG, HOME_DATA, HOME_CACHE, HOME_VIDEOS } HomeKind;

/* Where this system has it, with no variable set. False if the user has no home. */
bool home_usual_folder(Path *folder, HomeKind kind);
