add_library(twoshot_io STATIC
    export/exporter.cpp
    export/gltf.cpp
    export/pose_csv.cpp
    project/files.cpp
    project/library.cpp
    project/problem.cpp
    project/project.cpp
    project/staging.cpp
)
target_link_libraries(twoshot_io PUBLIC twoshot_authoring Qt6::Core PRIVATE twoshot_resources)
