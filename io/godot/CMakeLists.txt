# The native half of the Godot add-on. It has no Qt and nothing of Godot's, and holds the whole runtime.
twoshot_compile_for_games()

add_library(twoshot_godot_binding OBJECT call.cpp extension.cpp interface.cpp marshalling.cpp runtime.cpp variant.cpp)
target_include_directories(twoshot_godot_binding PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/capi)

# Only Godot's editor and its debug exports load the one with Live Tune.
foreach(library twoshot_godot twoshot_godot_debug)
    add_library(${library} SHARED live_tune.cpp)
    target_link_libraries(${library} PRIVATE twoshot_godot_binding twoshot_runtime_static)
    twoshot_link_for_games(${library})
endforeach()
target_link_libraries(twoshot_godot_debug PRIVATE twoshot_live_static)
target_compile_definitions(twoshot_godot_debug PRIVATE TWOSHOT_LIVE_TUNE)
