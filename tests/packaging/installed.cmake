# Makes both packages, unpacks them away from the build, and does a designer's job and a programmer's with them.
set(work ${BUILD}/installed)
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run(${CPACK} --config ${BUILD}/CPackConfig.cmake -B ${work})
file(GLOB package ${work}/twoshot_*.deb)
run(dpkg-deb --extract ${package} root)
set(usr ${work}/root/usr)
run(desktop-file-validate ${usr}/share/applications/twoshot.desktop)
run(update-mime-database ${usr}/share/mime)
file(COPY ${usr}/share/twoshot/starter DESTINATION ${work})
run(${usr}/bin/twoshot check starter)
run(${usr}/bin/twoshot export starter/orbit.shot.json --to fbx -o orbit.fbx)
run(${usr}/bin/twoshot import orbit.fbx -o again.shot.json)
run(${usr}/bin/twoshot export starter/duel.lockon.json --to unity --traces -o unity)
run(${usr}/bin/twoshot-sample unity/traces/duel.trace.json)

run(${usr}/bin/twoshot export starter/duel.fight.json --to godot --demo -o demo)
if(DEFINED ENV{TWOSHOT_GODOT})
    foreach(task --import --quit-after\;300)
        execute_process(COMMAND $ENV{TWOSHOT_GODOT} --headless --path ${work}/demo ${task}
            OUTPUT_QUIET ERROR_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
        if(said MATCHES "ERROR|WARNING")
            message(FATAL_ERROR "The installed program's demo does not run cleanly: ${said}")
        endif()
    endforeach()
endif()

execute_process(COMMAND readelf --dynamic ${usr}/bin/twoshot ${usr}/bin/twoshot-sample OUTPUT_VARIABLE linked)
string(FIND "${linked}" "[${BUILD}" leadsBack)
if(NOT leadsBack EQUAL -1)
    message(FATAL_ERROR "An installed program looks for libraries in the build folder")
endif()

file(GLOB archive ${work}/twoshot-runtime-*.tar.gz)
file(MAKE_DIRECTORY ${work}/runtime)
run(tar --extract --file ${archive} --directory runtime --strip-components 1)
run(${CMAKE_COMMAND} -S ${SOURCE}/tests/packaging -B game -G Ninja -DCMAKE_PREFIX_PATH=${work}/runtime)
run(${CMAKE_COMMAND} --build game)
run(game/with_live_static unity/traces/duel.trace.json)

if(EXISTS ${BUILD}/linux/libtwoshot.so)
    file(GLOB archived ${work}/runtime/lib*/libtwoshot.so ${work}/runtime/lib/*/libtwoshot.so)
    execute_process(COMMAND readelf --version-info ${archived} demo/addons/twoshot/libraries/libtwoshot_godot.so
        WORKING_DIRECTORY ${work} OUTPUT_VARIABLE needs COMMAND_ERROR_IS_FATAL ANY)
    if(NOT archived OR needs MATCHES "GLIBC_2\\.(29|[3-9][0-9])")
        message(FATAL_ERROR "A packaged library needs a newer glibc than 2.28")
    endif()
endif()

foreach(file unity/Runtime/Plugins/x86_64/libtwoshot.so unity/NOTICES.md runtime/source/twoshot.cpp
 runtime/share/doc/twoshot/notices.md
    root/usr/share/doc/twoshot/third-party/libglm-dev root/usr/share/mime/application/x-twoshot+json.xml
)
    if(NOT EXISTS ${work}/${file})
        message(FATAL_ERROR "${file} is missing")
    endif()
endforeach()
file(REMOVE_RECURSE ${work})
