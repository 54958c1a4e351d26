pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

fracas_sources(support_sources tests/support)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC fracas_sim PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BINARY_DIR="${PROJECT_BINARY_DIR}")

# Makes a test program of every test_*.c in `folder`, with the folder's other C files and the
# libraries that follow.
function(fracas_tests folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  foreach(file ${files})
    get_filename_component(name ${file} NAME_WE)
    add_executable(${name} ${file} ${helpers})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    if(folder MATCHES "cli|view|app") # these run the program
      add_dependencies(${name} fracas)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 3600)
  endforeach()
endfunction()

foreach(folder base physics world ragdoll weapons units sim)
  fracas_tests(${folder})
endforeach()
target_link_options(test_impulse PRIVATE LINKER:--wrap=physics_impacts)
fracas_tests(cli fracas_cli)
if(TARGET fracas_view)
  fracas_tests(view fracas_view)
endif()
if(TARGET fracas_app)
  fracas_tests(app fracas_app X11)
endif()
add_test(NAME check_includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_includes)
add_test(NAME check_silent COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_silent $<TARGET_FILE:fracas_sim>)
