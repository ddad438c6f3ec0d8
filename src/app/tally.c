#include "app/tally.h"

#include "platform/system.h"
#include "store/records_file.h"

bool tally_load(Tally *tally, Error *error) {
    tally->coop_records.is_coop = true;
    const bool has_coop = records_file_sync(&tally->coop_records, NULL, error);
    return records_file_sync(&tally->records, NULL, error) && has_coop;
}

void tally_begin_run(Tally *tally, FloorId first, const Snapshot *now) {
    const Records *records = tally_records(tally, now);
    tally->run = (RunRecord){
        .seed = first.seed, .generator = first.generator, .is_coop = now->party.is_coop};
    system_timestamp(tally->run.began);
    tally->joined_at = now->tick;
    tally->old_badges = records->badges;
    tally->old_deepest = records_deepest(records);
}

bool tally_update(Tally *tally, const Update *update, Error *error) {
    const Snapshot *now = &update->snapshot;
    const Tick joined_at = now->party.is_coop ? tally->joined_at : 0;
    const bool descended = update_has_event(update, EVENT_LEVEL) && now->tick > joined_at;
    if (!now->counts || !(descended || update_has_event(update, EVENT_BADGE))) {
        return true;
    }
    tally->run.level = now->level.number;
    tally->run.rescued = now->rescued;
    const Records more = {.floors_descended = descended,
                          .badges = snapshot_badges_after(now, joined_at),
                          .run_count = 1,
                          .runs = {tally->run}};
    return records_file_sync(tally_records(tally, now), &more, error);
}
