# The standards and compiler flags of everything that this repository builds.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/compilers.cmake)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CUDA_STANDARD 20) # nvcc has C++23 only from CUDA 13.3 on.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan preprocesses every file once more.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(LAYOUTBENCH_CUDA=$<BOOL:${LAYOUTBENCH_CUDA}>)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic>"
  "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>")

# layoutbench_compile_together(TARGET): most of a small file's compile time goes into headers and templates
# that its neighbours need too. Private names must therefore differ within a target.
function(layoutbench_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

option(LAYOUTBENCH_SANITIZE "Build host code with AddressSanitizer and UBSan" OFF)
if(LAYOUTBENCH_SANITIZE)
  # Thrust picks its back end through null references that it never reads. A real null access still ends in
  # a report, from AddressSanitizer.
  set(sanitizers -fsanitize=address -fsanitize=undefined -fno-sanitize=null -fno-sanitize-recover=all)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${sanitizers};-g1;-fno-omit-frame-pointer>")
  add_link_options(${sanitizers})
endif()
