# What makes knights-tour a Windows program: its icon, manifest and version, and no need for any DLL
# but Windows' own.
enable_language(RC)

set(drawing ${PROJECT_SOURCE_DIR}/assets/knights-tour.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/knights-tour.ico)
foreach(side 16 24 32 48 64 256)
  list(APPEND draw_sizes COMMAND rsvg-convert --width ${side} --output ${side}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${drawing} VERBATIM ${draw_sizes}
  COMMAND icotool --create --output ${icon} 16.png 24.png 32.png 48.png 64.png --raw=256.png)

set(resources ${CMAKE_CURRENT_BINARY_DIR}/knights-tour.rc)
configure_file(platform/windows/knights-tour.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES
  OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/platform/windows/manifest.xml")
target_sources(knights-tour PRIVATE ${resources})

# It is a console program, because only then does a prompt wait for it and get its exit code.
target_link_options(knights-tour PRIVATE -mconsole -static -s -Wl,--gc-sections)
