find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(test_support STATIC
    support/blockouts.cpp
    support/game.cpp
    support/geometry.cpp
    support/presets.cpp
    support/random_edits.cpp
    support/reference.cpp
    support/rigs.cpp
    support/schemas.cpp
    support/shots.cpp
    support/spectator.cpp
    support/suite.cpp
)
target_link_libraries(test_support PUBLIC twoshot_authoring Qt6::Test)
set(TWOSHOT_SAMPLES "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH "Sample 3D files. Tests that need one skip without it")
set(TWOSHOT_ASSIMP_MODELS "/usr/share/assimp/models" CACHE PATH "Assimp's own test models")
target_compile_definitions(test_support PUBLIC
    TWOSHOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TWOSHOT_SAMPLES="${TWOSHOT_SAMPLES}/"
    TWOSHOT_ASSIMP_MODELS="${TWOSHOT_ASSIMP_MODELS}/"
)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    # QTRY_VERIFY itself narrows a number there.
    target_compile_options(test_support INTERFACE -Wno-conversion)
endif()

add_executable(write_reference support/write_reference.cpp)
target_link_libraries(write_reference PRIVATE test_support)

# One program for each layer, since every Qt program is slow to link and start.
function(twoshot_add_suite name)
    cmake_parse_arguments(suite "" "" "SOURCES;LINKS;LAUNCHER" ${ARGN})
    add_executable(test_${name} ${suite_SOURCES})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    # Optimising QtTest's macros takes longer than it saves.
    target_compile_options(test_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
    target_link_libraries(test_${name} PRIVATE test_support ${suite_LINKS})
    add_test(NAME ${name} COMMAND ${suite_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:test_${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200)
endfunction()

twoshot_add_suite(core SOURCES
    core/asset_text_test.cpp
    core/audit_test.cpp
    core/block_test.cpp
    core/bounds_test.cpp
    core/composed_test.cpp
    core/director_test.cpp
    core/editing_test.cpp
    core/evaluator_test.cpp
    core/every_setting_test.cpp
    core/fight_test.cpp
    core/file_properties_test.cpp
    core/level_map_test.cpp
    core/lock_faults_test.cpp
    core/lock_motion_test.cpp
    core/lock_properties_test.cpp
    core/lock_rules_test.cpp
    core/modifiers_test.cpp
    core/orbit_test.cpp
    core/paired_test.cpp
    core/relocation_test.cpp
    core/roaming_test.cpp
    core/sequence_test.cpp
    core/settings_test.cpp
    core/shot_editing_test.cpp
    core/shot_playing_test.cpp
    core/shot_test.cpp
    core/shot_walls_test.cpp
    core/sparring_test.cpp
    core/states_test.cpp
    core/third_person_test.cpp
    core/two_shot_test.cpp
    core/view_properties_test.cpp
    core/views_test.cpp
    core/walls_test.cpp
    support/console_main.cpp
)

# Both are C, and see only twoshot.h.
add_executable(test_runtime runtime/check.c runtime/rig_test.c runtime/runtime_test.c)
add_executable(replay runtime/replay.c)
set_target_properties(test_runtime PROPERTIES UNITY_BUILD OFF)
target_link_libraries(test_runtime PRIVATE Twoshot::runtime $<$<NOT:$<C_COMPILER_ID:MSVC>>:m>)
target_link_libraries(replay PRIVATE Twoshot::runtime)
add_test(NAME runtime COMMAND test_runtime)
# Windows looks for a DLL along the path.
set_tests_properties(runtime PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR})

if(LINUX)
    add_custom_target(test_packaging DEPENDS twoshot_runtime twoshot_runtime_static twoshot_live twoshot_live_static)
    add_test(NAME packaging COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER} -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/check.cmake
    )
endif()

if(NOT TWOSHOT_EDITOR)
    return()
endif()

twoshot_add_suite(io LINKS twoshot_io SOURCES
    io/blender_test.cpp
    io/character_test.cpp
    io/export_test.cpp
    io/family_test.cpp
    io/fbx_maker.cpp
    io/fbx_test.cpp
    io/gltf_test.cpp
    io/importing.cpp
    io/mixed_team_test.cpp
    io/model_test.cpp
    io/packing_test.cpp
    io/project_test.cpp
    io/shot_import_test.cpp
    io/starter_test.cpp
    support/console_main.cpp
)

# The rest need Debian's tools.
if(NOT LINUX)
    return()
endif()

add_subdirectory(fuzz)

add_custom_target(test_installed DEPENDS test_packaging twoshot twoshot-sample)
add_test(NAME installed COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DCPACK=${CMAKE_CPACK_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed.cmake
)

add_library(test_window_support STATIC
    support/editor.cpp
    support/godot.cpp
    support/program.cpp
    support/shot_editor.cpp
    support/studio.cpp
    support/window_main.cpp
)
# The benchmarks have a main of their own.
set_source_files_properties(support/window_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(test_window_support PUBLIC test_support twoshot_window)
target_compile_definitions(test_window_support PRIVATE
    TWOSHOT_PROGRAM="$<TARGET_FILE:twoshot>"
    TWOSHOT_REPLAY="$<TARGET_FILE:replay>"
)
add_dependencies(test_window_support twoshot replay)

# With no display there is no OpenGL either, so these two also prove that the editor works without it.
set(without_display ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY QT_QPA_PLATFORM=offscreen
    QT_LOGGING_RULES=default.warning=false # That platform warns of each thing that it cannot do.
)
find_package(SDL2 REQUIRED)
twoshot_add_suite(widgets LINKS test_window_support SDL2::SDL2 LAUNCHER ${without_display} SOURCES
    widgets/assets_test.cpp
    widgets/audit_view_test.cpp
    widgets/curves_test.cpp
    widgets/cutting_test.cpp
    widgets/fight_editor_test.cpp
    widgets/lock_panel_test.cpp
    widgets/manual_test.cpp
    widgets/panel_test.cpp
    widgets/play_test.cpp
    widgets/rig_editor_test.cpp
    widgets/shot_viewport_test.cpp
    widgets/team_test.cpp
    widgets/timeline_test.cpp
    widgets/translation_test.cpp
    widgets/viewport_test.cpp
)
twoshot_add_suite(app LINKS test_window_support LAUNCHER ${without_display} SOURCES
    app/audit_command_test.cpp
    app/command_line_test.cpp
    app/empty_pass_test.cpp
    app/files_test.cpp
    app/import_test.cpp
    app/job_test.cpp
    app/length_test.cpp
    app/limits_test.cpp
    app/nothing_lost_test.cpp
    app/overwrite_test.cpp
    app/own_settings_test.cpp
    app/release_test.cpp
    app/rename_test.cpp
    app/sequence_files_test.cpp
)
target_compile_definitions(test_app PRIVATE
    TWOSHOT_RUNTIME_LIBRARY="$<TARGET_FILE:twoshot_runtime>"
    TWOSHOT_LIVE_LIBRARY="$<TARGET_FILE:twoshot_live>"
)

# Debian's own Python, which has the package.
add_custom_target(test_schemas DEPENDS twoshot)
add_test(NAME schemas COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/app/schemas_test.py $<TARGET_FILE:twoshot>)

add_executable(busy_editor app/busy_editor.cpp)
target_link_libraries(busy_editor PRIVATE twoshot_window)
twoshot_add_suite(abuse LINKS test_window_support LAUNCHER ${without_display} SOURCES
    app/kill_test.cpp
    app/random_use_test.cpp
    support/monkey.cpp
)
target_compile_definitions(test_abuse PRIVATE TWOSHOT_BUSY_EDITOR="$<TARGET_FILE:busy_editor>")
add_dependencies(test_abuse busy_editor)
# The longest goes first.
set_tests_properties(abuse PROPERTIES COST 1000)

twoshot_add_suite(engines LINKS test_window_support Twoshot::runtime LAUNCHER ${without_display} SOURCES
    engines/embedding_test.cpp
    engines/game_export_test.cpp
    engines/godot_duels_test.cpp
    engines/godot_test.cpp
    engines/live_test.cpp
    engines/readers_test.cpp
    engines/shipping_test.cpp
    ../io/live/surveyor.cpp
)
target_compile_definitions(test_engines PRIVATE TWOSHOT_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(test_engines twoshot-sample)

twoshot_add_suite(pixels LINKS test_window_support
    SOURCES app/job_test.cpp app/sound_test.cpp app/video_test.cpp viewport/pixels_test.cpp
    LAUNCHER xvfb-run -a -s "-screen 0 1366x768x24" ${CMAKE_COMMAND} -E env --unset=WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb
)

twoshot_add_suite(wayland LINKS test_window_support SOURCES viewport/wayland_test.cpp
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/viewport/under_wayland
)

add_executable(draw_pictures pictures/draw_pictures.cpp)
set_target_properties(draw_pictures PROPERTIES AUTOMOC ON)
target_link_libraries(draw_pictures PRIVATE test_window_support)
add_dependencies(draw_pictures twoshot-sample)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    find_package(Qt6 REQUIRED COMPONENTS 3DExtras)
    add_executable(floor_probe bench/floor_probe.cpp)
    add_executable(viewport_probe bench/probes.cpp bench/viewport_probe.cpp)
    target_link_libraries(floor_probe PRIVATE twoshot_viewport Qt6::3DExtras)
    target_link_libraries(viewport_probe PRIVATE twoshot_viewport Qt6::Test)

    add_executable(bench
        bench/audit_bench.cpp
        bench/evaluator_bench.cpp
        bench/level_bench.cpp
        bench/long_shot_bench.cpp
        bench/main.cpp
        bench/probes.cpp
        bench/roaming_bench.cpp
        bench/project_bench.cpp
        bench/textured_level_bench.cpp
        bench/timeline_bench.cpp
        bench/viewport_bench.cpp
        bench/walls_bench.cpp
    )
    target_link_libraries(bench PRIVATE test_window_support benchmark::benchmark)
    target_compile_definitions(bench PRIVATE
        TWOSHOT_PROGRAM="$<TARGET_FILE:twoshot>"
        TWOSHOT_FLOOR_PROBE="$<TARGET_FILE:floor_probe>"
        TWOSHOT_VIEWPORT_PROBE="$<TARGET_FILE:viewport_probe>"
    )
    add_dependencies(bench floor_probe viewport_probe)
endif()
