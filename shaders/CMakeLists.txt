# Each stage is expanded into the build folder, where tools/test validates it, and embedded:
# wall.frag becomes the array shader_wall_frag.
file(GLOB stages CONFIGURE_DEPENDS *.vert *.frag)
file(GLOB includes CONFIGURE_DEPENDS *.glsl ${PROJECT_SOURCE_DIR}/src/*/constants.h)
set(scripts ${PROJECT_SOURCE_DIR}/cmake)

foreach(stage ${stages})
    get_filename_component(file ${stage} NAME)
    string(MAKE_C_IDENTIFIER shader_${file} name)
    add_custom_command(
        OUTPUT ${name}.c
        COMMAND ${CMAKE_COMMAND} -DINPUT=${stage} -DCONSTANTS_ROOT=${PROJECT_SOURCE_DIR}/src
                -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/${file} -P ${scripts}/expand_shader.cmake
        COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_BINARY_DIR}/${file} -DNAME=${name}
                -DOUTPUT=${name}.c -P ${scripts}/embed.cmake
        DEPENDS ${stage} ${includes} ${scripts}/expand_shader.cmake ${scripts}/embed.cmake
        VERBATIM)
    list(APPEND sources ${name}.c)
endforeach()
add_library(shaders STATIC ${sources})
