#include "app/tally.h"

#include "platform/system.h"
#include "store/records_file.h"

void tally_begin_run(Tally *tally, FloorId first) {
    tally->run = (RunRecord){.seed = first.seed, .generator = first.generator};
    system_timestamp(tally->run.began);
    tally->old_badges = tally->records.badges;
    tally->old_deepest = records_deepest(&tally->records);
}

bool tally_update(Tally *tally, const Update *update, Error *error) {
    const Snapshot *now = &update->snapshot;
    const bool descended = update_has_event(update, EVENT_LEVEL) && now->tick > 0;
    if (!now->counts || !(descended || update_has_event(update, EVENT_BADGE))) {
        return true;
    }
    tally->run.level = now->level.number;
    tally->run.rescued = now->rescued;
    const Records more = {descended, snapshot_badges(now), 1, {tally->run}};
    return records_file_sync(&tally->records, &more, error);
}
