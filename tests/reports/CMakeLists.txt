layoutbench_add_test(reports_test
  SOURCES files_test.cpp fuzz_test.cpp statistics_test.cpp verdicts_test.cpp
  LIBRARIES layoutbench_reports Threads::Threads)
