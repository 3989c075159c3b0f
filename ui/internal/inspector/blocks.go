package inspector

import (
	"fmt"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
)

// blockList is the cast of a repeated scenario: the block in view first, and then the others by their distance.
type blockList struct {
	setting *view.Setting
	order   []int
	cast    []view.Actor
	scroll  kit.Scroll
}

// castByBlock lists the cast under a heading for each block. It reads only the blocks that are scrolled into sight.
func (in *Inspector) castByBlock(c *kit.Context, r geom.Rect) {
	const headingHeight, rowHeight = 26, 42
	s := in.state
	list := &in.blockList
	blocks := &in.state.Setting.Blocks
	if list.setting != s.Setting || list.order[0] != s.InView {
		list.setting = s.Setting
		list.order = s.BlocksByDistance()
		list.scroll.Offset = 0
	}
	c.ScrollArea("cast", r, &list.scroll, func(column *kit.Column) {
		for _, block := range list.order {
			people := min(blocks.Each, blocks.People-block*blocks.Each)
			part := column.Take(float64(headingHeight + people*rowHeight))
			if !column.Shows(part) {
				continue
			}
			heading := part.CutTop(headingHeight)
			if c.Item(fmt.Sprint("block/", block+1), heading, false) {
				s.ShowBlock(block)
			}
			heading.CutLeft(4)
			c.CutLabel(&heading, view.BlockName(block), kit.Small.Strong(), 8)
			c.Label(heading, words.Count(people, "person", "people"), kit.Note)
			list.cast = s.Session.CastOf(block, list.cast[:0])
			for _, actor := range list.cast {
				row := part.CutTop(rowHeight)
				if column.Shows(row) {
					in.castRow(c, row, actor)
				}
			}
		}
	})
}
