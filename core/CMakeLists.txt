# Nothing here links Qt, so a stray Qt include does not compile.
twoshot_compile_for_games()

include(FetchContent)
FetchContent_Declare(glm GIT_REPOSITORY https://github.com/g-truc/glm.git GIT_TAG 1.0.1 GIT_SHALLOW ON SYSTEM
    FIND_PACKAGE_ARGS GLOBAL)
FetchContent_Declare(nlohmann_json GIT_REPOSITORY https://github.com/nlohmann/json.git GIT_TAG v3.12.0 GIT_SHALLOW ON SYSTEM
    FIND_PACKAGE_ARGS 3.11)
set(GLM_BUILD_LIBRARY OFF CACHE BOOL "Build GLM as a library, where its headers alone would do")
FetchContent_MakeAvailable(glm nlohmann_json)

# Assets, and their JSON text.
set(asset_sources
    assets/asset.cpp
    assets/asset_text.cpp
    assets/auto_view.cpp
    assets/character.cpp
    assets/fight.cpp
    assets/fight_actor.cpp
    assets/fight_event.cpp
    assets/file_header.cpp
    assets/inheritance.cpp
    assets/level.cpp
    assets/lock_on_preset.cpp
    assets/lockon/advanced_settings.cpp
    assets/lockon/behaviour_settings.cpp
    assets/lockon/camera_changes.cpp
    assets/lockon/features.cpp
    assets/lockon/feel_settings.cpp
    assets/lockon/framing_settings.cpp
    assets/lockon/turn_to_look.cpp
    assets/model_file.cpp
    assets/paired_action.cpp
    assets/player_options.cpp
    assets/reference_path.cpp
    assets/references.cpp
    assets/rig.cpp
    assets/rig/features.cpp
    assets/rig/first_person.cpp
    assets/rig/fixed_view.cpp
    assets/rig/layer.cpp
    assets/rig/modifier.cpp
    assets/rig/rail_view.cpp
    assets/rig/third_person.cpp
    assets/rig/top_down.cpp
    assets/shot.cpp
    assets/shot/block.cpp
    assets/shot/channels.cpp
    assets/shot/composed.cpp
    assets/shot/features.cpp
    assets/shot/key.cpp
    assets/shot/playing.cpp
    assets/shot/rules.cpp
    assets/shot/sequence.cpp
    assets/shot/tracks.cpp
    assets/shot/value_keys.cpp
    assets/shot/walls.cpp
    assets/tag.cpp
    base/curve.cpp
    base/engine_space.cpp
    base/issue.cpp
    base/json.cpp
    base/json_reader.cpp
    base/json_writer.cpp
    base/noise.cpp
    base/numbers.cpp
    base/space.cpp
    base/text.cpp
    settings/access.cpp
    settings/checking.cpp
    settings/reading.cpp
    settings/setting.cpp
    settings/writing.cpp
)
foreach(library twoshot_assets twoshot_game_assets)
    add_library(${library} OBJECT EXCLUDE_FROM_ALL ${asset_sources})
    target_include_directories(${library} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${library} PUBLIC glm::glm PRIVATE nlohmann_json::nlohmann_json)
endforeach()
# A game has no use for the settings' labels, tooltips and summaries.
target_compile_definitions(twoshot_game_assets PRIVATE TWOSHOT_WITHOUT_PANEL)
set_target_properties(twoshot_game_assets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(twoshot_evaluator OBJECT
    evaluator/blending/blend.cpp
    evaluator/blending/framing.cpp
    evaluator/blending/inertial_blend.cpp
    evaluator/blending/view_blend.cpp
    evaluator/camera_state.cpp
    evaluator/collision/blend_collision.cpp
    evaluator/collision/clearance.cpp
    evaluator/collision/collision.cpp
    evaluator/collision/feelers.cpp
    evaluator/collision/occlusion_recovery.cpp
    evaluator/collision/planner.cpp
    evaluator/collision/player_fade.cpp
    evaluator/collision/prediction.cpp
    evaluator/collision/probe.cpp
    evaluator/collision/reframing.cpp
    evaluator/collision/scoring.cpp
    evaluator/collision/speed_limiter.cpp
    evaluator/collision/spring_arm.cpp
    evaluator/debug/readout.cpp
    evaluator/director/lock_director.cpp
    evaluator/director/paired_actions.cpp
    evaluator/director/view_director.cpp
    evaluator/effects/effect_player.cpp
    evaluator/effects/modifiers.cpp
    evaluator/effects/shake.cpp
    evaluator/lockon/arm_solver.cpp
    evaluator/lockon/composition.cpp
    evaluator/lockon/follower.cpp
    evaluator/lockon/framer.cpp
    evaluator/lockon/group.cpp
    evaluator/lockon/held_line.cpp
    evaluator/lockon/lock.cpp
    evaluator/lockon/lock_report.cpp
    evaluator/lockon/lock_timing.cpp
    evaluator/lockon/look_framer.cpp
    evaluator/lockon/player_in_frame.cpp
    evaluator/lockon/pull_back.cpp
    evaluator/lockon/steer_response.cpp
    evaluator/lockon/stick.cpp
    evaluator/lockon/turn_springs.cpp
    evaluator/lockon/two_shot_framer.cpp
    evaluator/lockon/two_shot_solver.cpp
    evaluator/projection/depth_of_field.cpp
    evaluator/projection/keep_in_frame.cpp
    evaluator/projection/shot_fault.cpp
    evaluator/projection/shot_space.cpp
    evaluator/projection/spot_solve.cpp
    evaluator/projection/view.cpp
    evaluator/relocation.cpp
    evaluator/resting_frame.cpp
    evaluator/rig/external_camera.cpp
    evaluator/rig/first_person_camera.cpp
    evaluator/rig/fixed_camera.cpp
    evaluator/rig/orbit.cpp
    evaluator/rig/player_view.cpp
    evaluator/rig/rail.cpp
    evaluator/rig/rail_camera.cpp
    evaluator/rig/state_stack.cpp
    evaluator/rig/third_person_camera.cpp
    evaluator/rig/top_down_camera.cpp
    evaluator/shot/anchors.cpp
    evaluator/shot/auto_view_camera.cpp
    evaluator/shot/blocks.cpp
    evaluator/shot/composing.cpp
    evaluator/shot/sampling.cpp
    evaluator/shot/shot_player.cpp
    evaluator/shot/shot_scene.cpp
    evaluator/shot/shot_stack.cpp
    evaluator/shot/solving.cpp
    evaluator/shot/tracks.cpp
    evaluator/shot/turn_limiter.cpp
    evaluator/shot/variants.cpp
    evaluator/stack/camera_stack.cpp
    evaluator/stack/camera_stack_collision.cpp
    evaluator/stack/camera_stack_report.cpp
    evaluator/step.cpp
    evaluator/stepper.cpp
    evaluator/stepper_requests.cpp
    evaluator/targeting/candidates.cpp
    evaluator/targeting/markers.cpp
    evaluator/targeting/priority_stack.cpp
    evaluator/types/action_requests.cpp
    evaluator/types/body.cpp
    evaluator/types/deviations.cpp
    evaluator/types/effective_rig.cpp
    evaluator/types/frame.cpp
    evaluator/types/preset.cpp
    evaluator/types/tick.cpp
)
target_include_directories(twoshot_evaluator PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(twoshot_evaluator PUBLIC glm::glm)
# A step is much quicker when its small functions are inlined across files, so a unity build takes them all at once.
set_target_properties(twoshot_evaluator PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(twoshot_evaluator PRIVATE
    "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug,>>>:-O3;--param=inline-unit-growth=200;--param=max-inline-insns-auto=100>"
)

# Enough of a fight for a game to replay a trace, and to read a setup.
add_library(twoshot_replay OBJECT
    fight/replay/asset_source.cpp
    fight/replay/box_level.cpp
    fight/replay/cues.cpp
    fight/replay/facing.cpp
    fight/replay/paths.cpp
    fight/replay/schedule.cpp
    fight/replay/setup.cpp
    model/mesh_solid.cpp
    model/placed_mesh.cpp
    model/triangle.cpp
    model/triangle_tree.cpp
    model/triangle_tree_building.cpp
    trace/trace.cpp
)
target_link_libraries(twoshot_replay PUBLIC twoshot_evaluator)

# The C interface, as libtwoshot.
add_library(twoshot_capi OBJECT
    capi/assets.cpp
    capi/camera.cpp
    capi/conversion.cpp
    capi/defaults.cpp
    capi/engines.cpp
    capi/input_reader.cpp
    capi/layers.cpp
    capi/library.cpp
    capi/orbit.cpp
    capi/recording.cpp
    capi/reference_frame.cpp
    capi/reports.cpp
    capi/requests.cpp
    capi/setups.cpp
    capi/shots.cpp
    capi/traces.cpp
    capi/views.cpp
)
target_compile_definitions(twoshot_capi PRIVATE TWOSHOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(twoshot_capi PRIVATE twoshot_evaluator)
twoshot_add_game_library(runtime twoshot ${CMAKE_CURRENT_SOURCE_DIR}/capi/twoshot.h
    twoshot_capi twoshot_replay twoshot_evaluator twoshot_game_assets)

foreach(library twoshot_runtime twoshot_runtime_static)
    target_sources(${library} PRIVATE ../resources/runtime/allocator.cpp)
    target_include_directories(${library} PRIVATE ${PROJECT_SOURCE_DIR})
endforeach()
target_compile_definitions(twoshot_runtime PRIVATE TWOSHOT_SHARED)

if(NOT TWOSHOT_EDITOR AND NOT TWOSHOT_TESTS)
    return()
endif()

# What only the tools need: playing fights, and edits as pure functions.
add_library(twoshot_authoring STATIC EXCLUDE_FROM_ALL
    assets/audit_settings.cpp
    assets/project_settings.cpp
    audit/audit.cpp
    audit/changes.cpp
    audit/everywhere.cpp
    audit/finding_tracker.cpp
    audit/framing_rules.cpp
    audit/hold_map.cpp
    audit/level_map.cpp
    audit/level_plan.cpp
    audit/motion_rules.cpp
    audit/oscillation.cpp
    audit/sample.cpp
    audit/showing.cpp
    audit/sight_rules.cpp
    audit/tunable_settings.cpp
    audit/variation.cpp
    audit/wandering.cpp
    base/number_parsing.cpp
    editing/fight/casting.cpp
    editing/fight/clip_names.cpp
    editing/fight/fight_stage.cpp
    editing/fight/fight_timeline.cpp
    editing/fight/model_edits.cpp
    editing/preset/lock_diagrams.cpp
    editing/preset/posed_pair.cpp
    editing/rig/layer_rows.cpp
    editing/rig/rig_stage.cpp
    editing/settings/differences.cpp
    editing/settings/fight_references.cpp
    editing/settings/mirroring.cpp
    editing/settings/new_rows.cpp
    editing/settings/number_entry.cpp
    editing/settings/setting_edits.cpp
    editing/shot/block_edits.cpp
    editing/shot/clip_pins.cpp
    editing/shot/curve_edits.cpp
    editing/shot/footage.cpp
    editing/shot/key_edits.cpp
    editing/shot/key_reduction.cpp
    editing/shot/key_shapes.cpp
    editing/shot/pacing.cpp
    editing/shot/reframing.cpp
    editing/shot/retiming.cpp
    editing/shot/shot_edit.cpp
    editing/shot/shot_settings.cpp
    editing/shot/track_edits.cpp
    editing/stage/gizmo.cpp
    editing/stage/navigation.cpp
    fight/figures/appearance.cpp
    fight/figures/body_pose.cpp
    fight/figures/clip_player.cpp
    fight/figures/mannequin.cpp
    fight/figures/mixing.cpp
    fight/figures/posed_actor.cpp
    fight/preview/baking.cpp
    fight/preview/scenery.cpp
    fight/preview/shot_take.cpp
    fight/preview/stage_level.cpp
    fight/preview/staged_actors.cpp
    fight/preview/staging_edits.cpp
    fight/preview/take.cpp
    fight/preview/take_overview.cpp
    fight/preview/unsolved.cpp
    fight/preview/wall_tree.cpp
    model/bind_pose.cpp
    model/bulk.cpp
    model/camera_samples.cpp
    model/camera_takes.cpp
    model/human_bones.cpp
    model/model.cpp
    model/parts.cpp
    model/posing.cpp
    model/retargeting.cpp
    model/stage_model.cpp
    play/fighter.cpp
    play/sparring.cpp
    settings/outline.cpp
    trace/tracing.cpp
)
target_link_libraries(twoshot_authoring PUBLIC twoshot_replay twoshot_evaluator twoshot_assets)
