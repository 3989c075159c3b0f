package snapshot

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// itemsOf lists what an actor has, in the memory of an old list. The thing in its arms comes first and alone,
// and the others that have the same label and type are counted as one.
func (v Reader) itemsOf(a *state.Actor, old []view.Item) []view.Item {
	items, hands := old[:0], carrying.Of(v.World, a)
	if hands.Carries != 0 {
		items = append(items, v.item(hands.Carries))
		items[0].InHand = true
	}
	for _, id := range hands.Items {
		if id == hands.Carries {
			continue
		}
		item := v.item(id)
		i := slices.IndexFunc(items, func(other view.Item) bool { return !other.InHand && v.alike(other, item) })
		if i < 0 {
			items = append(items, item)
		} else {
			items[i].Count++
		}
	}
	return items
}

func (v Reader) item(id state.ID) view.Item {
	e := v.World.Entities[id]
	return view.Item{ID: view.ID(id), Name: e.Name, Label: e.Label, Look: view.Look{Sprite: e.Sprite, Object: int(e.Index)}, Count: 1}
}

func (v Reader) alike(a, b view.Item) bool {
	return a.Label == b.Label && v.World.Entities[a.ID].Type == v.World.Entities[b.ID].Type
}
