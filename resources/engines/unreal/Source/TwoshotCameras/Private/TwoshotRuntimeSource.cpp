// For a system that the plug-in has no library for.
#if TWOSHOT_FROM_SOURCE

#include "HAL/Platform.h"

THIRD_PARTY_INCLUDES_START
#include <twoshot.cpp>
THIRD_PARTY_INCLUDES_END

#endif
