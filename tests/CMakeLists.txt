pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_compile_definitions(${posix_definitions})
add_compile_options(-O1) # only the code under test is worth the time to optimise

fracas_sources(support_sources tests/support)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC fracas_sim PkgConfig::CMOCKA)
target_link_options(test_support PUBLIC LINKER:--wrap=physics_create,--undefined=__wrap_physics_create)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BINARY_DIR="${PROJECT_BINARY_DIR}")
if(WIN32)
  # Each program holds all of its libraries, whose symbols would be most of it.
  target_link_options(test_support PUBLIC -s)
  set(program_dir ${CMAKE_CURRENT_BINARY_DIR}/bin)
  find_program(FRACAS_WINE wine REQUIRED)
  configure_file(shims/fracas.in ${program_dir}/fracas @ONLY)
  set(CMAKE_CROSSCOMPILING_EMULATOR ${FRACAS_WINE})
elseif(CMAKE_CROSSCOMPILING_EMULATOR)
  set(program_dir ${CMAKE_CURRENT_BINARY_DIR}/bin)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
  set(emulator "'${emulator}' ")
  configure_file(shims/emulated.in ${program_dir}/fracas @ONLY)
  target_compile_definitions(test_support PUBLIC EMULATOR="${emulator}")
else()
  set(program_dir ${PROJECT_BINARY_DIR})
endif()
target_compile_definitions(test_support PUBLIC PROGRAM_DIR="${program_dir}")

# These are labelled `long`, and `.ci/run asan` leaves them to `asan_all`.
set(long_tests
    arsenal blows clearance crowd every_map fair_prices fair_start fairness game_filming game_play
    harm_classic harm_gritty levels long_runs map_battles mass mirrors modding_guide movement_scenes
    reaction released_data room roster_movement same_bits skirmish swings tactics)
list(TRANSFORM long_tests PREPEND test_)
# These are labelled `slow`, and it leaves them to check_sanitized, in `scripts/test --full`.
set(slow_tests
    ability army bad_line balance balance_runs bench camera_path cheats command_log commands copies
    director documents endings exports gaits game_campaign game_contest game_controls game_example
    game_factions game_files game_level_pack game_levels game_mapmaker game_meddling game_online
    game_packs game_pasting game_possession game_price game_recovery game_released game_split
    game_tray game_versus game_wardrobe level_book mind navigation online outputs piles powers_kept
    price projectiles prove randomise reach render_command render_video resaving roster seams
    soak_checks soak_hardships soak_reach solver_option sweeps tricks_day tricks_night turntable
    unit_words walking walls warnings workshop workshop_draft workshop_fights workshop_presets)
list(TRANSFORM slow_tests PREPEND test_)
add_custom_target(short_tests)
add_custom_target(slow_tests)

# A Windows build leaves these out, and CTest lists them as disabled.
set(linux_tests
    # It hides Mesa's drivers and mocks package managers.
    lacks
    # It reads Linux's own files.
    quota
    # They fork, or replace a library. tests/check_wine has the Linux build's drive fracas.exe.
    cheats online same_bits
    # It starts its players with fork.
    bad_line
    # They work the game's window through X11.
    form game_.* workshop)
list(JOIN linux_tests | linux_tests)
set(left_out "^test_(${linux_tests})$")
# Only those use these.
set(linux_helpers "/(author|blind|bot|cheat|desk|fort|jobs|ringside|rivals|umpire)\\.c$")

# Makes a test program of every test_*.c in `folder`, with the folder's other C files and the
# libraries that follow.
function(fracas_tests folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(WIN32)
    list(FILTER helpers EXCLUDE REGEX ${linux_helpers})
  endif()
  set(libraries test_support ${ARGN})
  if(helpers)
    add_library(${folder}_helpers STATIC ${helpers})
    target_link_libraries(${folder}_helpers PUBLIC ${libraries})
    list(PREPEND libraries ${folder}_helpers)
  endif()
  foreach(file ${files})
    get_filename_component(name ${file} NAME_WE)
    if(WIN32 AND name MATCHES ${left_out})
      # The target is never built. It is there for the options that name it.
      add_executable(${name} EXCLUDE_FROM_ALL ${file})
      add_test(NAME ${name} COMMAND ${name})
      set_tests_properties(${name} PROPERTIES DISABLED ON)
      continue()
    endif()
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE ${libraries})
    if(folder MATCHES "cli|lib|view|app|versus") # these run the program
      add_dependencies(${name} fracas)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # llvmpipe's own threads can corrupt the heap; see docs/rendering.md.
    # GCC 12's LeakSanitizer misreads a loaded library's thread-local block when that happens to
    # lie 16 bytes into a page, and crashes on the way out.
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 3600 ENVIRONMENT
                         "LP_NUM_THREADS=0;LSAN_OPTIONS=intercept_tls_get_addr=0")
    if(name IN_LIST long_tests)
      set_property(TEST ${name} APPEND PROPERTY LABELS long)
    elseif(name IN_LIST slow_tests)
      set_property(TEST ${name} APPEND PROPERTY LABELS slow)
      add_dependencies(slow_tests ${name})
    else()
      add_dependencies(short_tests ${name})
    endif()
  endforeach()
endfunction()

foreach(folder base physics world ragdoll weapons units sim)
  fracas_tests(${folder})
endforeach()

# These run again on the crowd solver, as crowd_NAME. Under a sanitizer only the physics does.
set(crowd_folders physics)
if(NOT FRACAS_SANITIZE)
  list(APPEND crowd_folders world ragdoll weapons units)
  set(crowd_tests cues endings every_map fair_start map_battles mirrors out_of_memory piles skirmish
                  victory)
endif()
foreach(folder ${crowd_folders})
  file(GLOB names RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/test_*.c)
  list(TRANSFORM names REPLACE "^test_(.*)\\.c$" "\\1")
  list(APPEND crowd_tests ${names})
endforeach()
# These choose their own solvers, or step nothing.
list(REMOVE_ITEM crowd_tests ode_host ode_refusals solvers map weapon_files)
foreach(name ${crowd_tests})
  add_test(NAME crowd_${name} COMMAND test_${name})
  set_tests_properties(crowd_${name} PROPERTIES LABELS crowd TIMEOUT 3600
                                                ENVIRONMENT FRACAS_TEST_SOLVER=crowd)
  foreach(label long slow)
    if(test_${name} IN_LIST ${label}_tests)
      set_property(TEST crowd_${name} APPEND PROPERTY LABELS ${label})
    endif()
  endforeach()
endforeach()

target_link_options(test_balance PRIVATE LINKER:--wrap=lift_hold,--wrap=physics_apply_force)
foreach(call InitODE2 WorldCreate ThreadingAllocateSelfThreadedImplementation BodyCreate
        JointGroupCreate JointCreateBall JointCreateAMotor JointCreateLMotor JointCreateContact
        WorldQuickStep)
  target_link_options(test_ode_refusals PRIVATE LINKER:--wrap=d${call})
endforeach()
target_link_options(test_quota PRIVATE LINKER:--wrap=quota_cores)
target_link_options(test_impulse PRIVATE LINKER:--wrap=physics_impacts)
fracas_tests(cli fracas_cli)
fracas_tests(versus fracas_versus)
target_link_options(test_link_address PRIVATE
                    LINKER:--wrap=uv_getaddrinfo,--wrap=uv_freeaddrinfo,--wrap=uv_tcp_bind)
fracas_tests(lib libfracas)
if(TARGET fracas_view)
  fracas_tests(view fracas_view)
endif()
if(TARGET fracas_app)
  fracas_tests(app fracas_app $<$<NOT:$<PLATFORM_ID:Windows>>:X11>)
  if(NOT WIN32)
    foreach(call renderer_draw renderer_draw_beside window_show_frame) # for app/blind.c
      target_link_options(app_helpers INTERFACE LINKER:--wrap=${call},--undefined=__wrap_${call})
    endforeach()
  endif()
  target_link_options(test_content PRIVATE LINKER:--wrap=disk_status)
  target_link_options(test_sound_card PRIVATE
                      LINKER:--wrap=SDL_OpenAudioDevice,--wrap=SDL_GetAudioDeviceStatus)
  foreach(call GetGamepadState GetMonitors GetMonitorPos GetVideoMode SetWindowMonitor)
    target_link_options(test_game_controls PRIVATE LINKER:--wrap=glfw${call})
  endforeach()
  target_link_options(test_game_split PRIVATE LINKER:--wrap=glfwGetGamepadState)
  target_link_options(test_game_released PRIVATE LINKER:--wrap=canvas_text)
  # The longest start first, so that they do not run alone at the end.
  set_tests_properties(test_game_play test_workshop PROPERTIES COST 1000)
endif()

if(WIN32)
  target_link_options(test_out_of_memory PRIVATE
                      LINKER:--wrap=_strdup,--wrap=__imp__strdup
                      LINKER:--wrap=__emutls_get_address)
  file(CREATE_LINK ../fracas.dll ${CMAKE_CURRENT_BINARY_DIR}/fracas.dll SYMBOLIC)
  add_executable(ffmpeg shims/ffmpeg_windows.c)
  target_link_libraries(ffmpeg PRIVATE test_support -municode)
  add_dependencies(short_tests ffmpeg)
  # The rest check the source, or what only a Linux build makes.
  return()
endif()

add_library(nudged_ode MODULE shims/nudged_ode.c)
target_link_libraries(nudged_ode PRIVATE PkgConfig::SIM ${CMAKE_DL_LIBS} m)
add_dependencies(test_long_runs nudged_ode)
add_dependencies(test_online nudged_ode)
add_library(nudged_libm MODULE shims/nudged_libm.c)
target_link_libraries(nudged_libm PRIVATE ${CMAKE_DL_LIBS} m)
# Programs without the sanitizers load it too.
set_target_properties(nudged_libm PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
add_dependencies(test_same_bits nudged_libm)

if(TARGET fracas_view)
  add_library(glfw_errors MODULE EXCLUDE_FROM_ALL shims/glfw_errors.c)
  target_link_libraries(glfw_errors PRIVATE PkgConfig::VIEW)
  add_library(no_surfaceless MODULE EXCLUDE_FROM_ALL shims/no_surfaceless.c)
endif()
add_test(NAME check_advice COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_advice)
add_test(NAME check_includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_includes)
add_test(NAME check_system COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_system)
add_test(NAME check_silent COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_silent $<TARGET_FILE:fracas_sim>)
set(program_parts $<TARGET_OBJECTS:fracas_cli>)
foreach(part sim process desktop versus view app)
  if(TARGET fracas_${part})
    list(APPEND program_parts $<TARGET_FILE:fracas_${part}>)
  endif()
endforeach()
add_test(NAME check_symbols COMMAND_EXPAND_LISTS
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols ${program_parts})

# A sanitizer's library cannot be loaded into a program that was built without it, nor one
# for another processor into this machine's programs.
if(NOT FRACAS_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME check_library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_library ${PROJECT_BINARY_DIR})
  # The system's own comes first, since the packages that scripts/test installs are for it.
  find_program(FRACAS_PYTHON python3 HINTS /usr/bin REQUIRED)
  add_test(NAME test_python COMMAND ${FRACAS_PYTHON} -B -m pytest -q python
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  add_test(NAME check_links COMMAND ${FRACAS_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/check_links.py)
  set_tests_properties(check_library test_python PROPERTIES LABELS lib ENVIRONMENT
    "PYTHONPATH=${PROJECT_BINARY_DIR}/python;FRACAS_PROGRAM=$<TARGET_FILE:fracas>")
endif()
# These commands make battles. The statistics of `compare` decide none, and may differ in a last bit.
set(makers "$<FILTER:$<TARGET_OBJECTS:fracas_cli>,INCLUDE,/cli/(balance|batch|prove|soak)/>")
add_test(NAME check_maths COMMAND_EXPAND_LISTS
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_maths $<TARGET_FILE:fracas_sim>
                 $<TARGET_FILE:fracas_versus> "$<FILTER:${makers},EXCLUDE,/changes\\.c>")
set_tests_properties(check_maths PROPERTIES ENVIRONMENT OBJDUMP=${CMAKE_OBJDUMP})
add_test(NAME check_compilers CONFIGURATIONS Full
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_compilers ${PROJECT_BINARY_DIR})
set_tests_properties(check_compilers PROPERTIES TIMEOUT 3600 COST 2000)
add_test(NAME check_sanitized CONFIGURATIONS Full
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_sanitized ${PROJECT_BINARY_DIR})
add_test(NAME check_threads CONFIGURATIONS Full
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_threads ${PROJECT_BINARY_DIR}/threads)
set_tests_properties(check_sanitized check_threads PROPERTIES TIMEOUT 3600 COST 3000 RUN_SERIAL ON)

# These have no assertions but the sanitizer's.
if(FRACAS_SANITIZE STREQUAL thread)
  set(scenes ${CMAKE_CURRENT_SOURCE_DIR}/scenes)
  add_test(NAME threads_skirmish COMMAND fracas run ${scenes}/skirmish.yaml --threads 4 --seconds 12)
  add_test(NAME threads_scrum COMMAND fracas run ${scenes}/scrum.yaml --threads 4 --seconds 0.5)
  add_test(NAME threads_crowd_scrum
           COMMAND fracas run ${scenes}/scrum.yaml --threads 2 --seconds 0.5 --solver crowd)
endif()
