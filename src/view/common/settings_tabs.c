#include "view/common/settings_tabs.h"

#include "base/memory.h"

static const char SWITCH[] = "off on";
static const char VOLUMES[] = "0 10 20 30 40 50 60 70 80 90 100";
static const char REBIND[] = "Choose it, and then press a key. The arrows always work too.";

static const SettingRow DISPLAY[] = {
    {SETTING_WINDOW_MODE, "Window",
     "Borderless stays up when you click another monitor. F11 switches too.",
     "window borderless fullscreen"},
    {SETTING_MONITOR, "Monitor", "1 is the main one.", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"},
    {SETTING_VSYNC, "Vsync", "Stops tearing.", SWITCH},
    {SETTING_MAX_FPS, "Frame limit", "Frames a second. The rules run alike at any.",
     "0 30 60 90 120 144 165 240 360 1000"},
    {SETTING_QUALITY, "Quality", "Medium has no reflections, and low no glare or haze either.",
     "auto low medium high"},
    {SETTING_RENDER_SCALE, "Render scale",
     "Auto is native wherever your GPU keeps up. Text is always sharp.",
     "auto 25 33 50 67 75 85 100"},
    {SETTING_ANTIALIAS, "Antialiasing", "Smooth edges, for four times the work.", SWITCH},
    {SETTING_PLACES, "Places", "Off draws plain rooms everywhere, which is faster.", SWITCH},
    {SETTING_PAUSE_ON_FOCUS_LOSS, "Pause on focus loss",
     "Off, the shades keep coming while you are in another window.", SWITCH},
};
static const SettingRow PICTURE[] = {
    {SETTING_BRIGHTNESS, "Brightness",
     "Set it so that you can only just make out the middle square.",
     "50 60 70 80 90 100 110 120 130 140 150 160 170 180 190 200"},
    {SETTING_LOOK, "Look", "Tape has the picture and the sound of a VHS camcorder.", "clean tape"},
    {SETTING_FOV, "Field of view",
     "Degrees across a 16:9 frame. A wider one sees more at the sides.",
     "50 55 60 66 72 78 84 90 95 100 110 120"},
    {SETTING_HUD_SIZE, "HUD size", "The level, your items, the map and the captions.",
     "50 75 100 150 200"},
    {SETTING_SHOW_SEED, "Show seeds", "Off keeps them off every screen, for streams.", SWITCH},
    {SETTING_SHOW_TIME, "Show time", "The time that the run has taken, on the HUD.", SWITCH},
    {SETTING_SCREENSHOT_SIZE, "Screenshot size", "Whatever the window's.",
     "1080x1920 1280x720 1920x1080 2560x1440 3840x2160 7680x4320"},
};
static const SettingRow COMFORT[] = {
    {SETTING_REDUCE_FLASHES, "Reduce flashes", "At most three a second, and no white-out.", SWITCH},
    {SETTING_JUMP_SCARE, "Jump scare", "Off, being caught is only dark and quiet.", SWITCH},
    {SETTING_HAUNTINGS, "Hauntings", "Harmless things that happen in empty rooms.", SWITCH},
    {SETTING_SHAKE, "Shake", "Jolts in the jump scare, twitching and trembling.", SWITCH},
    {SETTING_INSTANT_TURNS, "Instant turns", "The view snaps round. A turn takes as long as ever.",
     SWITCH},
    {SETTING_EFFECTS, "Film effects", "Off drops the vignette, and the three below.", SWITCH},
    {SETTING_GRAIN, "  Grain", "The speckle of old tape.", SWITCH},
    {SETTING_SCANLINES, "  Scanlines", "Faint lines across the picture.", SWITCH},
    {SETTING_BOB, "  Bob", "The eye rises a little with each step.", SWITCH},
};
static const SettingRow SOUND[] = {
    {SETTING_AUDIO_MODE, "Output", "Only headphones tell ahead from behind.",
     "headphones speakers mono"},
    {SETTING_MASTER_VOLUME, "Volume", "Half the number sounds half as loud.", VOLUMES},
    {SETTING_AMBIENCE_VOLUME, "  Ambience", "The tubes, the drone and the whispers.", VOLUMES},
    {SETTING_EFFECTS_VOLUME, "  Effects", "Shades, steps and everything else.", VOLUMES},
    {SETTING_MUTE, "Mute", "Captions still show.", SWITCH},
    {SETTING_CAPTIONS, "Captions", "Names the sounds that matter, and where they come from.",
     SWITCH},
};
static const SettingRow CONTROLS[] = {
    {SETTING_KEYS + BINDING_FORWARD, "Forward", REBIND, NULL},
    {SETTING_KEYS + BINDING_BACK, "Back", REBIND, NULL},
    {SETTING_KEYS + BINDING_LEFT, "Turn left", REBIND, NULL},
    {SETTING_KEYS + BINDING_RIGHT, "Turn right", REBIND, NULL},
    {SETTING_KEYS + BINDING_STEP_LEFT, "Step left", REBIND, NULL},
    {SETTING_KEYS + BINDING_STEP_RIGHT, "Step right", REBIND, NULL},
    {SETTING_KEYS + BINDING_GLANCE, "Look back",
     "Hold it. The right mouse button does the same, unless it is bound.", NULL},
    {SETTING_MOUSE_GLANCE, "Mouse glance",
     "How far the mouse turns your head. 0 leaves it free for other windows.",
     "0 25 50 75 100 150 200 300 400"},
    {SETTING_DEAD_ZONE, "Stick dead zone", "Raise it if you move without meaning to.",
     "10 20 30 40 50 60 70 80 90"},
};
static const SettingRow ACTIONS[] = {
    {SETTING_KEYS + BINDING_SPRAY, "Spray", REBIND, NULL},
    {SETTING_KEYS + BINDING_MAP, "Map", REBIND, NULL},
    {SETTING_KEYS + BINDING_PING, "Ping", "In co-op, marks the spot that you are looking at.",
     NULL},
    {SETTING_KEYS + BINDING_SOUND, "Mute", REBIND, NULL},
    {SETTING_KEYS + BINDING_HUD, "Hide the HUD", REBIND, NULL},
    {SETTING_KEYS + BINDING_BOOKMARK, "Bookmark", REBIND, NULL},
    {SETTING_KEYS + BINDING_SCREENSHOT, "Screenshot", REBIND, NULL},
    {SETTING_CLIP_SIZE, "Clip size", "What SAVE CLIP makes. The first two are upright, for phones.",
     "720x1280 1080x1920 1280x720 1920x1080 2560x1440 3840x2160"},
};

const SettingsTab *settings_tab(int index) {
    static const SettingsTab tabs[SETTINGS_TAB_COUNT] = {
        {"DISPLAY", DISPLAY, COUNT_OF(DISPLAY)},    {"PICTURE", PICTURE, COUNT_OF(PICTURE)},
        {"COMFORT", COMFORT, COUNT_OF(COMFORT)},    {"SOUND", SOUND, COUNT_OF(SOUND)},
        {"CONTROLS", CONTROLS, COUNT_OF(CONTROLS)}, {"ACTIONS", ACTIONS, COUNT_OF(ACTIONS)}};
    return &tabs[index];
}

const char *settings_help(SettingsCursor cursor) {
    const SettingsTab *tab = settings_tab(cursor.tab);
    if (cursor.awaits_key) {
        return "A key that is in use swaps places. Escape leaves it as it is.";
    }
    if (cursor.row == ROW_OF_TABS || cursor.row > tab->row_count) {
        return "Changes apply at once, and are kept. None changes the rules.";
    }
    return cursor.row < tab->row_count ? tab->rows[cursor.row].help
                                       : "Puts this tab back as it came.";
}
