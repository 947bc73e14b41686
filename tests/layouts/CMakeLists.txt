layoutbench_add_test(layouts_test SOURCES views_test.cpp)
