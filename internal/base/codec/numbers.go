package codec

import (
	"encoding/binary"
	"slices"
)

type integer interface {
	~int | ~int16 | ~int32 | ~uint8 | ~uint16
}

// Int writes or reads a whole number, in fewer bytes the nearer it is to zero.
func Int[T integer](c *Coder, v *T) {
	if !c.Reading {
		c.data = binary.AppendVarint(c.data, int64(*v))
		return
	}
	zigzag := c.readUvarint()
	wide := int64(zigzag>>1) ^ -int64(zigzag&1)
	// A value must fit both T and 32 bits, since an int has only 32 on some processors.
	*v = T(wide)
	if int64(*v) != wide || wide != int64(int32(wide)) {
		*v = 0
		c.Fail("the number %d is out of range", wide)
	}
}

// Ints is Int for several.
func Ints[T integer](c *Coder, values ...*T) {
	for _, v := range values {
		Int(c, v)
	}
}

// Within is Int for a number from low up to, but not including, limit.
func Within[T integer](c *Coder, v *T, low, limit int) {
	Int(c, v)
	if c.Reading && (int(*v) < low || int(*v) >= limit) {
		c.Fail("the number %d is not from %d to %d", *v, low, limit-1)
		*v = T(low)
	}
}

// Count writes or reads the length of a list whose items take at least a byte each.
func (c *Coder) Count(n int) int {
	if !c.Reading {
		c.data = binary.AppendUvarint(c.data, uint64(n))
		return n
	}
	count := c.readUvarint()
	if count > uint64(len(c.data)) {
		c.Fail("it ends too soon")
		return 0
	}
	return int(count)
}

// trustedCount is the most items that List allocates ahead, so that a damaged count cannot use up memory.
const trustedCount = 1024

// List writes or reads a slice, each item by a function. Reading stops at the first error.
func List[S ~[]T, T any](c *Coder, list *S, each func(*T)) {
	n := c.Count(len(*list))
	if c.Reading {
		*list = slices.Grow(S(nil), min(n, trustedCount))
	}
	for i := 0; i < n && c.err == nil; i++ {
		if c.Reading {
			var zero T
			*list = append(*list, zero)
		}
		each(&(*list)[i])
	}
}

// IntList is List for whole numbers.
func IntList[S ~[]T, T integer](c *Coder, list *S) { List(c, list, func(v *T) { Int(c, v) }) }
