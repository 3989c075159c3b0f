package scenario

import (
	"fmt"

	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// wanderers is the scenario of a bare map.
const wanderers = `
agents:
  Wanderer: {count: %d}
rules:
  Wander:
    doing: wandering
    do: [{wander: here}, {wait: 1s..4s}]
    result: {surprise: {to: 0.65, by: 0.04}}
  Explore:
    doing: going to {place}
    prefers: {surprise: 0.6}
    with: {place: {type: room, when: place != self.room}}
    do: [{go_to: place}, {wait: 1s..3s}]
    result: {happiness: {to: 0.7, by: 0.08}, surprise: {to: 0.4, by: 0.1}}
`

// addWanderers gives a bare map a few people, as far as it has room for them.
func (l *loader) addWanderers() {
	const most, tilesEach = 4, 8
	if count := min(l.freeTiles()/tilesEach, most); count > 0 {
		added := yamldoc.Parse(fmt.Appendf(nil, wanderers, count), "(wanderers)", "./", &l.Problems)
		l.top["agents"], l.top["rules"] = added.Get("agents"), added.Get("rules")
	}
}

func (l *loader) freeTiles() (n int) {
	for room := range l.world.Rooms {
		n += len(l.world.Grid.Floor(room))
	}
	return n
}
