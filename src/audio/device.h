/* An OpenAL device and its context. */
#pragma once

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>

#include "audio/mixer.h"

typedef struct {
    ALCdevice *handle;
    ALCcontext *context;
} Device;

/* Leaves the context current. Close the Device whether or not this succeeds. */
bool device_open(Device *device, MixerOutput output, AudioMode mode, Error *error);
void device_close(Device *device);
int device_query(const Device *device, ALCenum what);
