# layoutbench_installation tells the program what built it and where its files are (installation.hpp).
include(GNUInstallDirs)
set(LAYOUTBENCH_RESOURCE_DIR ${CMAKE_INSTALL_DATADIR}/layoutbench)
file(RELATIVE_PATH resources_from_program
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/layoutbench)

set(generated ${PROJECT_BINARY_DIR}/generated)
configure_file(${CMAKE_CURRENT_LIST_DIR}/configured.hpp.in ${generated}/configured.hpp @ONLY)

# The commit is read now, for the linter, and at every build, since it changes without CMake running again.
set(read_commit ${CMAKE_COMMAND} -DOUTPUT=${generated}/commit.hpp -P ${CMAKE_CURRENT_LIST_DIR}/commit.cmake)
execute_process(COMMAND ${read_commit} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_custom_target(layoutbench_commit
  COMMAND ${read_commit}
  BYPRODUCTS ${generated}/commit.hpp
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Reading the commit"
  VERBATIM)

add_library(layoutbench_installation STATIC ${CMAKE_CURRENT_LIST_DIR}/installation.cpp)
target_include_directories(layoutbench_installation PRIVATE ${generated})
add_dependencies(layoutbench_installation layoutbench_commit)
