package layout

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/limbic/limbic/ui/internal/geom"
)

// wordy is a tree whose nodes have text of so many units, which wraps.
func wordy(parents []int, lengths []float64, folded ...int) Tree {
	return Tree{
		Parents: parents,
		Folded:  func(node int) bool { return slices.Contains(folded, node) },
		Size: func(node int, width float64) geom.Point {
			return geom.Pt(min(lengths[node], width), 20*math.Ceil(lengths[node]/width))
		},
	}
}

func randomTree(seed uint64, size int) Tree {
	random := rand.New(rand.NewPCG(seed, 0))
	parents, lengths, path := []int{-1}, []float64{80}, []int{0}
	for node := 1; node < size; node++ {
		path = path[:max(len(path)-random.IntN(3), 1)]
		parents, lengths = append(parents, path[len(path)-1]), append(lengths, 40+400*math.Pow(random.Float64(), 3))
		path = append(path, node)
	}
	return wordy(parents, lengths)
}

func TestEveryNodeHasRoomOfItsOwnWithinTheWidth(t *testing.T) {
	outlines := map[bool]int{}
	for seed := range uint64(100) {
		for _, width := range []float64{320, 850, 1400} {
			placed := Place(randomTree(seed, 40), width)
			outlines[placed.Outline]++
			if len(placed.Boxes) != 40 {
				t.Fatalf("seed %d: %d boxes", seed, len(placed.Boxes))
			}
			for i, box := range placed.Boxes {
				if box.Empty() || !geom.R(0, 0, width, placed.Height).Holds(box.Rect) {
					t.Fatalf("seed %d at %v: node %d is at %v", seed, width, i, box.Rect)
				}
				for j, other := range placed.Boxes[:i] {
					if other.Overlaps(box.Rect) || other.Parent == box.Parent && other.Y >= box.Y || j == box.Parent && other.X >= box.X {
						t.Fatalf("seed %d at %v: nodes %d and %d overlap or are out of order", seed, width, j, i)
					}
				}
			}
		}
	}
	if outlines[true] == 0 || outlines[false] == 0 {
		t.Errorf("only one of the two layouts was tried: %v", outlines)
	}
}

func TestItBranchesOnlyWhenThereIsRoom(t *testing.T) {
	tree := wordy([]int{-1, 0, 1, 1}, []float64{100, 100, 300, 60})
	if Place(tree, 600).Outline || !Place(tree, 300).Outline {
		t.Error("want branches at 600 and an outline at 300")
	}
}

func TestFoldingHidesAllDescendants(t *testing.T) {
	var shown []int
	for _, box := range Place(wordy([]int{-1, 0, 1, 2, 1, 0}, []float64{9, 9, 9, 9, 9, 9}, 1), 300).Boxes {
		shown = append(shown, box.Node)
	}
	if !slices.Equal(shown, []int{0, 1, 5}) {
		t.Errorf("nodes %v show, want 0, 1 and 5", shown)
	}
}
