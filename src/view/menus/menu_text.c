#include "view/menus/menu_text.h"

#include <stdio.h>
#include <string.h>

#include "view/common/key_labels.h"

static void describe_controls(MenuText *words, const Screen *screen, const Settings *settings,
                              bool is_coop) {
    const KeyLabels keys = key_labels_to_show(screen, settings);
    char move[MAX_TEXT / 2] = "D-PAD or stick", sound[MAX_TEXT / 8] = "", ping[MAX_TEXT / 8] = "";
    if (!screen->uses_pad) {
        snprintf(move, sizeof move, "%s %s %s %s or arrows", keys.of[BINDING_FORWARD],
                 keys.of[BINDING_LEFT], keys.of[BINDING_BACK], keys.of[BINDING_RIGHT]);
        snprintf(sound, sizeof sound, "%s: sound    ", keys.of[BINDING_SOUND]);
    }
    snprintf(words->controls[0], MAX_TEXT, "%s: move    %s %s: side-step    %s: look back", move,
             keys.of[BINDING_STEP_LEFT], keys.of[BINDING_STEP_RIGHT], keys.of[BINDING_GLANCE]);
    if (is_coop) {
        snprintf(ping, sizeof ping, "%s: ping    ", keys.of[BINDING_PING]);
    }
    snprintf(words->controls[1], MAX_TEXT,
             "%s: spray    %s: map    %s%s%s: screenshot    %s: pause", keys.of[BINDING_SPRAY],
             keys.of[BINDING_MAP], ping, sound, keys.of[BINDING_SCREENSHOT],
             screen->uses_pad ? "START" : "ESC");
}

static void append_seed(char line[MAX_TEXT], const Screen *screen) {
    const size_t used = strlen(line);
    if (*screen->seed && !screen->hides_seeds) {
        snprintf(line + used, MAX_TEXT - used, "    seed %s", screen->seed);
    } else if (*screen->hosting) {
        snprintf(line, MAX_TEXT, "Invite: %s", screen->hides_seeds ? "hidden" : screen->hosting);
    }
}

static MenuText main_menu_text(const Screen *screen, const Settings *settings,
                               const Snapshot *now) {
    MenuText words = {"THE BACKROOMS",
                      {INK_YELLOW, ALIGN_CENTRE, 4},
                      .intro = {"There is always another door. It only goes down."},
                      .notes_ink = INK_GREY,
                      .title_row = 1.5f,
                      .intro_row = 5.9f,
                      .notes_row = 21.15f};
    if (screen->kind == SCREEN_PAUSE) {
        snprintf(words.intro[0], MAX_TEXT,
                 now->party.is_coop ? "Level %u goes on, and they can still catch you."
                                    : "Paused on level %u. They will wait.",
                 now->level.number);
    }
    const uint32_t deepest = records_deepest(screen->records);
    snprintf(words.notes[0], MAX_TEXT, deepest ? "Your %srecord: level %u" : "No %srecord yet",
             screen->records->is_coop ? "co-op " : "", deepest);
    if (screen->kind == SCREEN_PAUSE && now->wanders) {
        snprintf(words.intro[0], MAX_TEXT, "Take your time. Nothing is hunting you.");
        snprintf(words.notes[0], MAX_TEXT, "A wander is not scored or saved");
    }
    append_seed(words.notes[0], screen);
    describe_controls(&words, screen, settings, now->party.is_coop);
    return words;
}

static MenuText question_text(void) {
    return (MenuText){"FLASHING LIGHTS",
                      {INK_YELLOW, ALIGN_CENTRE, 3},
                      {"The lights in this game flicker, and being caught is a white flash.",
                       "Reducing flashes keeps them to three a second, with no white-out.",
                       "You can change this, or turn the jump scare off, under SETTINGS."},
                      .title_row = 5,
                      .intro_row = 10};
}

static MenuText form_text(Sheet sheet) {
    static const struct {
        const char *title, *intro, *notes[2];
    } FORMS[] = {
        [SHEET_HOST] = {"GO DOWN TOGETHER",
                        "Three more can join at any time.",
                        {"Friends elsewhere need this UDP port forwarded to you.",
                         "Ask the router to, or do it yourself and give your public address."}},
        [SHEET_JOIN] = {"GO DOWN TOGETHER",
                        "Paste the host's invite with Ctrl+V, or pick a game on this network.",
                        {"If you were dropped, come back from this machine under the same name.",
                         ""}},
        [SHEET_PLAYERS] = {"PLAYERS",
                           "A locked game lets in only those who have a seat.",
                           {"Someone who is removed could come back from another machine.",
                            "Lock the game to keep them out."}}};
    MenuText words = {.title_pen = {INK_YELLOW, ALIGN_CENTRE, 3},
                      .notes_ink = INK_GREY,
                      .title_row = 2.5f,
                      .intro_row = 6.1f,
                      .notes_row = 24.1f};
    snprintf(words.title, MAX_TEXT, "%s", FORMS[sheet].title);
    snprintf(words.intro[0], MAX_TEXT, "%s", FORMS[sheet].intro);
    snprintf(words.notes[0], MAX_TEXT, "%s", FORMS[sheet].notes[0]);
    snprintf(words.notes[1], MAX_TEXT, "%s", FORMS[sheet].notes[1]);
    return words;
}

MenuText menu_text_of(const Screen *screen, const Settings *settings, const Snapshot *now) {
    if (screen->sheet == SHEET_FLASH_QUESTION) {
        return question_text();
    }
    if (screen_is_form(screen)) {
        return form_text(screen->sheet);
    }
    return main_menu_text(screen, settings, now);
}
