// Package layout places the vertices and labels of a memory graph.
package layout

import (
	"hash/fnv"
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
)

// Node is a vertex to place.
type Node struct {
	// Name ties it to its place from one call to the next.
	Name string
	// Anchor is where it would like to be, from (0, 0) to (1, 1).
	Anchor geom.Point
	// Minor nodes take less room, and make way for the others.
	Minor bool
	// A Hub holds its place in the middle of a crowd.
	Hub bool
}

// Layout ties each node to its anchor with a spring, and pushes neighbours apart. Only nodes that touch affect
// each other, so a change stays local. Their speed is limited, so nothing jumps.
type Layout struct {
	area   geom.Rect
	bodies map[string]*body
	order  []*body
	// room is the radius that a major node keeps clear.
	room float64
}

type body struct {
	at, home, push geom.Point
	// size is the body's radius as a share of room. A new body grows from zero to fullSize, to push the others aside gently.
	size, fullSize float64
	pull           float64
	present        bool
}

const (
	// maxStep is the furthest that a node moves in a step.
	maxStep = 2.5

	spring      = 0.02
	hubSpring   = 0.4
	stiffness   = 0.35
	softEdge    = 6
	minorSize   = 0.42
	growth      = 0.04
	restsBelow  = 0.035
	settleSteps = 250
	// wide stretches the room that a node keeps, as labels are wider than tall.
	wide = 1.35
)

// Place runs so many steps and appends the position of each node, inside area.
// The first call, and one with a new area, settles the layout at once.
func (l *Layout) Place(nodes []Node, area geom.Rect, steps int, into []geom.Point) []geom.Point {
	fresh := len(l.bodies) == 0 || area != l.area
	if fresh {
		l.area = area
		l.bodies = map[string]*body{}
		steps = settleSteps
	}
	load := l.syncBodies(nodes, fresh)
	// Change room only when it is well out, or every new node would shift all the others.
	room := geom.Clamp(math.Sqrt(area.W*area.H/max(load, 1))*0.40, 5, 34)
	if fresh || math.Abs(room-l.room) > 0.08*room {
		l.room = room
	}
	for range steps {
		moved := l.step()
		if !moved {
			break
		}
	}
	for _, b := range l.order {
		into = append(into, b.at)
	}
	return into
}

// syncBodies makes a body for each new node and drops those of departed ones. It returns their total area, counted
// in major nodes.
func (l *Layout) syncBodies(nodes []Node, grown bool) (load float64) {
	l.order = l.order[:0]
	for _, node := range nodes {
		home := geom.Pt(l.area.X+geom.Clamp(node.Anchor.X, 0, 1)*l.area.W, l.area.Y+geom.Clamp(node.Anchor.Y, 0, 1)*l.area.H)
		size, aside := 1.0, 3.0
		if node.Minor {
			size, aside = minorSize, 0.07*min(l.area.W, l.area.H)
		}
		home = home.Add(scatter(node.Name).Mul(aside))
		b := l.bodies[node.Name]
		if b == nil {
			b = &body{at: within(l.area, home)}
			l.bodies[node.Name] = b
		}
		if grown {
			b.size = size
		}
		b.home = home
		b.fullSize = size
		b.pull = spring * size * size
		b.present = true
		if node.Hub {
			b.pull = hubSpring
		}
		l.order = append(l.order, b)
		load += size * size
	}
	for name, b := range l.bodies {
		if !b.present {
			delete(l.bodies, name)
		}
		b.present = false
	}
	return load
}

func (l *Layout) step() (moved bool) {
	for _, b := range l.order {
		moved = moved || b.size < b.fullSize
		b.size = min(b.size+growth*b.fullSize, b.fullSize)
		b.push = b.home.Sub(b.at).Mul(b.pull)
	}
	for i, a := range l.order {
		for _, b := range l.order[:i] {
			l.separate(a, b)
		}
	}
	for _, b := range l.order {
		// The edge is soft, so that nodes pressed against it can slide past each other.
		b.push = b.push.Add(within(l.area.Inset(softEdge, softEdge), b.at).Sub(b.at).Mul(stiffness))
		to := within(l.area, b.at.Add(b.push.Mul(min(maxStep/b.push.Len(), 1))))
		if to.Sub(b.at).Len() >= restsBelow {
			b.at = to
			moved = true
		}
	}
	return moved
}

func (l *Layout) separate(a, b *body) {
	reach := (a.size + b.size) * l.room
	apart := geom.Pt((a.at.X-b.at.X)/wide, a.at.Y-b.at.Y)
	if apart.X*apart.X+apart.Y*apart.Y >= reach*reach {
		return
	}
	distance := apart.Len()
	if distance == 0 {
		apart, distance = geom.Pt(0.006, 0.008), 0.01
	}
	push := apart.Mul(stiffness * (reach - distance) / distance)
	share := b.size * b.size / (a.size*a.size + b.size*b.size)
	a.push = a.push.Add(push.Mul(share * min(2*share, 1)))
	b.push = b.push.Sub(push.Mul((1 - share) * min(2*(1-share), 1)))
}

func within(r geom.Rect, p geom.Point) geom.Point {
	return geom.Pt(geom.Clamp(p.X, r.X, r.Right()), geom.Clamp(p.Y, r.Y, r.Bottom()))
}

// scatter is a point between half a unit and one from the origin that depends only on a name.
func scatter(name string) geom.Point {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(name)) // a hash never fails to write
	// Names often differ only in their last digit, which the multiplication spreads.
	bits := hash.Sum64() * 0x9e3779b97f4a7c15
	y, x := math.Sincos(float64(bits>>48) / (1 << 16) * 2 * math.Pi)
	return geom.Pt(x, y).Mul(0.5 + float64(bits>>32&0xffff)/(1<<17))
}
