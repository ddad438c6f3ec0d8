#include "ui/replay_menu.h"

#include "base/text.h"
#include "view/common/key_labels.h"

enum { LONGEST_KEY = 4 };

typedef struct {
    Choice choice;
    /* KEY_OTHER for one whose key is not a shortcut. */
    Key key;
    const char *label, *key_label;
} ReplayTool;

static const ReplayTool TOOLS[REPLAY_MENU_CHOICES] = {
    {CHOICE_TAKE_OVER, KEY_T, "TAKE OVER", "T"},
    {CHOICE_SAVE_CLIP, KEY_V, "SAVE CLIP", "V"},
    {CHOICE_MARK_IN, KEY_I, "MARK IN", "I"},
    {CHOICE_MARK_OUT, KEY_O, "MARK OUT", "O"},
    {CHOICE_CLEAR_MARKS, KEY_X, "CLEAR MARKS", "X"},
    {CHOICE_BOOKMARK, KEY_OTHER, "BOOKMARK", NULL},
    {CHOICE_LAST_MARK, KEY_J, "JUMP BACK", "J"},
    {CHOICE_NEXT_MARK, KEY_L, "JUMP ON", "L"},
    {CHOICE_CAMERA, KEY_C, "NEXT CAMERA", "C"},
    {CHOICE_FLY, KEY_F, "FLY CAMERA", "F"},
    {CHOICE_SET_KEY, KEY_K, "SET KEY", "K"},
    {CHOICE_REMOVE_KEY, KEY_DELETE, "ERASE KEY", "DEL"},
    {CHOICE_PREVIEW_PATH, KEY_R, "PLAY PATH", "R"},
    {CHOICE_SAVE_PATH, KEY_G, "SAVE PATH", "G"},
    {CHOICE_BACK, KEY_OTHER, "BACK", NULL},
    {CHOICE_LEAVE_REPLAY, KEY_OTHER, "LEAVE", NULL}};

/* A key that the player has bound keeps that job. The ping's has none in a replay. */
static bool is_free(const Settings *settings, Key key) {
    bool is_bound = false;
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        is_bound = is_bound || (settings->keys[binding] == key && binding != BINDING_PING);
    }
    return key < KEY_COUNT && !is_bound;
}

Choice replay_menu_choice(const Ui *ui, int index, char label[CHOICE_LABEL_SIZE]) {
    ReplayTool tool = TOOLS[index];
    /* No key cancels, so that a second press of SAVE CLIP's does not. */
    if (tool.choice == CHOICE_SAVE_CLIP && ui->clip.is_rendering) {
        tool = (ReplayTool){CHOICE_CANCEL_CLIP, KEY_OTHER, "CANCEL CLIP", NULL};
    } else if (tool.choice == CHOICE_FLY && ui->session->replay->camera.is_flown) {
        tool.label = "STOP FLYING";
    }
    const KeyLabels keys = key_labels_of_keyboard(&ui->screen, &ui->settings);
    const char *bookmark = keys.of[BINDING_BOOKMARK];
    /* A key with a long name would not fit the button. */
    if (!ui->screen.uses_pad && tool.choice == CHOICE_BOOKMARK &&
        text_length(bookmark) <= LONGEST_KEY) {
        snprintf(label, CHOICE_LABEL_SIZE, "%s (%s)", tool.label, bookmark);
    } else if (!ui->screen.uses_pad && is_free(&ui->settings, tool.key)) {
        snprintf(label, CHOICE_LABEL_SIZE, "%s (%s)", tool.label, tool.key_label);
    } else {
        snprintf(label, CHOICE_LABEL_SIZE, "%s", tool.label);
    }
    return tool.choice;
}

bool replay_menu_shortcut(const Ui *ui, Key key, Choice *tool) {
    for (int i = 0; i < REPLAY_MENU_CHOICES && is_free(&ui->settings, key); i++) {
        if (TOOLS[i].key == key) {
            *tool = TOOLS[i].choice;
            return true;
        }
    }
    return false;
}
