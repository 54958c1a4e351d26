# Builds fight.c against an installed libfracas.
cmake_minimum_required(VERSION 3.22)
project(fight LANGUAGES C)

find_package(fracas 0.1 REQUIRED)
add_executable(fight fight.c)
target_link_libraries(fight PRIVATE fracas::fracas)
