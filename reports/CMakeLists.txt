add_library(layoutbench_reports STATIC
  benchmark_row.cpp
  case_name.cpp
  files.cpp
  gate/comparison.cpp
  gate/comparison_output.cpp
  gate/drift.cpp
  gate/judge.cpp
  gate/remeasure.cpp
  gate/timings.cpp
  history/changes.cpp
  history/store.cpp
  history/trends.cpp
  json.cpp
  json_parser.cpp
  markup.cpp
  merge.cpp
  results.cpp
  results_file.cpp
  statistics.cpp
  text.cpp
  verdict_text.cpp
  verdicts/contest.cpp
  verdicts/questions.cpp
  verdicts/targets.cpp
  verdicts/verdicts_json.cpp
  verdicts/winners.cpp)
target_link_libraries(layoutbench_reports
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Boost::headers)
layoutbench_compile_together(layoutbench_reports)

add_library(layoutbench_report_commands STATIC commands/actions.cpp commands/commands.cpp)
set_source_files_properties(commands/commands.cpp PROPERTIES COMPILE_OPTIONS -O0) # It holds only CLI11 calls.
target_link_libraries(layoutbench_report_commands PRIVATE layoutbench_reports CLI11::CLI11 Threads::Threads)
