add_library(twoshot_viewport STATIC
    overlays/camera_overlay.cpp
    overlays/candidate_overlay.cpp
    overlays/stage_overlay.cpp
    picture_layout.cpp
    render/materials.cpp
    render/meshes.cpp
    render/model_entities.cpp
    render/model_mesh.cpp
    render/opengl_support.cpp
    render/render_window.cpp
    render/scene_renderer.cpp
    render/still.cpp
    render/texture_image.cpp
    render/texture_target.cpp
    tools/composed_rings.cpp
    tools/fight_handles.cpp
    tools/gizmo_marks.cpp
    tools/key_gizmo.cpp
    tools/navigator.cpp
    tools/rig_handles.cpp
    video/frame_sink.cpp
    video/video.cpp
    viewport.cpp
    viewport_canvas.cpp
)
set_target_properties(twoshot_viewport PROPERTIES AUTOMOC ON)
target_link_libraries(twoshot_viewport PUBLIC twoshot_widgets PRIVATE Qt6::3DCore Qt6::3DRender)
