package snapshot

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// RunningGroups implements view.Session.
func (v Reader) RunningGroups(block int, into []view.RunningGroup) []view.RunningGroup {
	for _, in := range v.Events.Live {
		kind := v.Events.KindOf(in)
		for i := range in.Groups {
			if in.Groups[i].Run == state.NoRun || int(kind.Block) != block {
				continue
			}
			// Grow over the old entry, so that its slices are reused.
			into = slices.Grow(into, 1)[:len(into)+1]
			group, run := &into[len(into)-1], v.Scheduler.Runs[in.Groups[i].Run]
			*group = view.RunningGroup{
				Event: view.ID(in.ID), Kind: kind.Name, Index: i, At: middle(v.World.Grid.Tile(in.Cell)),
				Members: group.Members[:0], Tree: group.Tree,
			}
			for _, member := range run.Members {
				group.Members = append(group.Members, view.ID(member))
			}
			v.run(run, false, &group.Tree)
		}
	}
	return into
}
