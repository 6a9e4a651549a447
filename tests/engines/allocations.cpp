#include "tests/engines/allocations.h"

#include <algorithm>
#include <cstdlib>
#include <new>

thread_local std::size_t twoshot::test::allocations = 0;

void* operator new(std::size_t size) {
    ++twoshot::test::allocations;
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
