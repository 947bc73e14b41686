// What `advise` does with nvcc, checked where there is no GPU. test_advise.py runs the printed code where
// there is one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "benchmarks/advise/verdict/snippet.hpp"
#include "reports/files.hpp"

namespace layoutbench::advise {
namespace {

// A layout, and the method that wins on it.
class PrintedCode : public testing::TestWithParam<std::tuple<std::string, std::string>> {};

TEST_P(PrintedCode, CompilesWithNvcc) {
  if (LAYOUTBENCH_CUDA == 0) GTEST_SKIP() << "needs a build with CUDA";
  const auto& [layout, method] = GetParam();
  Results results;
  const auto add = [&](const char* workload, const std::string& on, const std::string& by, double seconds) {
    results.cases.push_back(
        {{workload, "SphParticle", on, by, "custom", 1}, Status::ok, "", {{seconds}, {seconds}}});
  };
  for (const char* workload : {"sort", "max"}) {
    add(workload, "aos", "idiom", 9);
    add(workload, layout, method, 1);
  }
  add("convert", "aos", "tuned_to_soa", 1);

  Definition record{
      "SphParticle", {LAYOUTBENCH_SOURCE_DIR "/examples/records/sph_particle.hpp"}, {"SphParticle", 0, {}}};
  record.key = {{{"cell", "cell"}}};
  record.max_fields = {{"density", "density"}, {"cell", "cell"}};
  record.passes = {{"drift", Call::free_function}};
  const std::string code = code_for(advice_from(results, parse_mix("sort,max"), {}).at(0), record);
  EXPECT_EQ(code.contains("layoutbench::convert("), layout == "soa");

  const std::string driver = read_file(LAYOUTBENCH_SOURCE_DIR "/tests/advise/paste_driver.in");
  const std::filesystem::path object = testing::TempDir() + "printed_" + layout + ".so";
  EXPECT_FALSE(compile({record.header, {.gpu = true}, code + driver, "the printed code"}, object).empty());
  EXPECT_TRUE(std::filesystem::remove(object));
}

INSTANTIATE_TEST_SUITE_P(EachFamily, PrintedCode,
                         testing::Values(std::tuple{"soa", "tuned"}, std::tuple{"aosoa", "stock_gather"},
                                         std::tuple{"pointers", "idiom_comparator"}));

TEST(NvccErrors, AForgottenFieldLeadsToTheUsersLine) {
  if (LAYOUTBENCH_CUDA == 0) GTEST_SKIP() << "needs a build with CUDA";
  const std::filesystem::path header = testing::TempDir() + "forgetful.hpp";
  write_file(header, "struct A { double x; char forgotten; int y; };\nLAYOUTBENCH_RECORD(A, x, y);\n");
  EXPECT_THAT(
      [&] { compile({{header}, {.gpu = true}, "", "the header"}, testing::TempDir() + "forgetful.so"); },
      testing::ThrowsMessage<CompileError>(
          testing::EndsWith("list every one\n" + header.string() + "(2): required from here")));
  EXPECT_TRUE(std::filesystem::remove(header));
}

}  // namespace
}  // namespace layoutbench::advise
