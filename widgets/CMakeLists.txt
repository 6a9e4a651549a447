add_library(twoshot_widgets STATIC
    assets/asset_actions.cpp
    assets/asset_list.cpp
    controls/number_field.cpp
    controls/rings.cpp
    controls/small_parts.cpp
    diagram/diagram.cpp
    diagram/gap_strip.cpp
    diagram/plan.cpp
    diagram/ring_picture.cpp
    diagram/side_diagram.cpp
    diagram/turn_diagram.cpp
    document/document.cpp
    document/preview.cpp
    document/rehearser.cpp
    look/flat_stage.cpp
    look/icons.cpp
    look/key_marks.cpp
    look/picture.cpp
    look/spot_marks.cpp
    look/theme.cpp
    panel/asset_page.cpp
    panel/feature_box.cpp
    panel/labelled_row.cpp
    panel/panel.cpp
    panel/setting_binding.cpp
    panel/setting_editors.cpp
    panel/setting_row.cpp
    panel/shot_preview_box.cpp
    problems/problem_list.cpp
    timeline/key_actions.cpp
    timeline/time_scale.cpp
    timeline/timeline.cpp
    timeline/track_painter.cpp
    timeline/transport.cpp
)
set_target_properties(twoshot_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(twoshot_widgets PUBLIC twoshot_io Qt6::Widgets PRIVATE twoshot_resources Qt6::Svg)
