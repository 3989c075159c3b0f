package grid

const (
	pageBits = 4
	pageSize = 1 << pageBits
)

// SparseArray holds a T for each index, but takes memory only where it is used. That suits
// searches that touch a small part of a large grid. Reset it before use.
type SparseArray[T any] struct {
	// start is by page: where its items are, or zero while it has none.
	start []int32
	items []T
	used  []int32
}

// Reset makes all of n items zero, in a time that depends only on how many were used.
func (a *SparseArray[T]) Reset(n int) {
	if pages := n/pageSize + 1; len(a.start) != pages {
		a.start = make([]int32, pages)
		a.items = make([]T, pageSize)
		a.used = nil
	}
	for _, page := range a.used {
		a.start[page] = 0
	}
	// The first page is never written, and Set clears each other one as it adds it.
	a.items, a.used = a.items[:pageSize], a.used[:0]
}

// Get gives an item. An unused page starts at 0, where there is a page of zeros, so Get needs no branch.
func (a *SparseArray[T]) Get(i int32) T { return a.items[a.start[i>>pageBits]|i&(pageSize-1)] }

// Set changes an item.
func (a *SparseArray[T]) Set(i int32, item T) {
	page := i >> pageBits
	if a.start[page] == 0 {
		a.start[page] = int32(len(a.items))
		a.used = append(a.used, page)
		a.items = append(a.items, make([]T, pageSize)...)
	}
	a.items[a.start[page]|i&(pageSize-1)] = item
}
