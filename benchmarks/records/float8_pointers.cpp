#include "benchmarks/records/float8.hpp"

template void layoutbench::add_max_of_every_field<layoutbench::records::Float8, true>(Subject&);
