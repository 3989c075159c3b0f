package chrome

import (
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
)

// Saves lists the saves to load from.
type Saves struct{ scroll kit.Scroll }

// Draw shows the list beside its button, if it is open.
func (l *Saves) Draw(c *kit.Context, s *model.State, world geom.Rect) {
	if !s.Saves.Open {
		l.scroll = kit.Scroll{}
		return
	}
	const width, rowHeight, frame, mostRows = 400, 24, 66, 10
	files := s.Saves.Files
	height := frame + rowHeight*geom.Clamp(float64(len(files)), 1, mostRows)
	height = min(height, world.H)
	r, dismissed := c.Popover("saves", geom.R(world.Right()-width-4, world.Bottom()-height, width, height), "load")
	s.Saves.Open = !dismissed
	c.Heading(r.CutTop(26), "Load", "from "+s.Saves.Folder+", newest first")
	c.Label(r.CutBottom(24), "It replaces this run. You can also drop a save on the window.", kit.Tiny)
	if len(files) == 0 {
		c.Label(r, "There are no saves yet.", kit.Small)
		return
	}
	c.ScrollArea("saves/list", r, &l.scroll, func(column *kit.Column) {
		for _, file := range files {
			row := column.Take(rowHeight)
			if !column.Shows(row) {
				continue
			}
			if c.Item("saves/file/"+file.Name, row, false) {
				s.Requests.Leave = model.Destination{Save: file.Path}
			}
			row = row.Inset(6, 0)
			c.LabelRight(row.CutRight(56), words.Bytes(file.Size), kit.Tiny)
			c.LabelRight(row.CutRight(84), file.Written.Format("2 Jan 15:04"), kit.Tiny)
			c.Label(row, file.Name, kit.Small)
		}
	})
}
