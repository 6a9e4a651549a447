// For a system that the plug-in has no library for.
#if TWOSHOT_FROM_SOURCE && TWOSHOT_LIVE_TUNE

#include "HAL/Platform.h"

THIRD_PARTY_INCLUDES_START
#include <twoshot_live.cpp>
THIRD_PARTY_INCLUDES_END

#endif
