# Nothing here links Qt, so a stray Qt include does not compile.
twoshot_compile_for_games()
twoshot_add_headers(twoshot_glm glm glm.hpp https://github.com/g-truc/glm.git 0.9.9.8)
twoshot_add_headers(twoshot_json nlohmann json.hpp https://github.com/nlohmann/json.git v3.11.2)

# What a game needs: assets, the evaluator that runs them, and enough of a fight to replay a trace.
add_library(twoshot_evaluator OBJECT
    assets/asset.cpp
    assets/asset_text.cpp
    assets/auto_view.cpp
    assets/fight.cpp
    assets/fight_actor.cpp
    assets/fight_event.cpp
    assets/file_header.cpp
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
    assets/reference_path.cpp
    assets/references.cpp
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
    assets/shot/walls.cpp
    assets/tag.cpp
    base/curve.cpp
    base/engine_space.cpp
    base/issue.cpp
    base/json.cpp
    base/json_reader.cpp
    base/json_survey.cpp
    base/json_writer.cpp
    base/noise.cpp
    base/numbers.cpp
    base/space.cpp
    base/text.cpp
    base/unicode.cpp
    evaluator/blend.cpp
    evaluator/collision/arm.cpp
    evaluator/collision/blend_collision.cpp
    evaluator/collision/collision.cpp
    evaluator/collision/fade.cpp
    evaluator/collision/feelers.cpp
    evaluator/collision/pace.cpp
    evaluator/collision/planner.cpp
    evaluator/collision/prediction.cpp
    evaluator/collision/probe.cpp
    evaluator/collision/reframing.cpp
    evaluator/collision/room.cpp
    evaluator/collision/scoring.cpp
    evaluator/collision/tether.cpp
    evaluator/depth_of_field.cpp
    evaluator/director/action_requests.cpp
    evaluator/director/director.cpp
    evaluator/director/paired_actions.cpp
    evaluator/director/view_blend.cpp
    evaluator/effects.cpp
    evaluator/evaluator.cpp
    evaluator/frame.cpp
    evaluator/gave.cpp
    evaluator/keep_in_frame.cpp
    evaluator/layers.cpp
    evaluator/layers_collision.cpp
    evaluator/layers_report.cpp
    evaluator/lockon/composition.cpp
    evaluator/lockon/describing.cpp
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
    evaluator/relocation.cpp
    evaluator/resting.cpp
    evaluator/rig/modifiers.cpp
    evaluator/rig/orbit.cpp
    evaluator/rig/other_views.cpp
    evaluator/rig/player_view.cpp
    evaluator/rig/rail.cpp
    evaluator/rig/rig_values.cpp
    evaluator/rig/state_stack.cpp
    evaluator/rig/third_person.cpp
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
    evaluator/shot/turn_limiter.cpp
    evaluator/shot/variants.cpp
    evaluator/step_scene.cpp
    evaluator/view.cpp
    fight/asset_source.cpp
    fight/box_level.cpp
    fight/cues.cpp
    fight/paths.cpp
    fight/schedule.cpp
    settings/access.cpp
    settings/checking.cpp
    settings/outline.cpp
    settings/reading.cpp
    settings/setting.cpp
    settings/writing.cpp
    trace/trace.cpp
)
# A frame passes through all of the evaluator, and is much quicker when its small functions can be inlined.
twoshot_compile_by_folder(twoshot_evaluator evaluator)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/twoshot_evaluator.dir/Unity/unity_all_evaluator_cxx.cxx
    PROPERTIES COMPILE_OPTIONS
    "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug,>>>:-O3;--param=inline-unit-growth=200;--param=max-inline-insns-auto=100>"
)
target_include_directories(twoshot_evaluator PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(twoshot_evaluator PUBLIC twoshot_glm PRIVATE twoshot_json)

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
    capi/reference_frame.cpp
    capi/reports.cpp
    capi/requests.cpp
    capi/shots.cpp
    capi/traces.cpp
    capi/views.cpp
)
twoshot_compile_by_folder(twoshot_capi)
target_compile_definitions(twoshot_capi PRIVATE TWOSHOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(twoshot_capi PRIVATE twoshot_evaluator)
twoshot_add_game_library(runtime twoshot ${CMAKE_CURRENT_SOURCE_DIR}/capi/twoshot.h twoshot_capi twoshot_evaluator)

if(NOT TWOSHOT_EDITOR AND NOT TWOSHOT_TESTS)
    return()
endif()

# What only the tools need: playing fights, and edits as pure functions.
add_library(twoshot_authoring STATIC EXCLUDE_FROM_ALL
    assets/audit_settings.cpp
    assets/project_settings.cpp
    audit/audit.cpp
    audit/everywhere.cpp
    audit/framing_judges.cpp
    audit/hold_map.cpp
    audit/knobs.cpp
    audit/motion_judges.cpp
    audit/sample.cpp
    audit/sight_judges.cpp
    audit/variation.cpp
    audit/watch.cpp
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
    fight/character.cpp
    fight/mannequin.cpp
    fight/scenery.cpp
    fight/shot_take.cpp
    fight/stage_level.cpp
    fight/staged_actors.cpp
    fight/staging.cpp
    fight/take.cpp
    fight/take_overview.cpp
    fight/unsolved.cpp
    fight/wall_tree.cpp
    model/camera_samples.cpp
    model/mesh_solid.cpp
    model/model.cpp
    model/posing.cpp
    model/stage_model.cpp
    model/triangle.cpp
    model/triangle_tree.cpp
    play/fighter.cpp
    play/sparring.cpp
    trace/tracing.cpp
)
twoshot_compile_by_folder(twoshot_authoring)
target_link_libraries(twoshot_authoring PUBLIC twoshot_evaluator)
find_package(Bullet REQUIRED)
target_include_directories(twoshot_authoring SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(twoshot_authoring PRIVATE ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
