/* Draws a screen or the HUD with its longest content, in frames of every shape. No art is baked. */
#pragma once

#include "support/game_fixture.h"
#include "support/scene_text.h"
#include "support/testing.h"
#include "view/common/screen.h"

#define LONGEST_NOTICE "INVITE COPIED. IT WORKS ON THIS NETWORK ONLY."

enum { SIZE_COUNT = 73, BANNER_COUNT = 4 };

extern Game *game;
extern Snapshot *now;
extern Settings layout_settings;
extern Records records;

/* Some are common, and the rest are random and small, where the layouts change. */
Size size_at(int index);
bool is_roomy(Size size);
void begin_layout(void);
/* The teardown of a group of tests. */
int finish_layout(void **state);
void use_longest_keys(void);
/* As view_compose adds the panels. */
void show(const Screen *screen, Size size, const Cues *cues, const char *name);
/* The banner is none, a warning, a notice, or a notice with a warning that no frame holds. */
void show_page(Screen *screen, Size size, int banner, const char *name);
