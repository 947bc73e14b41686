layoutbench_add_test(key_test SOURCES key_test.cpp)

layoutbench_add_test(kernels_test SOURCES
  containers_test.cu
  convert_test.cu
  extrema_test.cu
  large_test.cu
  route_test.cu
  sort_keys_test.cu
  sort_layouts_test.cu
  workspace_test.cu)

# The same checks on code built for the oldest supported GPU, which a newer one compiles when it loads it.
layoutbench_add_test(kernels_sm75_test SOURCES portable_test.cu)
if(TARGET kernels_sm75_test)
  set_target_properties(kernels_sm75_test PROPERTIES CUDA_ARCHITECTURES 75)
endif()

add_subdirectory(emulator)
