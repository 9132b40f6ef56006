cmake_minimum_required(VERSION 3.18...3.31)
project(boggle_kernel LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

# A library of its own, because nanobind compiles a module for size.
add_library(search STATIC
  kernel/depth_first.cpp
  kernel/found.cpp
  kernel/frontier.cpp
  kernel/line_reader.cpp
  kernel/path_tracer.cpp
  kernel/pruned_trie.cpp
  kernel/searcher.cpp
  kernel/slot_table.cpp
  kernel/steps_avx2.cpp
  kernel/steps_neon.cpp
  kernel/steps_portable.cpp
  kernel/trie.cpp
  kernel/word_table.cpp)
set_target_properties(search PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_kernel NOMINSIZE kernel/python/module.cpp)
target_link_libraries(_kernel PRIVATE search)
install(TARGETS _kernel LIBRARY DESTINATION boggle)
