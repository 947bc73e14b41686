# layoutbench::cccl gives the host compiler Thrust and libcu++; nvcc brings its own copy.
# The headers are looked for directly, because CCCL's CMake package fixes one Thrust back end for the
# whole build and we use two. The installed package includes this file too.
if(TARGET layoutbench::cccl)
  return()
endif()

# A toolkit's copy comes first, so that both compilers see the same version.
find_program(LAYOUTBENCH_NVCC NAMES ${CMAKE_CUDA_COMPILER} $ENV{CUDACXX} nvcc
  HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
mark_as_advanced(LAYOUTBENCH_NVCC)
block()
  set(hints)
  # nvcc may be a link or a wrapper script, so it is asked where its toolkit is.
  execute_process(COMMAND "${LAYOUTBENCH_NVCC}" --dryrun -E -x cu /dev/null ERROR_VARIABLE steps OUTPUT_QUIET)
  if(steps MATCHES " TOP=([^\n]+)")
    set(LAYOUTBENCH_CUDA_ROOT "${CMAKE_MATCH_1}" CACHE INTERNAL "The CUDA toolkit")
    set(hints "${CMAKE_MATCH_1}/include")
  endif()
  find_path(LAYOUTBENCH_CCCL_DIR thrust/version.h HINTS ${hints} PATH_SUFFIXES cccl
    DOC "The folder that holds thrust/, cub/ and cuda/")
endblock()
if(NOT LAYOUTBENCH_CCCL_DIR)
  set(layoutbench_cccl_advice "layoutbench needs the CCCL headers (Thrust, CUB and libcu++). Install a CUDA \
toolkit or conda-forge's cccl, or set LAYOUTBENCH_CCCL_DIR to the folder that holds thrust/.")
  return()
endif()

add_library(layoutbench::cccl INTERFACE IMPORTED GLOBAL)
target_include_directories(layoutbench::cccl INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${LAYOUTBENCH_CCCL_DIR}>")
