// Answers as NVML does for a GPU that is too hot and shared with one other process.
#include <cstdio>

// NOLINTBEGIN(readability-identifier-naming): NVML's names
extern "C" {

int nvmlInit_v2() { return 0; }

int nvmlDeviceGetHandleByPciBusId_v2(const char* /*id*/, void** device) {
  static int the_gpu = 0;
  *device = &the_gpu;
  return 0;
}

int nvmlSystemGetDriverVersion(char* text, unsigned room) {
  return std::snprintf(text, room, "580.1") > 0 ? 0 : 1;
}

int nvmlDeviceGetCurrentClocksThrottleReasons(void* /*device*/, unsigned long long* reasons) {
  constexpr unsigned long long idle = 0x1;
  constexpr unsigned long long software_thermal = 0x20;
  *reasons = idle | software_thermal;
  return 0;
}

int nvmlDeviceGetComputeRunningProcesses_v3(void* /*device*/, unsigned* count, void* /*list*/) {
  constexpr int insufficient_size = 7;
  *count = 2;
  return insufficient_size;
}
}
// NOLINTEND(readability-identifier-naming)
