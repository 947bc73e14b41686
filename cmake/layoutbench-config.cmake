# find_package(layoutbench) gives layoutbench::layoutbench, the header-only library.
include("${CMAKE_CURRENT_LIST_DIR}/cccl.cmake")
if(NOT TARGET layoutbench::cccl)
  set(layoutbench_FOUND FALSE)
  set(layoutbench_NOT_FOUND_MESSAGE "${layoutbench_cccl_advice}")
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/layoutbench-targets.cmake")
