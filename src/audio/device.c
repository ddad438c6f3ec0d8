#include "audio/device.h"

#include <stdio.h>

int device_query(const Device *device, ALCenum what) {
    ALCint value = 0;
    alcGetIntegerv(device->handle, what, 1, &value);
    return value;
}

bool device_open(Device *device, MixerOutput output, AudioMode mode, Error *error) {
    const bool to_memory = output == MIXER_TO_MEMORY;
    /* clang-format off */
    const ALCint attributes[] = {
        ALC_FREQUENCY, SAMPLE_RATE,
        ALC_HRTF_SOFT, mode == AUDIO_HEADPHONES,
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
        ALC_MAX_AUXILIARY_SENDS, 1,
        /* A sound card has its own format, so for one the list ends here. */
        to_memory ? ALC_FORMAT_CHANNELS_SOFT : 0, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        0,
    };
    /* clang-format on */
    *device = (Device){to_memory ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL), NULL};
    if (!device->handle) {
        return error_set(error, "OpenAL found no sound device");
    }
    device->context = alcCreateContext(device->handle, attributes);
    if (!device->context || !alcMakeContextCurrent(device->context)) {
        return error_set(error, "the sound device refused to start (%s)",
                         alcGetString(device->handle, alcGetError(device->handle)));
    }
    return true;
}

void device_close(Device *device) {
    if (device->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(device->context);
    }
    if (device->handle) {
        alcCloseDevice(device->handle);
    }
    *device = (Device){0};
}

bool mixer_probe(SoundReport *report, MixerOutput output, Error *error) {
    Device device;
    const bool is_open = device_open(&device, output, AUDIO_HEADPHONES, error);
    if (is_open) {
        *report = (SoundReport){.rate = device_query(&device, ALC_FREQUENCY),
                                .has_hrtf = device_query(&device, ALC_HRTF_SOFT)};
        snprintf(report->device, sizeof report->device, "%s",
                 alcGetString(device.handle, ALC_ALL_DEVICES_SPECIFIER));
    }
    device_close(&device);
    return is_open;
}
