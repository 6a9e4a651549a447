add_library(twoshot_viewport STATIC
    camera_overlay.cpp
    candidate_overlay.cpp
    composed_rings.cpp
    fight_handles.cpp
    gizmo_marks.cpp
    key_gizmo.cpp
    navigator.cpp
    picture_layout.cpp
    render/materials.cpp
    render/meshes.cpp
    render/model_mesh.cpp
    render/opengl_support.cpp
    render/overlay_texture.cpp
    render/render_window.cpp
    render/scene_renderer.cpp
    render/still.cpp
    render/texture_target.cpp
    rig_handles.cpp
    stage_overlay.cpp
    video/frame_sink.cpp
    video/video.cpp
    viewport.cpp
    viewport_canvas.cpp
)
set_target_properties(twoshot_viewport PROPERTIES AUTOMOC ON)
twoshot_compile_by_folder(twoshot_viewport)
target_link_libraries(twoshot_viewport PUBLIC twoshot_widgets PRIVATE Qt6::3DCore Qt6::3DRender)
