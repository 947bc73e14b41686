# What the program needs beyond the library. scripts/run.sh fetches whatever is missing.
find_package(benchmark 1.7 REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(Threads REQUIRED)
find_program(LAYOUTBENCH_PYTHON python3 HINTS $ENV{HOME}/.cache/layoutbench/deps/python/bin
  DOC "The Python that draws reports and reads data files")

# Thrust on its OpenMP back end, for units that the host compiler builds.
add_library(layoutbench_thrust_omp INTERFACE)
target_link_libraries(layoutbench_thrust_omp INTERFACE layoutbench::cccl OpenMP::OpenMP_CXX)
target_compile_definitions(layoutbench_thrust_omp INTERFACE
  $<$<COMPILE_LANGUAGE:CXX>:THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP>)
