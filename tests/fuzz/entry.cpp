#include "tests/fuzz/target.h"

#include <fstream>
#include <iterator>
#include <span>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    twoshot::test::fuzz({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

#ifndef TWOSHOT_FUZZERS
/// Without libFuzzer a target replays the files that it is given, so what was once found stays mended.
int main(int argc, char** argv) {
    for (const char* path : std::span(argv + 1, argv + argc)) {
        std::puts(path);
        std::ifstream file(path, std::ios::binary);
        twoshot::test::require(file.is_open(), "the input can be read");
        twoshot::test::fuzz(std::string(std::istreambuf_iterator<char>(file), {}));
    }
    return argc > 1 ? 0 : 1;
}
#endif
