cmake_minimum_required(VERSION 4.4)
project(layoutbench
  VERSION 0.1.0
  DESCRIPTION "Measures which memory layout sorts and reduces your records fastest on a GPU"
  SPDX_LICENSE Apache-2.0
  LANGUAGES NONE)

include(cmake/fetched.cmake)
include(cmake/library.cmake)

# A project that takes us in through FetchContent gets the header-only library and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  if(NOT LAYOUTBENCH_CCCL_DIR)
    message(FATAL_ERROR "${layoutbench_cccl_advice}")
  endif()
  return()
endif()

option(LAYOUTBENCH_TESTS "Build the tests and the examples" ON)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/installation.cmake)

add_subdirectory(reports) # First, so that a build on few cores does not end on it.
add_subdirectory(benchmarks)
set_target_properties(layoutbench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(LAYOUTBENCH_TESTS)
  include(cmake/testing.cmake)
  add_subdirectory(examples)
  add_subdirectory(tests/layouts)
  add_subdirectory(tests/kernels)
  add_subdirectory(tests/benchmarks)
  add_subdirectory(tests/reports)
  add_subdirectory(tests/advise)
endif()

include(cmake/package.cmake)
