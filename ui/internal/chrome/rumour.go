package chrome

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// RumourLegend explains the marks of a chosen memory, at the bottom of the world, and cuts its space from world.
func RumourLegend(c *kit.Context, s *model.State, world *geom.Rect) {
	if len(s.Rumour.Knowers) == 0 {
		return
	}
	if len(s.Rumour.Versions) > 0 {
		versionLegend(c, s, world)
		return
	}
	const lead, mark, gap = "Who knows", 16, 10
	about := words.Capital(s.Rumour.Of.Detail)
	dismiss := dismissRumour(s)
	ways := slices.DeleteFunc([]string{"known", "done", "seen", "read", "heard"}, func(way string) bool {
		return !slices.ContainsFunc(s.Rumour.Knowers, func(k view.Knower) bool { return k.Way == way })
	})
	key := 0.0
	for _, way := range ways {
		key += mark + c.Width(way, kit.Note) + gap
	}
	width := c.Width(lead, kit.Note) + c.Width(about, kit.Small) + key + c.ButtonWidth(dismiss) + 4*gap
	r := geom.Around(world.CutBottom(34).Mid(), min(width, world.W-8), 30)
	c.Round(r, kit.Radius, palette.Panel)
	c.Float(r)
	c.Name("rumour", r)
	r = r.Inset(4, 4)
	c.ButtonsRight(&r, dismiss)
	legend := r.CutRight(key)
	for _, way := range ways {
		c.Mark(kit.WayShape(way), legend.CutLeft(mark).Mid(), 10, palette.Text)
		c.CutLabel(&legend, way, kit.Note, gap)
	}
	r = r.Inset(6, 0)
	c.CutLabel(&r, lead, kit.Note, 6)
	c.Label(r, about, kit.Small)
}

func dismissRumour(s *model.State) kit.Button {
	return kit.Button{ID: "rumour/dismiss", Label: "Close", Small: true, Tip: "Esc", Do: func() { s.Remembered = "" }}
}
