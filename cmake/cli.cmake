# fracas: the program. Its commands are a library, so that tests can link their parts.
fracas_sources(cli_sources cli)
list(FILTER cli_sources EXCLUDE REGEX "/cli/main\\.c$")
if(NOT FRACAS_GUI)
  list(FILTER cli_sources EXCLUDE REGEX "/cli/(play|render/[a-z_]+)\\.c$")
endif()
add_library(fracas_cli OBJECT ${cli_sources})
target_link_libraries(fracas_cli PUBLIC fracas_sim fracas_process)
target_compile_definitions(fracas_cli PUBLIC FRACAS_VERSION="${PROJECT_VERSION}")
if(FRACAS_GUI)
  target_link_libraries(fracas_cli PUBLIC fracas_app)
  target_compile_definitions(fracas_cli PUBLIC FRACAS_GUI)
endif()

add_executable(fracas cli/main.c)
target_link_libraries(fracas PRIVATE fracas_cli)

# The program looks for its data beside itself, and then in ../share/fracas.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)
endif()
