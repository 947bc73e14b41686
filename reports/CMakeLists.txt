add_library(layoutbench_reports STATIC
  benchmark_row.cpp
  case_name.cpp
  files.cpp
  json.cpp
  json_parser.cpp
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
  PRIVATE Boost::headers Threads::Threads)
