package layout

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/limbic/limbic/ui/internal/geom"
)

var area = geom.R(0, 0, 340, 330)

// mind has 50 major nodes and 150 minor ones, which share the anchors of the first few.
func mind(seed uint64) []Node {
	random := rand.New(rand.NewPCG(seed, 0))
	var nodes []Node
	for i := range 50 {
		nodes = append(nodes, Node{Name: fmt.Sprint("place", i), Anchor: geom.Pt(random.Float64(), random.Float64()), Hub: i < 6})
	}
	for i := range 150 {
		nodes = append(nodes, Node{Name: fmt.Sprint("event", i), Anchor: nodes[random.IntN(8)].Anchor, Minor: true})
	}
	return nodes
}

func rested(l *Layout, nodes []Node) []geom.Point {
	return l.Place(nodes, area, 5000, l.Place(nodes, area, 0, nil)[:0])
}

func furthest(before, after []geom.Point) float64 {
	most := 0.0
	for i := range min(len(before), len(after)) {
		most = max(most, after[i].Sub(before[i]).Len())
	}
	return most
}

func TestACrowdSpreadsOutAndComesToRest(t *testing.T) {
	for seed := range uint64(5) {
		var l Layout
		nodes := mind(seed)
		places := rested(&l, nodes)
		for i, at := range places {
			if !area.Inset(-0.01, -0.01).Has(at) {
				t.Errorf("seed %d: %s is outside, at %v", seed, nodes[i].Name, at)
			}
			for j, other := range places[:i] {
				if gap := at.Sub(other).Len(); gap < 5 {
					t.Errorf("seed %d: %s and %s are %.1f apart", seed, nodes[i].Name, nodes[j].Name, gap)
				}
			}
		}
		if moved := furthest(places, l.Place(nodes, area, 101, nil)); moved > 0 {
			t.Errorf("seed %d: it still moves by %v", seed, moved)
		}
	}
}

func TestAVertexThatComesOrGoesBarelyMovesTheOthers(t *testing.T) {
	for seed := range uint64(5) {
		nodes := mind(seed)
		for change, changed := range map[string][]Node{
			"comes": append(slices.Clone(nodes), Node{Name: "new", Anchor: nodes[0].Anchor, Minor: true}),
			"goes":  nodes[:len(nodes)-1],
		} {
			var l Layout
			before := rested(&l, nodes)
			if moved := furthest(before, l.Place(changed, area, 1, nil)); moved > 1.5 {
				t.Errorf("seed %d: when one %s, another jumps by %.1f", seed, change, moved)
			}
			if moved := furthest(before[:50], rested(&l, changed)); moved > 10 {
				t.Errorf("seed %d: when one %s, a major node drifts by %.1f", seed, change, moved)
			}
		}
	}
}

func TestPlacesFollowNamesAndNotOrder(t *testing.T) {
	var l Layout
	nodes := mind(1)
	before := rested(&l, nodes)
	slices.Reverse(nodes)
	slices.Reverse(before)
	if moved := furthest(before, l.Place(nodes, area, 10, nil)); moved > 0.1 {
		t.Errorf("a change of order moved a node by %v", moved)
	}
}

func TestANodeGlidesToANewAnchor(t *testing.T) {
	var l Layout
	nodes := []Node{{Name: "walker", Anchor: geom.Pt(0.1, 0.1)}}
	before := rested(&l, nodes)
	nodes[0].Anchor = geom.Pt(0.9, 0.5)
	if moved := furthest(before, l.Place(nodes, area, 2, nil)); moved == 0 || moved > 2*maxStep+1e-9 {
		t.Errorf("it moved by %v in two steps", moved)
	}
	if at := rested(&l, nodes)[0]; at.Sub(geom.Pt(0.9*area.W, 0.5*area.H)).Len() > 5 {
		t.Errorf("it ended at %v", at)
	}
}

func TestLabelsNeverOverlap(t *testing.T) {
	for seed := range uint64(5) {
		nodes := mind(seed)
		var marks []Mark
		for i, at := range rested(&Layout{}, nodes) {
			marks = append(marks, Mark{Name: nodes[i].Name, Box: geom.Around(at, 8, 8), Label: geom.Pt(float64(25+i%7*8), 13), Minor: nodes[i].Minor, Important: !nodes[i].Minor})
		}
		labels := (&Labeller{}).Place(marks, area, nil)
		labels = slices.DeleteFunc(labels, geom.Rect.Empty)
		if len(labels) < 30 {
			t.Errorf("seed %d: only %d labels", seed, len(labels))
		}
		for i, label := range labels {
			covers := func(m Mark) bool { return !m.Minor && m.Box.Overlaps(label) }
			if !area.Holds(label) || slices.ContainsFunc(labels[:i], label.Overlaps) || slices.ContainsFunc(marks, covers) {
				t.Errorf("seed %d: the label at %v is outside, or on another, or on a major mark", seed, label)
			}
		}
	}
}

func TestALabelKeepsItsSide(t *testing.T) {
	var l Labeller
	mark := Mark{Name: "a", Box: geom.R(100, 100, 10, 10), Label: geom.Pt(40, 13)}
	pushed := l.Place([]Mark{mark, {Name: "under it", Box: geom.R(100, 114, 10, 10)}}, area, nil)[0]
	if pushed.Empty() || pushed.Y > mark.Box.Y {
		t.Fatalf("the label is at %v, want it above", pushed)
	}
	if alone := l.Place([]Mark{mark}, area, nil)[0]; alone != pushed {
		t.Errorf("the label hopped from %v to %v", pushed, alone)
	}
}
