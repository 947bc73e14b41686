// The part of the library that a plain C++ compiler can use.
#include <iostream>

#include <layoutbench/key.hpp>
#include <layoutbench/record.hpp>

struct Grain {
  float mass;
  int cell;
};
LAYOUTBENCH_RECORD(Grain, mass, cell);

int main() {
  for (std::size_t i = 0; i < layoutbench::field_count<Grain>; ++i) {
    std::cout << layoutbench::field_name<Grain>(i) << '\n';
  }
}
