package graph

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/random"
)

// The command line can still override these.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
}

const pinWeight = 0.05

type pair [2]int32

func pairOf(a, b int32) pair { return pair{min(a, b), max(a, b)} }

// twin keeps a Graph beside the plainest reading of the paper's section 6.1.
type twin struct {
	Graph
	plain  map[pair]float64
	pinned map[pair]float64 // what reinforcement has added
}

func newTwin() *twin { return &twin{New(pinWeight), map[pair]float64{}, map[pair]float64{}} }

func (w *twin) vertex(key int32) Vertex {
	if v, ok := w.Find(key); ok {
		return v
	}
	return w.Add(key)
}

func (w *twin) raise(p pair, weight float64) {
	w.Raise(w.vertex(p[0]), w.vertex(p[1]), weight)
	if _, pinned := w.pinned[p]; !pinned {
		w.plain[p] = max(w.plain[p], weight)
	}
}

func (w *twin) pin(p pair) {
	w.Pin(w.vertex(p[0]), w.vertex(p[1]))
	delete(w.plain, p)
	w.pinned[p] += 0
}

func (w *twin) reinforce(p pair, weight float64) {
	a, knowsA := w.Find(p[0])
	b, knowsB := w.Find(p[1])
	if knowsA && knowsB {
		w.Reinforce(a, b, weight)
	}
	if extra, ok := w.pinned[p]; ok {
		w.pinned[p] = min(extra+weight, 1)
	} else if w.plain[p] > 0 {
		w.plain[p] += weight
	}
}

func (w *twin) settle(least float64) {
	w.Settle(least, nil)
	sum := 0.0
	for _, weight := range w.plain {
		sum += weight
	}
	if sum <= 1 {
		return
	}
	for p := range w.plain {
		w.plain[p] /= sum
		if w.plain[p] < least {
			delete(w.plain, p)
		}
	}
	for p := range w.pinned {
		w.pinned[p] /= sum
	}
}

func (w *twin) weight(p pair) float64 {
	if extra, ok := w.pinned[p]; ok {
		return pinWeight + extra
	}
	return w.plain[p]
}

func (w *twin) compare(t *rapid.T, keys int32) {
	degree := map[int32]int{}
	for e := range w.Edges() {
		p := pairOf(w.Key(e.A), w.Key(e.B))
		if _, pinned := w.pinned[p]; pinned != e.Pinned || !(math.Abs(e.Weight/w.weight(p)-1) < 1e-4) {
			t.Fatalf("edge %v is %+v, want weight %v", p, e, w.weight(p))
		}
		degree[p[0]]++
		degree[p[1]]++
	}
	if vertices, edges := w.Size(); vertices != len(degree) || edges != len(w.plain)+len(w.pinned) {
		t.Fatalf("%d vertices and %d edges, want %d and %d", vertices, edges, len(degree), len(w.plain)+len(w.pinned))
	}
	for key := range keys + 1 {
		v, ok := w.Find(key)
		if ok {
			for other, weight := range w.Neighbours(v) {
				degree[key]--
				if !(math.Abs(weight/w.weight(pairOf(key, w.Key(other)))-1) < 1e-4) {
					t.Fatalf("%d lists %d at %v", key, w.Key(other), weight)
				}
			}
		}
		if left, want := degree[key]; ok != want || left != 0 {
			t.Fatalf("vertex %d is found: %v, with %d neighbours missing", key, ok, left)
		}
	}
}

func restored(t *rapid.T, g *Graph) Graph {
	writer := codec.FieldWriter()
	g.Serialize(writer, func(key *int32) { codec.Int(writer, key) })
	again, reader := New(pinWeight), codec.FieldReader(writer.Written())
	again.Serialize(reader, func(key *int32) { codec.Int(reader, key) })
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	return again
}

// A restored graph counts its total afresh, so any rounding would part it from the saved one.
func TestTheRunningTotalIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, w := random.Stream(rapid.Uint64().Draw(t, "seed")), newTwin()
		const least = 0.0001
		for range 400 {
			p := pairOf(int32(1+r.Below(10)), int32(11+r.Below(30)))
			w.raise(p, least*(1+r.Float()))
			if r.Below(5) == 0 {
				w.reinforce(p, r.Float()*[]float64{0.01, 1, exactUpTo, 4e7}[r.Below(r.Between(1, 4))])
			}
			w.Settle(least, []int32{1, 11})
			running := w.total
			w.recount()
			if running != w.total {
				t.Fatalf("the total is %v, and the weights sum to %v", running, w.total)
			}
		}
	})
}

func TestGraphEqualsThePlainModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := random.Stream(rapid.Uint64().Draw(t, "seed"))
		keys, least := rapid.IntRange(2, 150).Draw(t, "keys"), rapid.Float64Range(0.0001, 0.05).Draw(t, "least")
		heaviest, w := rapid.Float64Range(0.01, 0.9).Draw(t, "heaviest"), newTwin()
		for step := range 400 {
			a := r.Below(r.Between(1, keys))
			p := pairOf(int32(1+a), int32(1+(a+r.Between(1, keys-1))%keys))
			switch call := r.Below(40); {
			case call == 0:
				w.pin(p)
			case call < 15:
				w.reinforce(p, r.Float())
			default:
				w.raise(p, least+heaviest*r.Float())
			}
			w.settle(least)
			if step%10 == 9 {
				w.compare(t, int32(keys))
			}
			if step%100 == 49 {
				w.Graph = restored(t, &w.Graph)
			}
			if step%100 == 78 {
				w.Compact()
				if vertices, _ := w.Size(); w.Slots() != vertices || w.freeEdges.count != 0 {
					t.Fatalf("%d slots for %d vertices, and %d free edges", w.Slots(), vertices, w.freeEdges.count)
				}
			}
		}
	})
}

func TestTheLargestReinforcementKeepsWeightsFinite(t *testing.T) {
	const edges = 40 // eight walks of five
	w := newTwin()
	for range 100 {
		for key := range int32(edges) {
			w.raise(pairOf(100, key+1), 0.005)
			w.reinforce(pairOf(100, key+1), 1e6)
		}
		w.settle(0.001)
	}
	sum := 0.0
	for e := range w.Edges() {
		sum += e.Weight
	}
	if _, n := w.Size(); n != edges || !(math.Abs(sum-1) < 1e-6) {
		t.Errorf("%d edges sum to %v", n, sum)
	}
}

func TestStepsAreDrawnInProportionToWeight(t *testing.T) {
	r := random.Stream(1)
	for _, c := range []struct{ degree, visited int32 }{{1, 0}, {2, 0}, {3, 1}, {4, 0}, {5, 4}, {6, 2}, {17, 0}, {17, 4}} {
		const hub = 100
		w := newTwin()
		// The second round meets sums that the first has cached.
		for round := range 2 {
			for key := int32(1); key <= c.degree; key++ {
				if key%3 == 2 {
					w.pin(pairOf(hub, key))
				}
				w.raise(pairOf(hub, key), 0.02+0.2*r.Float())
				w.reinforce(pairOf(hub, key), 0.1*float64(round)*r.Float())
				w.settle(0.0001)
			}
			var path []Vertex
			total := 0.0
			for key := int32(1); key <= c.degree; key++ {
				if key <= c.visited {
					path = append(path, w.vertex(key))
				} else {
					total += w.weight(pairOf(hub, key))
				}
			}
			path = append(path, w.vertex(hub))
			const draws = 30000
			counts := map[int32]float64{}
			for range draws {
				to, ok := w.Step(path, &r)
				if !ok || slices.Contains(path, to) {
					t.Fatalf("%+v: the step is %d, %v", c, to, ok)
				}
				counts[w.Key(to)]++
			}
			for key := c.visited + 1; key <= c.degree; key++ {
				want := draws * w.weight(pairOf(hub, key)) / total
				if math.Abs(counts[key]-want) > 4*math.Sqrt(want) {
					t.Errorf("%+v: %d is drawn %v times, want %.0f", c, key, counts[key], want)
				}
			}
		}
	}
}

func TestAWalkEndsWhenEveryNeighbourIsVisited(t *testing.T) {
	r := random.Stream(1)
	for degree := range int32(6) {
		w := newTwin()
		var path []Vertex
		for key := range degree {
			w.raise(pairOf(100, key+1), 0.1)
			path = append(path, w.vertex(key+1))
		}
		if to, ok := w.Step(append(path, w.vertex(100)), &r); ok {
			t.Errorf("with %d visited neighbours it steps to %d", degree, to)
		}
	}
}
