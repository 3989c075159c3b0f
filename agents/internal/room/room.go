// Package room gets memory for minds, of which there may be very many: slices
// with little to spare, and scratch space that they share.
package room

import (
	"slices"
	"sync"
)

// For gives a slice with the same items and room for n in all. Where append would
// double it, this leaves only a little more than the allocator's rounding.
func For[S ~[]T, T any](s S, n int) S {
	if n <= cap(s) {
		return s
	}
	return append(slices.Grow(S(nil), max(n, cap(s)+cap(s)/32+8)), s...)
}

// Append is append, growing as For does.
func Append[S ~[]T, T any](s S, item T) S { return append(For(s, len(s)+1), item) }

// Shelf lends scratch space to any goroutine. Unlike a sync.Pool it drops
// nothing, so it allocates only when more is out at once than ever before.
type Shelf[T any] struct {
	lock  sync.Mutex
	items []*T
}

// Borrow gives an item as its last user left it, or else a zero one.
func (s *Shelf[T]) Borrow() *T {
	s.lock.Lock()
	defer s.lock.Unlock()
	last := len(s.items) - 1
	if last < 0 {
		return new(T)
	}
	item := s.items[last]
	s.items = s.items[:last]
	return item
}

// Return puts an item back.
func (s *Shelf[T]) Return(item *T) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.items = append(s.items, item)
}
