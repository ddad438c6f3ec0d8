/* Has the compiler check a function's format against its arguments, given by their places. */
#pragma once

#if defined(__MINGW32__) && !defined(__clang__)
/* Here `printf` would mean Microsoft's, which the game does not link. */
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif
