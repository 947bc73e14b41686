# Compiles each source for the CPU and, in a build with CUDA, again for the GPU.
function(layoutbench_add_for_each_backend target)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    if(LAYOUTBENCH_CUDA)
      cmake_path(GET source STEM name)
      set(twin ${CMAKE_CURRENT_BINARY_DIR}/gpu/${name}.cu)
      file(CONFIGURE OUTPUT ${twin} CONTENT "#include \"@source@\"\n" @ONLY)
      target_sources(${target} PRIVATE ${twin})
    endif()
  endforeach()
  target_sources(${target} PRIVATE ${ARGN})
endfunction()

# The longest to compile come first, so that a parallel build does not end on them.
set(records float8 float8_pointers u32_128 u32_64 u64_64 u32_32 u64_32 u32_16 u64_16 u32_8 float2)
add_library(layoutbench_records OBJECT)
list(TRANSFORM records REPLACE "(.+)" "records/\\1.cpp")
layoutbench_add_for_each_backend(layoutbench_records ${records})
target_link_libraries(layoutbench_records PRIVATE layoutbench::layoutbench layoutbench_thrust_omp)
layoutbench_compile_together(layoutbench_records)
# One record is a long job for nvcc, and six are for the host compiler.
set_target_properties(layoutbench_records PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
get_target_property(twins layoutbench_records SOURCES)
list(FILTER twins INCLUDE REGEX "\\.cu$")
set_source_files_properties(${twins} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Everything but the records and the command line. An object library, so that the program holds all of it and a
# user's record, loaded at run time, finds what it calls.
add_library(layoutbench_suite OBJECT
  data/host_keys.cpp
  device/cpu_device.cpp
  device/gpu_trouble.cpp
  device/host.cpp
  device/nvml.cpp
  plan/cost.cpp
  plan/name_filter.cpp
  plan/plan.cpp
  plan/presets.cpp
  plan/selection.cpp
  records/catalog.cpp
  runner/answers.cpp
  runner/checkpoints.cpp
  runner/contender.cpp
  runner/harness.cpp
  runner/heat.cpp
  runner/progress.cpp
  runner/resume.cpp
  runner/runner.cpp)
layoutbench_add_for_each_backend(layoutbench_suite
  ../kernels/stock/primitives.cpp data/generate.cpp verify/check.cpp verify/reference.cpp)
target_link_libraries(layoutbench_suite PUBLIC
  layoutbench::layoutbench layoutbench_thrust_omp layoutbench_reports layoutbench_installation
  benchmark::benchmark ${CMAKE_DL_LIBS})
layoutbench_compile_together(layoutbench_suite)
if(LAYOUTBENCH_CUDA)
  target_sources(layoutbench_suite PRIVATE device/gpu_device.cu)
  target_link_libraries(layoutbench_suite PUBLIC CUDA::cudart_static)
else()
  target_sources(layoutbench_suite PRIVATE device/no_gpu_device.cpp)
endif()

add_library(layoutbench_commands OBJECT
  commands/advise.cpp
  commands/list.cpp
  commands/main.cpp
  commands/options.cpp
  commands/report.cpp
  commands/request.cpp
  commands/restart.cpp
  commands/run.cpp
  commands/run_sweep.cpp)
target_link_libraries(layoutbench_commands PRIVATE layoutbench_suite CLI11::CLI11)
# CLI11 takes three times as long to compile with optimisation, and runs for a millisecond.
target_compile_options(layoutbench_commands PRIVATE -O0)
layoutbench_compile_together(layoutbench_commands)

add_executable(layoutbench)
set_target_properties(layoutbench PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(layoutbench PRIVATE
  layoutbench_commands layoutbench_records layoutbench_suite layoutbench_report_commands)

add_subdirectory(advise)
