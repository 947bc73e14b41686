#pragma once

#include "reports/json.hpp"

namespace layoutbench {

// The "verdicts" key. Also gives each entry of `cases` its speedup over its input's baseline.
Json verdicts_json(const Results& results, Json& cases);

}  // namespace layoutbench
