# What the program needs beyond the library. Everything that is missing is named at once, and listed in
# missing.txt for the set-up scripts to fetch.
set(missing)
macro(layoutbench_find package)
  find_package(${package} ${ARGN} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND missing ${package})
  endif()
endmacro()

find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
layoutbench_find(benchmark 1.7)
layoutbench_find(CLI11 2.1)
layoutbench_find(fmt 9)
layoutbench_find(nlohmann_json 3.11)
if(LAYOUTBENCH_TESTS)
  layoutbench_find(GTest 1.11)
endif()

# Boost.Math is header-only, and packages of the headers alone carry no CMake files.
find_path(LAYOUTBENCH_BOOST_DIR boost/math/distributions.hpp DOC "The folder that holds boost/")
if(NOT LAYOUTBENCH_BOOST_DIR)
  list(APPEND missing Boost)
endif()
if(NOT LAYOUTBENCH_CCCL_DIR)
  list(APPEND missing CCCL)
endif()

if(missing)
  list(JOIN missing "\n" lines)
  file(WRITE ${PROJECT_BINARY_DIR}/missing.txt "${lines}\n")
  list(JOIN missing ", " names)
  message(FATAL_ERROR "Missing or too old: ${names}. scripts/run.sh and scripts/test.sh fetch them; "
    "scripts/setup/packages.txt names their packages.")
endif()

add_library(Boost::headers INTERFACE IMPORTED)
target_include_directories(Boost::headers INTERFACE ${LAYOUTBENCH_BOOST_DIR})

# A download that failed leaves the fetched environment empty.
file(GLOB fetched_matplotlib ${fetched}/python/lib/*/site-packages/matplotlib)
if(fetched_matplotlib)
  set(fetched_python ${fetched}/python/bin)
endif()
find_program(LAYOUTBENCH_PYTHON python3 HINTS ${fetched_python}
  DOC "The Python that draws reports and reads data files")

# Thrust on its OpenMP back end, for units that the host compiler builds.
add_library(layoutbench_thrust_omp INTERFACE)
target_link_libraries(layoutbench_thrust_omp INTERFACE layoutbench::cccl OpenMP::OpenMP_CXX)
target_compile_definitions(layoutbench_thrust_omp INTERFACE
  $<$<COMPILE_LANGUAGE:CXX>:THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP>)
