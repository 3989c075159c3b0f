package chrome

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// mostVersions keeps the legend from hiding the map. The Memory tab lists them all.
const mostVersions = 5

// versionLegend is the RumourLegend of a deed that people tell in different ways: a table with a row for each version.
func versionLegend(c *kit.Context, s *model.State, world *geom.Rect) {
	const rowHeight, mark, gap, pad = 18, 24, 12, 4
	versions := mostBelieved(s.Rumour.Versions)
	title := "Who believes what"
	if all := len(s.Rumour.Versions); all > len(versions) {
		title = fmt.Sprintf("Who believes what: %d of %d versions", len(versions), all)
	}
	dismiss := dismissRumour(s)
	var wording, truth, believers, began float64
	for i := range versions {
		v := &versions[i]
		wording = max(wording, c.Width(words.Capital(v.Words), kit.Small)+gap)
		truth = max(truth, c.Width(v.Truth.String(), kit.Small)+gap)
		believers = max(believers, c.Width(words.Believers(v), kit.Small)+gap)
		began = max(began, c.Width(firstOrigin(v), kit.Note)+pad)
	}
	width := max(mark+wording+truth+believers+began, c.Width(title, kit.Note)+gap+c.ButtonWidth(dismiss)+pad) + 2*pad
	height := kit.SmallHeight + rowHeight*float64(len(versions)) + 2*pad
	r := geom.Around(world.CutBottom(height+4).Mid(), min(width, world.W-8), height)
	c.Round(r, kit.Radius, palette.Panel)
	c.Float(r)
	c.Name("rumour", r)
	r = r.Inset(pad, pad)
	top := r.CutTop(kit.SmallHeight)
	c.ButtonsRight(&top, dismiss)
	top.CutLeft(pad)
	c.Label(top, title, kit.Note)
	for i := range versions {
		v, row := &versions[i], r.CutTop(rowHeight)
		c.Name("rumour/version/"+v.Letter(), row)
		c.VersionMark(row.CutLeft(mark).Mid(), v.VersionKey)
		origin := row.CutRight(began)
		c.Label(origin, firstOrigin(v), kit.Note)
		if len(v.Origins) > 0 {
			c.Tip(origin, words.Origins(v, s.Setting.Clock))
		}
		c.Label(row.CutRight(believers), words.Believers(v), kit.Small)
		c.Label(row.CutRight(truth), v.Truth.String(), kit.Small.In(palette.Version(v.VersionKey)))
		row.CutRight(gap / 2)
		c.Label(row, words.Capital(v.Words), kit.Small)
	}
}

// mostBelieved drops the least believed versions until the rest fit. The truth stays even if nobody believes it.
func mostBelieved(all []view.Version) []view.Version {
	kept := slices.Clone(all)
	for len(kept) > mostVersions {
		least := len(kept) - 1
		for i := least; i >= 0; i-- {
			if kept[i].Truth != view.True && kept[i].Believers < kept[least].Believers {
				least = i
			}
		}
		kept = slices.Delete(kept, least, least+1)
	}
	return kept
}

func firstOrigin(v *view.Version) string {
	if len(v.Origins) == 0 {
		return ""
	}
	first := v.Origins[0].Title()
	if len(v.Origins) > 1 {
		return fmt.Sprintf("%s, and %d more", first, len(v.Origins)-1)
	}
	return first
}
