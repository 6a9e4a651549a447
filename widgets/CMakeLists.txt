find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)

add_library(twoshot_widgets STATIC
    assets/asset_actions.cpp
    assets/asset_list.cpp
    controls/number_field.cpp
    controls/number_prompt.cpp
    controls/rings.cpp
    controls/small_parts.cpp
    diagram/diagram.cpp
    diagram/gap_strip.cpp
    diagram/layer_table.cpp
    diagram/model_facts.cpp
    diagram/plan.cpp
    diagram/ring_picture.cpp
    diagram/side_diagram.cpp
    diagram/turn_diagram.cpp
    document/document.cpp
    document/model_loader.cpp
    document/playhead.cpp
    document/preview.cpp
    document/rehearser.cpp
    live/game_connection.cpp
    live/live_bar.cpp
    look/flat_stage.cpp
    look/icons.cpp
    look/key_marks.cpp
    look/picture.cpp
    look/spot_marks.cpp
    look/theme.cpp
    panel/asset_page.cpp
    panel/comparison_box.cpp
    panel/feature_box.cpp
    panel/labelled_row.cpp
    panel/panel.cpp
    panel/setting_binding.cpp
    panel/setting_editors.cpp
    panel/setting_row.cpp
    panel/shot_preview_box.cpp
    panel/shot_trial_box.cpp
    play/gamepad.cpp
    play/play_session.cpp
    problems/problem_list.cpp
    timeline/channel_list.cpp
    timeline/curve_editor.cpp
    timeline/curve_painter.cpp
    timeline/key_actions.cpp
    timeline/lanes.cpp
    timeline/ruler_painter.cpp
    timeline/shot_painter.cpp
    timeline/time_axis.cpp
    timeline/time_view.cpp
    timeline/timeline.cpp
    timeline/timeline_fight.cpp
    timeline/track_painter.cpp
    timeline/transport.cpp
    timeline/value_axis.cpp
)
set_target_properties(twoshot_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(twoshot_widgets PUBLIC twoshot_io Qt6::Network Qt6::Widgets PRIVATE twoshot_resources Qt6::Svg SDL2::SDL2 Threads::Threads)
