// Package random gives small random streams that are the same on every CPU.
package random

import "math/bits"

// Stream is a SplitMix64 generator. Its whole state is its value.
type Stream uint64

// For derives a stream from a seed and a name. Whatever draws numbers has a stream of its own,
// so that adding one more does not change the draws of the others.
func For(seed uint64, name string) Stream {
	s := Stream(seed)
	s = Stream(s.Uint64())
	for i := range len(name) {
		s ^= Stream(name[i])
		s = Stream(s.Uint64())
	}
	return s
}

// Uint64 draws 64 bits.
func (s *Stream) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float draws from [0, 1).
func (s *Stream) Float() float64 {
	return float64(float64(s.Uint64()>>11) * 0x1p-53)
}

// Below draws from 0 to n-1. n must be positive.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Between draws from low to high, both included.
func (s *Stream) Between(low, high int) int {
	if high <= low {
		return low
	}
	return low + s.Below(high-low+1)
}

// Weighted draws an index in proportion to its weight, or gives -1 when no
// weight is positive.
func (s *Stream) Weighted(weights []float64) int {
	total, last := 0.0, -1
	for i, w := range weights {
		if w > 0 {
			total += w
			last = i
		}
	}
	if last < 0 {
		return -1
	}
	x := float64(s.Float() * total)
	for i, w := range weights[:last] {
		if w > 0 {
			x -= w
			if x < 0 {
				return i
			}
		}
	}
	return last
}
