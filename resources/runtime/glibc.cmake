# Builds for any Linux with glibc 2.28, with conda-forge's gxx_impl_linux-64 and sysroot_linux-64 in TWOSHOT_TOOLCHAIN.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TWOSHOT_TOOLCHAIN)
set(CMAKE_C_COMPILER ${TWOSHOT_TOOLCHAIN}/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${TWOSHOT_TOOLCHAIN}/bin/x86_64-conda-linux-gnu-g++)
# GLM and nlohmann/json are this system's own. Its C library lies beside them, and must not hide the old one.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
