// A shared runtime has an operator new of its own, which no other module sees. Linked into a game, it has the game's.
#include "core/capi/twoshot.h"

#if defined(TWOSHOT_SHARED) && !defined(__APPLE__)

#include <cstdlib>
#include <new>

namespace {

/// Stands before each block.
struct alignas(16) Origin {
    TwoshotRelease release = nullptr;
    void* context = nullptr;
};

TwoshotAllocate gamesAllocate = nullptr;
Origin gamesOrigin;

} // namespace

void* operator new(std::size_t size) {
    size += sizeof(Origin);
    void* block = gamesAllocate ? gamesAllocate(gamesOrigin.context, size) : std::malloc(size);
    if (!block) {
        std::abort();
    }
    return new (block) Origin(gamesOrigin) + 1;
}

void operator delete(void* memory) noexcept {
    if (memory) {
        Origin* origin = static_cast<Origin*>(memory) - 1;
        origin->release ? origin->release(origin->context, origin) : std::free(origin);
    }
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

TwoshotStatus twoshot_set_allocator(TwoshotAllocate allocate, TwoshotRelease release, void* context) {
    if (!allocate != !release) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    gamesAllocate = allocate;
    gamesOrigin = {release, context};
    return TWOSHOT_OK;
}

#else

TwoshotStatus twoshot_set_allocator(TwoshotAllocate /*allocate*/, TwoshotRelease /*release*/, void* /*context*/) {
    return TWOSHOT_USES_OPERATOR_NEW;
}

#endif
