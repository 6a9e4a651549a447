# Builds the sample as a game would: against the installed runtime, and from a git URL for Windows. Neither finds Qt.
set(work ${BUILD}/packaging)
file(REMOVE_RECURSE ${work})

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(build_game name)
    run(${CMAKE_COMMAND} -S ${SOURCE}/tests/packaging -B ${work}/${name} -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${ARGN})
    run(${CMAKE_COMMAND} --build ${work}/${name})
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --component runtime --prefix ${work}/prefix)
build_game(installed -DCMAKE_PREFIX_PATH=${work}/prefix)
file(WRITE ${work}/bad.lockon.json [[{ "format": "twoshot.lockon", "version": 99 }]])
foreach(program with_live with_live_static)
    execute_process(COMMAND ${work}/installed/${program} ${work}/bad.lockon.json ERROR_VARIABLE said TIMEOUT 20)
    if(NOT said MATCHES "version 99 is from a newer Twoshot")
        message(FATAL_ERROR "${program} did not reach the runtime: ${said}")
    endif()
endforeach()

# A repository of the files as they are now, committed or not.
foreach(part CMakeLists.txt core io resources)
    file(COPY ${SOURCE}/${part} DESTINATION ${work}/repository)
endforeach()
set(git git -C ${work}/repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
run(${git} init --quiet --initial-branch main)
run(${git} add .)
run(${git} commit --quiet --message Runtime)
build_game(windows -DURL=file://${work}/repository --toolchain ${SOURCE}/resources/runtime/mingw.cmake
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DTWOSHOT_WARNINGS_AS_ERRORS=ON -DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER}
)
execute_process(COMMAND x86_64-w64-mingw32-objdump -p ${work}/windows/_deps/twoshot-build/twoshot.dll OUTPUT_VARIABLE dll)
if(NOT dll MATCHES "twoshot_camera_step" OR dll MATCHES "DLL Name: lib")
    message(FATAL_ERROR "twoshot.dll lacks its functions, or needs a DLL of the compiler's")
endif()
file(REMOVE_RECURSE ${work})
