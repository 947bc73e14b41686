add_library(fake_nvml MODULE fake_nvml.cpp)

layoutbench_add_test(benchmarks_test
  SOURCES extending_test.cpp key_kinds_test.cpp machine_test.cpp plan_test.cpp runner_test.cpp
  LIBRARIES layoutbench_suite)
layoutbench_add_for_each_backend(benchmarks_test
  checks_test.cpp awkward_max_test.cpp awkward_sort_test.cpp float_sort_test.cpp)
if(LAYOUTBENCH_CUDA)
  target_sources(benchmarks_test PRIVATE gpu_faults_test.cu)
endif()
target_compile_definitions(benchmarks_test PRIVATE FAKE_NVML="$<TARGET_FILE:fake_nvml>")
add_dependencies(benchmarks_test fake_nvml)

# The C++ blocks of the architecture page, one after another, for extending_test.cpp.
set(page ${PROJECT_SOURCE_DIR}/docs/architecture.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCHALL "```c[+][+][^`]*```" blocks "${text}")
string(REGEX REPLACE "```(c[+][+]|;)?" "" code "${blocks}")
file(CONFIGURE OUTPUT architecture_page.inc CONTENT "@code@" @ONLY)
target_include_directories(benchmarks_test SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
