#pragma once

/// Keeps the heap of a program that runs for weeks close to what it holds.
namespace wai::heap {

/// Call it before a second thread starts.
void keepSmall();
/// Call it before an `exec`. That program's threads keep only small freed blocks, which can be set only at a start.
void keepNextSmall();
/// Gives freed memory back to the system.
void trim();

} // namespace wai::heap
