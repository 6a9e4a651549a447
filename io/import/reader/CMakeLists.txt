# From 5.2. To name that here would refuse 6.
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# The parsers that are Twoshot's own. Only the reader and the fuzzers link them.
add_library(twoshot_formats STATIC
    fbx/baking.cpp
    fbx/binary_records.cpp
    fbx/channel.cpp
    fbx/document.cpp
    fbx/fbx_scene.cpp
    fbx/hierarchy.cpp
    fbx/key_curve.cpp
    fbx/lens.cpp
    fbx/record.cpp
    fbx/take.cpp
    fbx/text_records.cpp
    fbx/transform.cpp
    gltf/gltf_file.cpp
    gltf/gltf_scene.cpp
)
target_link_libraries(twoshot_formats PUBLIC twoshot_authoring Qt6::Core PRIVATE meshoptimizer::meshoptimizer)

# The only program that links Assimp. It must lie beside any that reads models.
add_executable(twoshot-model-reader
    ../model_bytes.cpp
    ../../project/file_names.cpp
    any_format.cpp
    assimp/assimp_file.cpp
    assimp/assimp_scene.cpp
    assimp/materials.cpp
    assimp/meshes.cpp
    assimp/textures.cpp
    gltf/draco_mesh.cpp
    gltf/plain_glb.cpp
    image_decoding.cpp
    main.cpp
    memory_cap.cpp
)
target_include_directories(twoshot-model-reader SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(twoshot-model-reader PRIVATE twoshot_formats assimp::assimp draco::draco Qt6::Gui)
set_target_properties(twoshot-model-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
