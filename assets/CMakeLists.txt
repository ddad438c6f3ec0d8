# Each typeface is embedded: spleen-6x12.otf becomes the array asset_spleen_6x12_otf.
file(GLOB faces CONFIGURE_DEPENDS spleen/*.otf)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

foreach(face ${faces})
    get_filename_component(file ${face} NAME)
    string(MAKE_C_IDENTIFIER asset_${file} name)
    add_custom_command(
        OUTPUT ${name}.c
        COMMAND ${CMAKE_COMMAND} -DINPUT=${face} -DNAME=${name} -DOUTPUT=${name}.c -P ${embed}
        DEPENDS ${face} ${embed}
        VERBATIM)
    list(APPEND sources ${name}.c)
endforeach()
add_library(assets STATIC ${sources})
