add_subdirectory(import/reader)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile>=1.1)

add_library(twoshot_io STATIC
    audit/audit_html.cpp
    audit/advice.cpp
    audit/level_mapping.cpp
    audit/map_text.cpp
    audit/audit_plan.cpp
    audit/audit_run.cpp
    audit/audit_text.cpp
    audit/parallel.cpp
    audit/plots.cpp
    audit/suggestion.cpp
    export/baked/chan.cpp
    export/baked/edl.cpp
    export/baked/fbx.cpp
    export/baked/fbx_tree.cpp
    export/baked/gltf.cpp
    export/baked/godot_scene.cpp
    export/baked/sequencer_script.cpp
    export/baked/usd.cpp
    export/baked/writing.cpp
    export/baking_job.cpp
    export/export.cpp
    export/export_folder.cpp
    export/export_record.cpp
    export/game_assets.cpp
    export/game_export.cpp
    export/godot/demo_cast.cpp
    export/godot/demo_game.cpp
    export/godot/resources.cpp
    export/godot/scene_text.cpp
    export/plug_in.cpp
    export/pose_csv.cpp
    import/chan_camera.cpp
    import/fight_import.cpp
    import/model_bytes.cpp
    import/model_reading.cpp
    import/shot_import.cpp
    live/recorder.cpp
    live/surveyed_walls.cpp
    project/clip_following.cpp
    project/family.cpp
    project/family_edits.cpp
    project/file_names.cpp
    project/files.cpp
    project/folder_listing.cpp
    project/library.cpp
    project/model_paths.cpp
    project/model_problems.cpp
    project/models.cpp
    project/new_fight.cpp
    project/output_guard.cpp
    project/packing.cpp
    project/play_check.cpp
    project/problem.cpp
    project/project.cpp
    project/recovery.cpp
    project/setting_text.cpp
    project/staging.cpp
    sound/sound_file.cpp
    sound/soundtrack.cpp
)
target_compile_definitions(twoshot_io PRIVATE TWOSHOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(twoshot_io PUBLIC twoshot_authoring twoshot_messages Qt6::Core PRIVATE twoshot_resources twoshot_source twoshot_manual PkgConfig::sndfile)

# An export copies the libraries from beside the program.
add_dependencies(twoshot_io twoshot-model-reader twoshot_runtime twoshot_live twoshot_godot twoshot_godot_debug)
