package behavior

import "github.com/limbic/limbic/internal/base/codec"

// Serialize writes or reads the cells of one runner, each with its node's kind. It reports whether they fit
// the program. Cells that were saved from a tree of another shape do not, and must not be ticked.
func (p Program) Serialize(c *codec.Coder, cells *[]Cell) (fit bool) {
	fit = true
	i := 0
	codec.List(c, cells, func(cell *Cell) {
		var kind Kind
		if !c.Reading {
			kind = p[i].Kind
		}
		codec.Int(c, &kind)
		codec.Within(c, &cell.Status, int(Idle), int(Halted)+1)
		codec.Int(c, &cell.Word)
		if i >= len(p) || kind != p[i].Kind || cell.Status == Running && !p.canResume(i, cell.Word) {
			fit = false
		}
		i++
	})
	return fit && i == len(p)
}

// canResume reports whether a running node can go on from its Word.
func (p Program) canResume(i int, word int32) bool {
	switch p[i].Kind {
	case Sequence, Fallback, ReactiveSequence, ReactiveFallback, Random:
		child := int32(i + 1)
		for child < word && child < p[i].End {
			child = p[child].End
		}
		return child == word && child < p[i].End
	}
	return true
}
