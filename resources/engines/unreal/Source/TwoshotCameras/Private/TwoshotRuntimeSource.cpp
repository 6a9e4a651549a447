// For a system that the plug-in has no library for.
#if TWOSHOT_FROM_SOURCE

#include "HAL/Platform.h"

// Unreal's own fast arithmetic would not give the editor's poses.
#ifdef __clang__
#pragma clang fp contract(off)
#else
#pragma float_control(precise, on)
#pragma fp_contract(off)
#endif

THIRD_PARTY_INCLUDES_START
#include <twoshot.cpp>
THIRD_PARTY_INCLUDES_END

#endif
