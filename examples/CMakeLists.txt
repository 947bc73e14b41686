if(NOT LAYOUTBENCH_CUDA)
  return()
endif()

foreach(example max_of_float2 sort_structs sort_virtual)
  add_executable(${example} ${example}.cu)
  target_link_libraries(${example} PRIVATE layoutbench::layoutbench)
  # Without a GPU, Thrust's first allocation throws and names the cause.
  add_test(NAME example.${example} COMMAND sh -c [["$0" || exit 1]] $<TARGET_FILE:${example}>)
  set_tests_properties(example.${example} PROPERTIES
    SKIP_REGULAR_EXPRESSION "cudaErrorNoDevice;cudaErrorInsufficientDriver")
endforeach()
