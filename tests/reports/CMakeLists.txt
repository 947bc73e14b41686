layoutbench_add_test(reports_test
  SOURCES files_test.cpp fuzz_test.cpp statistics_test.cpp verdicts_test.cpp
    ${PROJECT_SOURCE_DIR}/benchmarks/plan/selection.cpp
  LIBRARIES layoutbench_advice layoutbench_reports Threads::Threads)
