# fracas_versus: matches between two players. libfracas does not link it.
pkg_check_modules(VERSUS REQUIRED IMPORTED_TARGET libsodium)
fracas_sources(versus_sources versus)
add_library(fracas_versus STATIC ${versus_sources} ${net_sources})
target_link_libraries(fracas_versus PUBLIC fracas_sim PkgConfig::VERSUS)
target_compile_definitions(fracas_versus PRIVATE FRACAS_VERSION="${PROJECT_VERSION}")
add_dependencies(fracas_versus source_digest)
set_source_files_properties(versus/online/edition.c PROPERTIES INCLUDE_DIRECTORIES
                                                             ${PROJECT_BINARY_DIR}/generated)
