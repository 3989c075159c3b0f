package behavior

import "github.com/limbic/limbic/internal/codec"

// Keep lists the cells of one runner, each with its node's kind, so that they
// cannot be read into a tree of another shape.
func (p Program) Keep(c *codec.Coder, cells *[]Cell) {
	const otherShape = "a tree does not have the shape that it had"
	i := 0
	codec.List(c, cells, func(cell *Cell) {
		if !c.Need(i < len(p), otherShape) {
			return
		}
		kind := p[i].Kind
		codec.Int(c, &kind)
		codec.Within(c, &cell.Status, int(Idle), int(Halted)+1)
		codec.Int(c, &cell.Word)
		c.Need(kind == p[i].Kind && (cell.Status != Running || p.canResume(i, cell.Word)), otherShape)
		i++
	})
	c.Need(i == len(p), otherShape)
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
