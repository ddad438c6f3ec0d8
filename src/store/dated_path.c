#include "store/dated_path.h"

#include "platform/clock.h"
#include "platform/folder.h"

bool dated_path_make(Path *path, const Path *folder, const char *ending, Error *error) {
    char now[TIMESTAMP_SIZE];
    system_timestamp(now);
    timestamp_for_file_name(now);
    return folder_create(folder->text, error) &&
           path_join_format(path, error, folder->text, "%s%s", now, ending);
}
