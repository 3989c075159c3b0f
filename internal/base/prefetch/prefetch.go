// Package prefetch helps to bring memory into the cache before it is needed.
//
// Go has no prefetch. But a loop that only adds up what it reads has many reads
// waiting at once, where the work that follows would wait for each in turn.
package prefetch

// Done takes such a sum, so that the compiler keeps the reads.
//
//go:noinline
func Done(int) {}
