# libbackrooms, static and shared. Both are made of one object, in which the library's code and what
# it uses of the game are linked together and every name but backrooms_* is local. So a program with
# its own glad or stb can link the static one.
include(CMakePackageConfigHelpers)

get_property(modules GLOBAL PROPERTY BACKROOMS_MODULES)
list(REMOVE_ITEM modules api)
list(APPEND modules assets shaders glad stb)
foreach(module ${modules})
    list(APPEND archives $<TARGET_FILE:${module}>)
endforeach()
set(object ${PROJECT_BINARY_DIR}/libbackrooms.o)
add_custom_command(
    OUTPUT ${object}
    COMMAND ${CMAKE_LINKER} -r -o ${object} --whole-archive $<TARGET_FILE:api> --no-whole-archive
            --start-group ${archives} --end-group
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=backrooms_* ${object}
    DEPENDS api ${modules}
    VERBATIM)
add_custom_target(library_object DEPENDS ${object})

set(library_needs cjson sodium utf8proc z m dl pthread ${OpenMP_C_LIB_NAMES})
list(REMOVE_DUPLICATES library_needs)
foreach(kind SHARED STATIC)
    string(TOLOWER ${kind} name)
    add_library(library_${name} ${kind} ${object})
    add_dependencies(library_${name} library_object)
    set_target_properties(library_${name} PROPERTIES OUTPUT_NAME backrooms LINKER_LANGUAGE C)
    target_include_directories(library_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/api>)
    target_link_directories(library_${name} PRIVATE ${cjson_LIBRARY_DIRS} ${sodium_LIBRARY_DIRS} ${utf8proc_LIBRARY_DIRS})
    target_link_libraries(library_${name} PRIVATE ${library_needs})
endforeach()
# It is never unloaded: a thread that has run out of memory sleeps in it.
target_link_options(library_shared PRIVATE LINKER:-z,nodelete LINKER:--exclude-libs,ALL)
set_target_properties(library_shared PROPERTIES EXPORT_NAME backrooms SOVERSION 1)
set_target_properties(library_static PROPERTIES EXPORT_NAME static)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Backrooms)
install(TARGETS library_shared library_static EXPORT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/api/backrooms.h TYPE INCLUDE)
install(EXPORT library NAMESPACE Backrooms:: FILE BackroomsConfig.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(BackroomsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/BackroomsConfigVersion.cmake DESTINATION ${cmake_folder})

# Its paths are relative to the file itself, so that the tarball can be unpacked anywhere.
file(RELATIVE_PATH includes_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN library_needs " -l" private_libraries)
configure_file(cmake/backrooms.pc.in backrooms.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/backrooms.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY examples TYPE DOC PATTERN __pycache__ EXCLUDE PATTERN .pytest_cache EXCLUDE)
