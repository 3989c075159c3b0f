package alloc

import "testing"

func TestAppendKeepsItemsAndLittleSpareRoom(t *testing.T) {
	var s []int
	moves := 0
	for i := range 100000 {
		before := cap(s)
		s = Append(s, i)
		if cap(s) != before {
			moves++
		}
		if s[i] != i || s[i/2] != i/2 || cap(s) > len(s)*4/3+16 {
			t.Fatalf("%d items have room for %d, and end with %d", len(s), cap(s), s[i])
		}
	}
	if moves > 200 {
		t.Errorf("it moved %d times", moves)
	}
}

func TestAShelfLendsEachItemToOneAtATime(t *testing.T) {
	var shelf Pool[int]
	first := shelf.Get()
	shelf.Put(first)
	if again, other := shelf.Get(), shelf.Get(); again != first || other == first {
		t.Errorf("after %p it lends %p and %p", first, again, other)
	}
}
