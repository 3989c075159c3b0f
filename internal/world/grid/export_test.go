package grid

// Visited reports whether the last search reached a cell.
func (f *Finder) Visited(c Cell) bool { return f.visits.Get(int32(c)).seen }
