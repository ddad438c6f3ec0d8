/* How each sound is made. sounds.c gives each its length, and sets its loudness afterwards. */
#pragma once

#include "sound/common/synth.h"

/* ambience.c */
Recipe make_hum, make_sputter, make_pad, make_power_down, make_power_up, make_door, make_locked;
/* voices.c */
Recipe make_whisper, make_breath, make_pant, make_screech, make_scare;
/* footsteps.c */
Recipe make_carpet_step, make_tile_step, make_slab_step, make_scuff, make_shade_step, make_pulse;
/* objects.c */
Recipe make_key, make_map, make_can, make_spray, make_join, make_badge, make_ping, make_menu_move,
    make_menu_choose;
