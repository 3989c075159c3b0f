package crowd

import "math/bits"

// bitSet is a set of numbers below 64 times its length.
type bitSet []uint64

func (s bitSet) add(i int32) { s[i/64] |= 1 << (i % 64) }

func (s bitSet) remove(i int32) { s[i/64] &^= 1 << (i % 64) }

func (s bitSet) has(i int32) bool { return s[i/64]&(1<<(i%64)) != 0 }

// all gives the numbers in order.
func (s bitSet) all(yield func(int32) bool) {
	for k, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(64*k + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
