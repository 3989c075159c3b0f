package room

// Fetched takes a sum of values that were read only to bring them into the
// cache, so that the compiler keeps the reads. Go has no prefetch instruction.
//
//go:noinline
func Fetched(int) {}
