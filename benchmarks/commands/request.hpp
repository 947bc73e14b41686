// The flags with which `run` and `list` say which cases are meant.
#pragma once

#include <string>
#include <vector>

#include "benchmarks/advise/user_record.hpp"
#include "benchmarks/commands/options.hpp"

namespace layoutbench {

struct Request {
  Selection selection;
  advise::UserOptions user;
  std::string backend;
};

void add_request_options(CLI::App& command, Request& request);

// The records that the request is about, compiled for a back end.
std::vector<Subject> subjects_for(Request& request, Backend backend, advise::Purpose purpose);

void list_cases(Request request);

}  // namespace layoutbench
