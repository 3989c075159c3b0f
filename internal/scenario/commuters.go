package scenario

import (
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/grid"
)

// commute says who of a repeated scenario may live in another block than their own.
type commute struct {
	at    *yamldoc.Node
	share float64
	// home is the type of thing that a commuter owns in the other block.
	home string
	// among lists those who may commute, as indexes of the first block's characters.
	among []int
}

func (l *loader) readCommute(n *yamldoc.Node) commute {
	f := l.shaped(n, keys.Commuters)
	complete := n.Given() && l.Need(n, f, "commuters", "share") && l.Need(n, f, "commuters", "home") && l.Need(n, f, "commuters", "among")
	if !complete {
		return commute{}
	}
	c := commute{at: f["share"], share: l.Number(f["share"], "share", 0, 1, 0), among: l.charactersNamed(f["among"])}
	c.home, _ = l.Text(f["home"], "home")
	for _, i := range c.among {
		if character := &l.world.Characters[i]; l.homeOf(character, c.home) < 0 {
			var owned []string
			for _, id := range character.Owns {
				owned = append(owned, l.world.Declared[id].Type)
			}
			l.Errorf(f["home"], "%s owns no %s, so cannot have one in another block%s", l.world.Declared[character.ID].Name, c.home, message.Hint(c.home, owned))
			break
		}
	}
	if each := len(l.world.Characters); c.share*float64(each) > float64(len(c.among)) && !l.Problems.Failed() {
		l.Errorf(c.at, "the share is of all %d agents of a block, and only %d are listed under among:", each, len(c.among))
	}
	return c
}

func (l *loader) readOnCall(n *yamldoc.Node) []int {
	indexes := l.charactersNamed(n)
	if len(indexes) > 0 && !slices.ContainsFunc(indexes, func(i int) bool { return len(l.world.Characters[i].Subscribes) > 0 }) {
		l.Warnf(n, "nobody under on_call: has subscribes:, so they hear of nothing in the next block")
	}
	return indexes
}

// homeOf gives the index in Owns of the first thing of a type, or -1.
func (l *loader) homeOf(character *state.Character, kind string) int {
	return slices.IndexFunc(character.Owns, func(id state.ID) bool { return l.world.Declared[id].Type == kind })
}

// charactersNamed reads a list of agents, entries under agents: and placements. It gives the indexes of their characters.
func (l *loader) charactersNamed(n *yamldoc.Node) (indexes []int) {
	named := map[string][]int{}
	for _, p := range l.parts {
		for _, r := range p.entries {
			for i := r.first; i < r.first+r.count; i++ {
				names := []string{l.world.Declared[l.world.Characters[i].ID].Name, p.space.Prefix + r.name}
				for above := p.space; above.Parent != nil; above = above.Parent {
					names = append(names, strings.TrimSuffix(above.Prefix, state.Separator))
				}
				for _, name := range names {
					named[name] = append(named[name], i)
				}
			}
		}
	}
	for _, item := range l.Items(n) {
		name, ok := l.Text(item, "an agent's name")
		indexes = append(indexes, named[name]...)
		if ok && named[name] == nil {
			l.Errorf(item, "no agent, entry under agents: or placement with agents is named %q%s", name, message.Hint(name, slices.Collect(maps.Keys(named))))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(indexes)))
}

// moveCommuters lets pairs in neighbouring blocks swap homes, so that each home
// still has one owner. The draw does not use the seed, so every run has the same commuters.
func (l *loader) moveCommuters(c commute) (moved int) {
	characters, blocks := l.world.Characters, &l.world.Blocks
	draws := random.For(0, "commuters")
	var waiting []int
	for block := range blocks.Count {
		for _, first := range c.among {
			waiting = append(waiting, blocks.Character(first, block))
		}
	}
	livesInOwnBlock := func(first int, block int32) bool {
		i := blocks.Character(first, block)
		return i < len(characters) && characters[i].Lives == block
	}
	wanted := int(math.Round(c.share * float64(len(characters))))
	for moved+1 < wanted && len(waiting) > 0 {
		drawn, last := draws.Below(len(waiting)), len(waiting)-1
		i := waiting[drawn]
		waiting[drawn] = waiting[last]
		waiting = waiting[:last]

		first, block := blocks.FirstCharacter(i)
		free := slices.DeleteFunc(blocks.Beside(block), func(other int32) bool { return !livesInOwnBlock(first, other) })
		if livesInOwnBlock(first, block) && len(free) > 0 {
			twin := blocks.Character(first, free[draws.Below(len(free))])
			l.swapHomes(&characters[i], &characters[twin], c.home)
			moved += 2
		}
	}
	return moved
}

func (l *loader) swapHomes(a, b *state.Character, kind string) {
	at, entities := l.homeOf(a, kind), l.world.Declared
	if a.Spawn == a.Owns[at] {
		a.Spawn, b.Spawn = b.Spawn, a.Spawn
	}
	a.Owns[at], b.Owns[at] = b.Owns[at], a.Owns[at]
	a.Lives, b.Lives = b.Lives, a.Lives
	entities[a.Owns[at]].Owner, entities[b.Owns[at]].Owner = a.ID, b.ID
}

// putOnCall makes some agents of each block subscribe in the next one as they do in their own.
func (l *loader) putOnCall(indexes []int) {
	world := l.world
	for block := range world.Blocks.Count {
		others := world.Blocks.Beside(block)
		for _, first := range indexes {
			i := world.Blocks.Character(first, block)
			if i >= len(world.Characters) || len(others) == 0 {
				continue
			}
			for _, room := range world.Characters[i].Subscribes {
				if room != grid.Outside {
					world.Characters[i].Subscribes = append(world.Characters[i].Subscribes, world.Blocks.Room(world.Blocks.FirstRoom(room), others[0]))
				}
			}
		}
	}
}

// blocksJoin reports whether one can walk from the first block into those to its right and below it, where there are any.
func (l *loader) blocksJoin() bool {
	g, size := l.world.Grid, l.world.Blocks.Size
	crosses := func(from, along, over image.Point, length int) bool {
		for i := range length {
			if p := from.Add(along.Mul(i)); g.Walkable(p) && g.Walkable(p.Add(over)) {
				return true
			}
		}
		return !from.Add(over).In(g.Bounds())
	}
	right, down := image.Pt(1, 0), image.Pt(0, 1)
	return crosses(image.Pt(size.X-1, 0), down, right, size.Y) && crosses(image.Pt(0, size.Y-1), right, down, size.X)
}
