# With TWOSHOT_FUZZERS these are libFuzzer's targets. Without, each is a test that replays the files in inputs/.
add_library(fuzz_support STATIC entry.cpp promises.cpp)
target_link_libraries(fuzz_support PUBLIC twoshot_formats twoshot_io twoshot_capi)
if(TWOSHOT_FUZZERS)
    target_compile_definitions(fuzz_support PRIVATE TWOSHOT_FUZZERS)
    target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
endif()

add_custom_target(test_fuzz)
foreach(name asset chan fbx gltf link runtime)
    add_executable(fuzz_${name} ${name}.cpp $<TARGET_OBJECTS:twoshot_capi>)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
    add_dependencies(test_fuzz fuzz_${name})
    file(GLOB inputs CONFIGURE_DEPENDS inputs/${name}/*)
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${inputs})
    # An input that once looped forever must fail, not hang.
    set_tests_properties(fuzz_${name} PROPERTIES TIMEOUT 60)
endforeach()
