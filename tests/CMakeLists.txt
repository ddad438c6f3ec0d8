if(WIN32)
    set(os win32)
else()
    set(os posix)
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.c support/${os}/*.c)
add_library(support STATIC ${support})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC cli lib::cmocka)
target_compile_definitions(support PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

# The folders mirror src. Each test_NAME.c is a cmocka program, and each test_NAME.sh is given the
# game's binary. NAME is the ctest name, so CMake refuses one that two folders use.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c test_*.sh)
list(FILTER tests EXCLUDE REGEX "^(races|support)/")
if(WIN32)
    # These stand in for a POSIX call or program, or are of the library, which is for Linux.
    list(FILTER tests EXCLUDE REGEX "/test_(clips|frame_thread|library)\\.c$")
    list(FILTER tests INCLUDE REGEX "\\.c$|^windows/|/test_(catalogue|cli|compare|goldens|outputs)\\.sh$")
    set(game ${PROJECT_BINARY_DIR}/backrooms.com)
else()
    list(FILTER tests EXCLUDE REGEX "^(ports|windows)/")
    set(game $<TARGET_FILE:backrooms>)
endif()
list(TRANSFORM tests PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    if(source MATCHES "\\.c$")
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE support)
        add_test(NAME ${name} COMMAND ${name})
    else()
        add_test(NAME ${name} COMMAND bash ${source} ${game})
    endif()
    # The version overrides hold Mesa to what OpenGL 3.3 offers. Up to GCC 13, LeakSanitizer now and
    # then misreads the size of a library's thread-local block, and crashes at exit.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 PROCESSORS 4 ENVIRONMENT
        "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;OMP_WAIT_POLICY=passive;ALSOFT_DRIVERS=null;\
XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache;ASAN_OPTIONS=intercept_tls_get_addr=0")
endforeach()
target_link_libraries(test_older_server PRIVATE lib::enet)
add_executable(state_hashes sim/state_hashes.c)
target_link_libraries(state_hashes PRIVATE sim pilot)
if(WIN32)
    add_executable(desktop_actions windows/desktop_actions.c)
    target_link_libraries(desktop_actions PRIVATE platform version)
    # They share one screen, one keyboard and one user.
    set_tests_properties(test_windows_desktop test_windows_terminal test_windows_zip PROPERTIES RUN_SERIAL ON)
    return()
endif()

target_link_libraries(test_library PRIVATE library_static)
add_test(NAME test_races COMMAND ${PROJECT_SOURCE_DIR}/tools/races)
set_tests_properties(test_races PROPERTIES TIMEOUT 900)
# The first two need a quiet machine, and the others begin with a build of their own.
set_tests_properties(test_window test_replay_window test_fuzz test_races PROPERTIES RUN_SERIAL ON)
# tools/test counts in quarters of a core. These mostly wait on the clock, so they start first and
# run beside the rest.
set_tests_properties(test_coop_session test_lossy_network test_serve
                     PROPERTIES PROCESSORS 1 COST 1000)
# Then the longest, so that none is left running alone at the end.
set_tests_properties(test_capture test_desktop test_gpu_matches_cpu test_speakers test_cli
                     test_shader_faults test_determinism test_loading test_outputs test_encoders
                     test_delivery test_compare test_goldens test_installed_library
                     PROPERTIES COST 100)

foreach(source fakes/evdev_pad.c fakes/slow_sound_device.c keep_decoration.c)
    get_filename_component(name ${source} NAME_WE)
    add_library(${name} MODULE ${source})
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
add_executable(soak sim/soak.c)
target_link_libraries(soak PRIVATE sim pilot)
add_test(NAME test_soak_rules_1 COMMAND soak 200 1)
add_test(NAME test_soak_rules_2 COMMAND soak 200 2)
add_executable(pacing sim/pacing.c)
target_link_libraries(pacing PRIVATE session)
add_test(NAME test_pacing COMMAND pacing 200)
add_executable(film_census editor/film_census.c)
target_link_libraries(film_census PRIVATE support)
add_test(NAME test_film_census COMMAND film_census 1)
add_executable(write_shaders render/gl/write_shaders.c)
target_link_libraries(write_shaders PRIVATE render_gl platform_window)
add_executable(shader_mutants render/gl/shader_mutants.c)
target_link_libraries(shader_mutants PRIVATE devtools)
add_executable(key_latency desktop/key_latency.c)
target_link_libraries(key_latency PRIVATE platform_window)
add_executable(haunting_census view/haunting_census.c)
target_link_libraries(haunting_census PRIVATE support)
foreach(name relay wiretap rogue frame_cost fake_router marathon)
    add_executable(${name} net/${name}.c)
    target_link_libraries(${name} PRIVATE support)
endforeach()
add_test(NAME test_marathon COMMAND marathon 8)
if(BACKROOMS_CHECKED)
    target_sources(backrooms PRIVATE keep_libraries.c)
endif()
# Only so that the linter knows how they are compiled: tools and other tests build them.
file(GLOB built_elsewhere CONFIGURE_DEPENDS fuzz/*.c races/*.c keep_libraries.c api/user_*.c ../examples/*.c)
add_library(linted OBJECT EXCLUDE_FROM_ALL ${built_elsewhere})
target_link_libraries(linted PRIVATE cli)
target_include_directories(linted PRIVATE ${PROJECT_SOURCE_DIR}/src/api)
