/* Live Tune: lets the Twoshot editor change a running game's assets, and shows it what the camera does.
 *
 * The game connects to 127.0.0.1 only, and only while the editor has Live Tune on. Assets that arrive go into the
 * library and never onto the disk. A bad one, or a dropped link, leaves the last good one in place.
 * Any program on the same computer could answer in the editor's place: leave this library out of a game that ships. */
#ifndef TWOSHOT_LIVE_H
#define TWOSHOT_LIVE_H

#include "twoshot.h"

/* NOLINTBEGIN(modernize-*): this is C. */

#ifdef __cplusplus
extern "C" {
#endif

enum { TWOSHOT_LIVE_PORT = 27820 };

typedef struct TwoshotLive TwoshotLive;

/* The library must outlast the link. Gives null for no library, or a port outside 1 to 65535. */
TWOSHOT_API TwoshotLive* twoshot_live_create(TwoshotLibrary* library, int32_t port);
TWOSHOT_API void twoshot_live_destroy(TwoshotLive* live);

/* Call it after each step, with what the step was given and gave, while no other thread uses the library's assets.
 * While the editor records, it calls the input's sweep to find the walls.
 * It never waits. Without an editor it tries to connect once in each second of the steps' time. */
TWOSHOT_API TwoshotStatus twoshot_live_update(TwoshotLive* live, const TwoshotCamera* camera, const TwoshotInput* input,
                                              double seconds, const TwoshotFrame* frame);

TWOSHOT_API int32_t twoshot_live_is_connected(const TwoshotLive* live);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */

#endif
