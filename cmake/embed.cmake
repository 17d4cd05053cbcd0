# Defines knights::embedded::<name>() in `target`, which returns the bytes of `file`.
# They are written as one string, which every compiler reads far faster than a list of numbers.
function(embed target name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(SHA256 ${file} digest)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}-${digest}.cpp)
  if(NOT EXISTS ${source})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
    file(WRITE ${source} "#include \"platform/embedded.hpp\"
std::string_view knights::embedded::${name}() {
  static constexpr char bytes[] = \"${bytes}\";
  return {bytes, sizeof(bytes) - 1};
}
")
  endif()
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
