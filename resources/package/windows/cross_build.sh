# shellcheck shell=bash
# Sets up the cross-build in build/windows-editor, for the scripts beside this. They run in Debian 13.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
libraries="${XDG_CACHE_HOME:-$HOME/.cache}/twoshot/windows"
prefix="$libraries/prefix"
build="$root/build/windows-editor"
toolchain="$root/resources/runtime/mingw.cmake"
host=x86_64-w64-mingw32
dll_folders=("$prefix/bin" "/usr/$host/lib")

install_packages() { DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }

apt-get update -qq
install_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev cmake ninja-build make pkgconf python3 \
    qt6-base-dev qt6-base-private-dev qt6-tools-dev qt6-l10n-tools qt6-3d-dev qt6-svg-dev qt6-translations-l10n \
    libglm-dev nlohmann-json3-dev libstb-dev libutfcpp-dev rapidjson-dev fonts-inter
dll_folders+=("$(dirname "$($host-g++-posix -print-libgcc-file-name)")")
"$here/build_libraries" "$libraries" "$toolchain"

export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig"
host_packages=$(echo /usr/lib/*-linux-gnu/cmake)
[[ -f $build/build.ninja ]] || cmake -S "$root" -B "$build" -G Ninja --toolchain "$toolchain" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O2 -DCMAKE_UNITY_BUILD=ON -DCMAKE_PREFIX_PATH="$prefix" \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host_packages" -DQt6LinguistTools_DIR="$host_packages/Qt6LinguistTools" \
    -DCMAKE_EXE_LINKER_FLAGS="-L$prefix/lib" -DSTB_INCLUDE_DIR=/usr/include/stb -DTWOSHOT_WARNINGS_AS_ERRORS=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine
