// Package prefetch helps to bring memory into the cache before it is needed.
//
// Go has no prefetch instruction. But a loop that only adds up what it reads lets the processor
// wait for many cache misses at once, where the real work that follows would wait for each in turn.
package prefetch

// Done takes such a sum. Because it is never inlined, the compiler cannot remove the reads.
//
//go:noinline
func Done(int) {}
