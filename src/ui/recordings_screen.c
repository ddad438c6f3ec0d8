#include "ui/recordings_screen.h"

#include <string.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text.h"
#include "store/recording_folder.h"

static void show_page(Ui *ui, int number) {
    RecordingsPage *page = &ui->recordings_page;
    const int count = ui->recordings.count;
    *page = (RecordingsPage){
        .number = number,
        .page_count = int_max((count + RECORDINGS_A_PAGE - 1) / RECORDINGS_A_PAGE, 1),
        .row_count = int_min(count - number * RECORDINGS_A_PAGE, RECORDINGS_A_PAGE)};
}

void recordings_screen_open(Ui *ui) {
    listing_free(&ui->recordings);
    ui->recordings = recording_folder_list();
    ui->screen.recordings = &ui->recordings_page;
    show_page(ui, 0);
}

bool recordings_screen_turn(Ui *ui, int pages) {
    const int number = ui->recordings_page.number + pages;
    const bool exists = number >= 0 && number < ui->recordings_page.page_count;
    if (exists) {
        show_page(ui, number);
    }
    return exists;
}

static const char *name_of(const Ui *ui, int row) {
    return ui->recordings.names[ui->recordings_page.number * RECORDINGS_A_PAGE + row];
}

/* The game's own names tell the seed, which the screen may have to hide. */
static void set_title(RecordingRow *row, const char *name, const char *began) {
    const bool is_renamed = !strstr(name, "_seed-") && !strstr(name, "_coop");
    const char *text = is_renamed ? name : began;
    const char *end = text + strlen(text) - (is_renamed ? strlen(".rec") : 0);
    for (const char *fits = font_text_fit(text, RECORDING_TITLE_LENGTH);
         text < end && text < fits;) {
        text_append(row->title, sizeof row->title, text_next(&text));
    }
}

static RecordingRow read_row(const char *name) {
    Path path;
    /* WATCH says what is wrong with it. */
    Error ignored;
    Recording *recording =
        recording_folder_join(&path, name, &ignored) ? recording_open(path.text, &ignored) : NULL;
    if (!recording) {
        return (RecordingRow){.state = ROW_DAMAGED};
    }
    const Origin *origin = recording_origin(recording);
    const Snapshot *last = recording_last_snapshot(recording);
    RecordingRow row = {.state = ROW_READ,
                        .level = last->level.number,
                        .ticks = recording_timeline(recording)->last_tick,
                        .is_coop = last->party.is_coop,
                        .wanders = last->wanders};
    set_title(&row, name, origin->began);
    if (origin->rules_version > 0) {
        seed_label(row.seed, origin->seed, &origin->seed_text, SEED_LABEL_LENGTH);
    }
    recording_close(recording);
    return row;
}

void recordings_screen_read_one(Ui *ui) {
    RecordingsPage *page = &ui->recordings_page;
    for (int i = 0; i < page->row_count; i++) {
        if (page->rows[i].state == ROW_UNREAD) {
            page->rows[i] = read_row(name_of(ui, i));
            return;
        }
    }
}

bool recordings_screen_path(const Ui *ui, Path *path, Error *error) {
    return recording_folder_join(path, name_of(ui, ui->screen.selected / CHOICES_A_RECORDING),
                                 error);
}
