add_executable(twoshot-sample sample.c)
target_link_libraries(twoshot-sample PRIVATE Twoshot::live $<$<NOT:$<C_COMPILER_ID:MSVC>>:m>)
set_target_properties(twoshot-sample PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Twoshot)
write_basic_package_version_file(TwoshotConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Twoshot NAMESPACE Twoshot:: FILE TwoshotConfig.cmake DESTINATION ${package} COMPONENT runtime)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TwoshotConfigVersion.cmake DESTINATION ${package} COMPONENT runtime)
