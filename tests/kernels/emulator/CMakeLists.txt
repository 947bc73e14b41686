# The kernels' property tests again, on emulated CUDA threads, for machines without a GPU.
# The emulator switches stacks behind the back of AddressSanitizer and of fortified longjmp.
if(LAYOUTBENCH_SANITIZE)
  return()
endif()

# Every header of the toolkit that the library includes leads to the emulator.
foreach(header cuda_bf16.h cuda_fp16.h cuda_pipeline_primitives.h cuda_runtime.h cuda_runtime_api.h cuda/std/tuple
    thrust/type_traits/is_contiguous_iterator.h thrust/type_traits/unwrap_contiguous_iterator.h)
  file(CONFIGURE OUTPUT include/${header} CONTENT "#include \"tests/kernels/emulator/runtime.hpp\"\n")
endforeach()

set(units threads.cpp)
foreach(test convert extrema route sort_keys sort_layouts)
  file(CONFIGURE OUTPUT ${test}.cpp CONTENT "#include <cuda_runtime.h>\n#include \"tests/kernels/${test}_test.cu\"\n")
  list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/${test}.cpp)
endforeach()

layoutbench_add_test(emulated_kernels_test PREFIX Emulated. SOURCES ${units})
target_include_directories(emulated_kernels_test BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_options(emulated_kernels_test PRIVATE
  -O1 -fno-strict-aliasing -U_FORTIFY_SOURCE -fno-extern-tls-init -Wno-unknown-pragmas -Wno-maybe-uninitialized)
