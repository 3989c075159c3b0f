// Package alloc helps minds to use little memory, since there may be very many of them.
// It has slices that grow in small steps, and a pool of scratch space that they can share.
package alloc

import (
	"slices"
	"sync"
)

// Reserve gives a slice with the same items and room for n in all. Where append would
// double it, this leaves only a little more than the allocator's rounding.
func Reserve[S ~[]T, T any](s S, n int) S {
	if n <= cap(s) {
		return s
	}
	return append(slices.Grow(S(nil), max(n, cap(s)+cap(s)/32+8)), s...)
}

// Append is append, growing as Reserve does.
func Append[S ~[]T, T any](s S, item T) S { return append(Reserve(s, len(s)+1), item) }

// Pool lends scratch space to any goroutine. Unlike a sync.Pool it drops
// nothing, so it allocates only when more is out at once than ever before.
type Pool[T any] struct {
	lock  sync.Mutex
	items []*T
}

// Get gives an item as its last user left it, or else a zero one.
func (s *Pool[T]) Get() *T {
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

// Put puts an item back.
func (s *Pool[T]) Put(item *T) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.items = append(s.items, item)
}
