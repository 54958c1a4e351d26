# fracas_view: the renderer, and how a battle looks.
find_program(GLAD glad REQUIRED)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)

set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
  COMMENT "Generating the GL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
target_compile_options(glad PRIVATE -w)

fracas_sources(view_sources render view)
add_library(fracas_view STATIC ${view_sources})
target_link_libraries(fracas_view PUBLIC fracas_sim glad PkgConfig::EGL)
