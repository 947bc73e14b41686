// The whole library: sort, argsort, max, min and convert, on every layout. See docs/library.md.
#pragma once

#include <layoutbench/aosoa.hpp>
#include <layoutbench/convert.cuh>
#include <layoutbench/extrema.cuh>
#include <layoutbench/sort.cuh>
