package inspector

import (
	"fmt"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// shortlist holds an agent's most striking memories. It is ranked again only every rerankAfter, and never under
// the pointer, so that its rows stay still.
type shortlist struct {
	memories []model.Striking
	of       view.ID
	age      time.Duration
}

func (in *Inspector) striking(c *kit.Context, r geom.Rect) {
	s := in.state
	list := &in.shortlist
	c.Heading(r.CutTop(24), "Most striking", "click a memory to see who knows it")
	list.age += c.Elapsed
	if list.of != s.Selected || list.age > rerankAfter && !c.Over(r) {
		*list = shortlist{memories: s.MostStriking(int(r.H / listRow)), of: s.Selected}
	}
	for i, memory := range list.memories[:min(len(list.memories), int(r.H/listRow))] {
		row := r.CutTop(listRow)
		if c.Item(fmt.Sprintf("striking/%d", i), row, false) {
			s.Remembered = memory.Name
			s.Rumour.Of = memory.Vertex
		}
		c.Mark(kit.MemoryShape(&memory.Vertex), row.CutLeft(22).Mid(), 12, palette.Mood(memory.Opinion))
		row.CutRight(4)
		known := words.Count(memory.Knowers, "knower", "knowers")
		if s.Repeated() {
			known = fmt.Sprint(memory.Knowers, " ", s.InBlock())
		}
		c.CutLabelRight(&row, known, kit.Note, 8)
		c.CutFalseTag(&row, memory.Truth)
		c.Label(row, words.Capital(memory.Detail), kit.Small)
	}
}
