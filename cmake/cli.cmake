# fracas: the program. Its commands are a library, so that tests can link their parts.
fracas_sources(cli_sources cli)
list(FILTER cli_sources EXCLUDE REGEX "/cli/main\\.c$")
if(NOT FRACAS_GUI)
  list(FILTER cli_sources EXCLUDE REGEX "/cli/(play|render/[a-z_]+)\\.c$")
  # `fracas check` reads the game's own files in any build.
  list(APPEND cli_sources app/place/cutting_text.c app/shell/settings_fields.c app/ui/actions.c
       view/director/path.c)
endif()
add_library(fracas_cli OBJECT ${cli_sources})
target_link_libraries(fracas_cli PUBLIC fracas_sim fracas_versus fracas_process fracas_desktop)
target_compile_definitions(fracas_cli PUBLIC FRACAS_VERSION="${PROJECT_VERSION}")
if(FRACAS_GUI)
  target_link_libraries(fracas_cli PUBLIC fracas_app)
  target_compile_definitions(fracas_cli PUBLIC FRACAS_GUI)
endif()

# A journal, and a player to another, names the program by the source that decides its results, so
# any build of it matches.
set(deciding ${sim_folders} versus cli/balance cli/batch cli/common cli/soak)
list(TRANSFORM deciding APPEND /*.[ch])
file(GLOB_RECURSE deciding RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${deciding})
set(digest ${PROJECT_BINARY_DIR}/generated/source_digest.h)
add_custom_command(
  OUTPUT ${digest}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${deciding}" -DOUTPUT=${digest}
          -P ${PROJECT_SOURCE_DIR}/cmake/source_digest.cmake
  DEPENDS ${deciding}
  COMMENT "Digesting the source" VERBATIM)
add_custom_target(source_digest DEPENDS ${digest})
add_dependencies(fracas_cli source_digest)
set_source_files_properties(cli/batch/batch.c PROPERTIES INCLUDE_DIRECTORIES
                                                         ${PROJECT_BINARY_DIR}/generated)

add_executable(fracas cli/main.c)
target_link_libraries(fracas PRIVATE fracas_cli)

# The program and the library look for their data beside themselves, and then in ../share/fracas.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)
endif()
