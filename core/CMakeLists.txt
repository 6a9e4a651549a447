# Nothing here links Qt, so a stray Qt include does not compile.
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
    # Engines build without exceptions or RTTI. Unfused arithmetic keeps poses alike across processors.
    add_compile_options(-fno-exceptions -fno-rtti -ffp-contract=off)
endif()

# What a game needs: assets, and the evaluator that runs them.
add_library(twoshot_evaluator STATIC
    assets/asset.cpp
    assets/asset_text.cpp
    assets/auto_view.cpp
    assets/fight.cpp
    assets/fight_actor.cpp
    assets/fight_event.cpp
    assets/level.cpp
    assets/lock_on_preset.cpp
    assets/lockon/advanced_band.cpp
    assets/lockon/behaviour_band.cpp
    assets/lockon/camera_changes.cpp
    assets/lockon/features.cpp
    assets/lockon/feel_band.cpp
    assets/lockon/shot_band.cpp
    assets/lockon/turn_to_look.cpp
    assets/model_file.cpp
    assets/paired_action.cpp
    assets/player_options.cpp
    assets/rig.cpp
    assets/rig/features.cpp
    assets/rig/layer.cpp
    assets/rig/modifier.cpp
    assets/rig/other_views.cpp
    assets/rig/third_person.cpp
    assets/shot.cpp
    assets/shot/channels.cpp
    assets/shot/composed.cpp
    assets/shot/features.cpp
    assets/shot/key.cpp
    assets/shot/rules.cpp
    assets/shot/tracks.cpp
    assets/tag.cpp
    base/curve.cpp
    base/issue.cpp
    base/json.cpp
    base/json_reader.cpp
    base/json_writer.cpp
    base/noise.cpp
    base/numbers.cpp
    base/space.cpp
    base/text.cpp
    base/unicode.cpp
    evaluator/blend.cpp
    evaluator/depth_of_field.cpp
    evaluator/director/director.cpp
    evaluator/director/paired_actions.cpp
    evaluator/director/view_blend.cpp
    evaluator/effects.cpp
    evaluator/evaluator.cpp
    evaluator/frame.cpp
    evaluator/gave.cpp
    evaluator/keep_in_frame.cpp
    evaluator/layers.cpp
    evaluator/layers_report.cpp
    evaluator/lockon/composition.cpp
    evaluator/lockon/describing.cpp
    evaluator/lockon/elbow_room.cpp
    evaluator/lockon/framer.cpp
    evaluator/lockon/framer_parts.cpp
    evaluator/lockon/group.cpp
    evaluator/lockon/held_line.cpp
    evaluator/lockon/ladder.cpp
    evaluator/lockon/lock.cpp
    evaluator/lockon/lock_rules.cpp
    evaluator/lockon/look_framer.cpp
    evaluator/lockon/markers.cpp
    evaluator/lockon/stance.cpp
    evaluator/lockon/target_choice.cpp
    evaluator/lockon/two_shot.cpp
    evaluator/lockon/two_shot_framer.cpp
    evaluator/lockon/two_shot_parts.cpp
    evaluator/move.cpp
    evaluator/preset.cpp
    evaluator/readout.cpp
    evaluator/resting.cpp
    evaluator/rig/arm_probe.cpp
    evaluator/rig/modifiers.cpp
    evaluator/rig/orbit.cpp
    evaluator/rig/other_views.cpp
    evaluator/rig/player_view.cpp
    evaluator/rig/rail.cpp
    evaluator/rig/rig_values.cpp
    evaluator/rig/state_stack.cpp
    evaluator/rig/third_person.cpp
    evaluator/rig/walls.cpp
    evaluator/shot/anchors.cpp
    evaluator/shot/auto_viewer.cpp
    evaluator/shot/composing.cpp
    evaluator/shot/fault.cpp
    evaluator/shot/sampling.cpp
    evaluator/shot/shot_player.cpp
    evaluator/shot/shot_space.cpp
    evaluator/shot/shot_stack.cpp
    evaluator/shot/solving.cpp
    evaluator/shot/spot_solve.cpp
    evaluator/shot/tracks.cpp
    evaluator/step_scene.cpp
    evaluator/view.cpp
    settings/access.cpp
    settings/checking.cpp
    settings/outline.cpp
    settings/reading.cpp
    settings/setting.cpp
    settings/writing.cpp
)
target_include_directories(twoshot_evaluator PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(twoshot_evaluator PUBLIC glm::glm PRIVATE nlohmann_json::nlohmann_json)

# The C interface, as libtwoshot.
add_library(twoshot_runtime SHARED
    capi/assets.cpp
    capi/camera.cpp
    capi/conversion.cpp
    capi/defaults.cpp
    capi/layers.cpp
    capi/orbit.cpp
    capi/reports.cpp
    capi/requests.cpp
    capi/shots.cpp
    capi/views.cpp
)
add_library(Twoshot::runtime ALIAS twoshot_runtime)
target_include_directories(twoshot_runtime INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/capi)
target_compile_definitions(twoshot_runtime PRIVATE TWOSHOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(twoshot_runtime PRIVATE twoshot_evaluator)
set_target_properties(twoshot_runtime PROPERTIES
    OUTPUT_NAME twoshot
    SOVERSION 1
    DEFINE_SYMBOL TWOSHOT_BUILDING_SHARED
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
)

# What only the tools need: playing fights, and edits as pure functions.
add_library(twoshot_authoring STATIC EXCLUDE_FROM_ALL
    editing/casting.cpp
    editing/curve_edits.cpp
    editing/differences.cpp
    editing/fight_mending.cpp
    editing/fight_stage.cpp
    editing/fight_timeline.cpp
    editing/gizmo.cpp
    editing/key_edits.cpp
    editing/layer_rows.cpp
    editing/lock_diagrams.cpp
    editing/mirroring.cpp
    editing/navigation.cpp
    editing/new_rows.cpp
    editing/number_entry.cpp
    editing/reframing.cpp
    editing/retiming.cpp
    editing/rig_stage.cpp
    editing/setting_edits.cpp
    editing/shot_edit.cpp
    editing/shot_preview.cpp
    editing/shot_settings.cpp
    editing/thinning.cpp
    editing/track_edits.cpp
    fight/baking.cpp
    fight/body_pose.cpp
    fight/box_level.cpp
    fight/character.cpp
    fight/cues.cpp
    fight/mannequin.cpp
    fight/paths.cpp
    fight/scenery.cpp
    fight/schedule.cpp
    fight/shot_take.cpp
    fight/stage_level.cpp
    fight/staging.cpp
    fight/take.cpp
    fight/take_overview.cpp
    model/camera_samples.cpp
    model/model.cpp
    model/posing.cpp
    model/stage_model.cpp
    model/triangle.cpp
    play/fighter.cpp
    play/sparring.cpp
)
target_link_libraries(twoshot_authoring PUBLIC twoshot_evaluator)
