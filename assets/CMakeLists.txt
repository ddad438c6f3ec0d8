# Each typeface, table, picture and page is embedded: spleen-6x12.otf becomes the array asset_spleen_6x12_otf.
file(GLOB assets CONFIGURE_DEPENDS spleen/*.otf unifont/*.gz gamepads/*.txt places/*.jpg report/page.*)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

foreach(asset ${assets})
    get_filename_component(file ${asset} NAME)
    string(MAKE_C_IDENTIFIER asset_${file} name)
    add_custom_command(
        OUTPUT ${name}.c
        COMMAND ${CMAKE_COMMAND} -DINPUT=${asset} -DNAME=${name} -DOUTPUT=${name}.c -P ${embed}
        DEPENDS ${asset} ${embed}
        VERBATIM)
    list(APPEND sources ${name}.c)
endforeach()
add_library(assets STATIC ${sources})
