#include "benchmarks/commands/options.hpp"

#include <CLI/CLI.hpp>

namespace layoutbench {

void add_selection_options(CLI::App& command, Selection& selection) {
  const auto add_list = [&](const char* flag, std::vector<std::string>& values, const char* help) {
    command.add_option(flag, values, help)->delimiter(',')->type_name("LIST")->group("Selection");
  };
  add_list("--workload", selection.workloads, "sort, max, convert, read (default: sort,max)");
  add_list("--record", selection.records,
           "u32_8 to u32_128, u64_16 to u64_64, float2, float8, or your header");
  add_list("--layout", selection.layouts,
           "aos, soa, zip, aosoa, pointers, pointers_ordered, virtual, virtual_heap");
  add_list("--method", selection.methods, "A tier (idiom, stock, tuned) or a method's name");
  add_list("--keys", selection.keys,
           "uniform (default), narrow, few, zipf, clustered, nearly_sorted, sorted, reversed, equal");
  add_list("--n", selection.sizes, "Numbers of records, such as 1000, 2^20 (default) or 1e6");
}

void add_user_options(CLI::App& command, advise::UserOptions& options) {
  const auto add = [&](const char* flag, auto& value, const char* type, const char* help) {
    return command.add_option(flag, value, help)->type_name(type)->group("Your record");
  };
  add("--data", options.data, "FILE", "Your records: .npy, CSV, TSV, or a raw dump of --record");
  add("--key", options.key, "LIST", "What to sort by, such as cell, score:desc or row,col");
  add("--max-of", options.max_of, "LIST", "The fields to reduce (default: every numeric one)");
  add("-I,--include", options.include_dirs, "DIR", "Where your header's own includes are")
      ->check(CLI::ExistingDirectory.description(""));
}

void add_sweep_options(CLI::App& command, Selection& selection) {
  command
      .add_option("--preset", selection.preset,
                  "quick, full or speed; other flags narrow or replace its choices")
      ->type_name("NAME")
      ->group("Selection");
  command.add_option("--shard", selection.shard, "One of N parts of equal cost, counted from 0")
      ->type_name("I/N")
      ->group("Selection");
  command
      .add_option("--benchmark_filter", selection.filter,
                  "Only cases whose names match; -REGEX for the others")
      ->type_name("REGEX")
      ->group("Selection");
}

void add_backend_option(CLI::App& command, std::string& backend) {
  backend = "auto";
  command.add_option("--backend", backend, "auto is the GPU wherever there is one")
      ->check(CLI::IsMember({"auto", "gpu", "cpu"}))
      ->capture_default_str();
}

void add_measuring_options(CLI::App& command, RunOptions& options) {
  command.add_option("--seed", options.seed, "Of the generated records")->capture_default_str();
  command
      .add_option("--timing", options.timing, "cold flushes L2, warm does not, graph replays a CUDA graph")
      ->check(CLI::IsMember({"cold", "warm", "graph"}))
      ->capture_default_str();
  command
      .add_option_function<std::uint64_t>(
          "--memory-limit", [&options](std::uint64_t bytes) { options.memory_limit = bytes; },
          "Skip cases that need more than this, such as 8GiB")
      ->transform(CLI::AsSizeValue(false).description(""))
      ->type_name("SIZE");
}

}  // namespace layoutbench
