# Languages, architectures and compiler flags of everything that this repository builds.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
enable_language(CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
include_directories(${PROJECT_SOURCE_DIR})

if(LAYOUTBENCH_NVCC OR CMAKE_CUDA_COMPILER)
  set(have_nvcc ON)
endif()
option(LAYOUTBENCH_CUDA "Build the GPU back end" ${have_nvcc})
add_compile_definitions(LAYOUTBENCH_CUDA=$<BOOL:${LAYOUTBENCH_CUDA}>)

if(LAYOUTBENCH_CUDA)
  if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    set(CMAKE_CUDA_COMPILER ${LAYOUTBENCH_NVCC})
  endif()
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    # `native` is an error where there is no GPU. There, build for the oldest one that we support,
    # with PTX, which every newer one can run.
    execute_process(COMMAND nvidia-smi -L OUTPUT_VARIABLE gpus ERROR_QUIET)
    if(gpus MATCHES "^GPU ")
      set(CMAKE_CUDA_ARCHITECTURES native CACHE STRING "CUDA architectures")
    else()
      set(CMAKE_CUDA_ARCHITECTURES 75 CACHE STRING "CUDA architectures")
    endif()
  endif()
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
endif()

add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic>"
  "$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20;-Xcompiler=-Wall,-Wextra>")

option(LAYOUTBENCH_SANITIZE "Build host code with AddressSanitizer and UBSan" OFF)
if(LAYOUTBENCH_SANITIZE)
  # Thrust picks its back end through null references that it never reads. A real null access still ends in
  # a report, from AddressSanitizer.
  set(sanitizers -fsanitize=address -fsanitize=undefined -fno-sanitize=null -fno-sanitize-recover=all)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${sanitizers};-g1;-fno-omit-frame-pointer>")
  add_link_options(${sanitizers})
endif()
