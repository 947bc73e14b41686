# Users' own records and data, and the `advise` command. The headers of plugin/ are compiled at run time.

# The parts that need neither a back end nor the runner, which the unit tests link alone.
add_library(layoutbench_advice STATIC
  compiler/cache.cpp
  compiler/compiler.cpp
  compiler/compiler_output.cpp
  compiler/process.cpp
  record/data_file.cpp
  record/from_columns.cpp
  record/from_header.cpp
  record/names.cpp
  record/spelling.cpp
  verdict/advice.cpp
  verdict/advice_json.cpp
  verdict/mix.cpp
  verdict/snippet.cpp
  verdict/wording.cpp)
target_link_libraries(layoutbench_advice
  PUBLIC layoutbench_reports
  PRIVATE layoutbench_installation Boost::headers OpenMP::OpenMP_CXX Threads::Threads ${CMAKE_DL_LIBS})
layoutbench_compile_together(layoutbench_advice)

target_sources(layoutbench PRIVATE
  advise.cpp
  record/generator.cpp
  record/host_records.cpp
  record/units.cpp
  user_record.cpp)
target_link_libraries(layoutbench PRIVATE layoutbench_advice)
layoutbench_compile_together(layoutbench)
