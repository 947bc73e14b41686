// A record's fields, key and functions as C++ source: for the units that we measure, and for the code to
// paste.
#pragma once

#include <string>

#include "benchmarks/advise/record/definition.hpp"

namespace layoutbench::advise {

// An expression: LAYOUTBENCH_FIELD(Particle, pos.x).
std::string spell_field(const Definition& record, const Member& field);
// Those of --max-of, with `separator` between them.
std::string spell_max_fields(const Definition& record, const std::string& separator);

// The functors that a computed key needs, then `using SortKey = ...;`.
std::string spell_key(const Definition& record);

// The definition of a functor that calls a function of the header, and its name.
std::string spell_functor(const Definition& record, const std::string& function, Call call, bool takes_const);
std::string functor_name(const std::string& function);

}  // namespace layoutbench::advise
