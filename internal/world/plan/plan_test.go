package plan

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/world/tiled"
)

func planOf(text string, legend ...Mark) Plan {
	p := Plan{Legend: legend}
	for _, row := range strings.Split(strings.Trim(text, "\n"), "\n") {
		p.Rows = append(p.Rows, Row{Text: row})
	}
	return p
}

func build(t testing.TB, text string, legend ...Mark) *tiled.Map {
	t.Helper()
	m, problems := Build(planOf(text, legend...))
	if m == nil {
		t.Fatal(problems)
	}
	return m
}

// roomsOf draws each room with its initial, and the rest as # or a dot.
func roomsOf(m *tiled.Map) string {
	cells := make([]byte, len(m.Walls))
	for i, isWall := range m.Walls {
		cells[i] = map[bool]byte{true: '#', false: '.'}[isWall]
	}
	for _, r := range m.Regions {
		for _, c := range r.Cells {
			cells[c] = r.Name[0]
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, m.Width) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

var legend = []Mark{
	{Character: "A", Room: "A"}, {Character: "B", Room: "B"}, {Character: "=", Type: "fence"},
	{Character: "D", Type: "door", Door: true}, {Character: "k", Type: "key"},
}

func TestARoomIsTheFloorThatItsMarkReaches(t *testing.T) {
	for name, c := range map[string][2]string{
		"a doorway parts two":          {"#A.k+.B#", "#AAA.BB#"},
		"so does a door":               {"#A.D.B#", "#AA.BB#"},
		"and a fence":                  {"#A.==.B#", "#AAABBB#"},
		"one mark twice is one room":   {"#A.#.A#", "#AA#AA#"},
		"floor with no mark has none":  {"#A.+..#", "#AA...#"},
		"a nook belongs to its room":   {"#####\n#A=.#\n#####", "#####\n#AAA#\n#####"},
		"the far side of a fence":      {"####\n#A=.\n####", "####\n#AA.\n####"},
		"corners do not join":          {"A#\n#B", "A#\n#B"},
		"what is not written is solid": {" ###\n##A#\n###", "####\n##A#\n####"},
	} {
		if got := roomsOf(build(t, c[0], legend...)); got != c[1] {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c[1])
		}
	}
}

func TestEachMarkIsAThingAndANamedOneFillsItsRectangle(t *testing.T) {
	m := build(t, "bb.TTT\ntc.TTT", Mark{Character: "b", Type: "bed"}, Mark{Character: "t", Type: "table"},
		Mark{Character: "c", Type: "chair"}, Mark{Character: "T", Type: "table", Name: "Long"})
	want := []struct {
		class string
		cells image.Rectangle
		solid bool
		width float64
	}{
		{"bed", image.Rect(0, 0, 1, 1), false, 16}, {"bed", image.Rect(1, 0, 2, 1), false, 16}, {"table", image.Rect(3, 0, 6, 2), true, 48},
		{"table", image.Rect(0, 1, 1, 2), true, 16}, {"chair", image.Rect(1, 1, 2, 2), false, 16},
	}
	if len(m.Objects) != len(want) {
		t.Fatalf("there are %d objects", len(m.Objects))
	}
	for i, o := range m.Objects {
		if w := want[i]; o.Class != w.class || o.Footprint != w.cells || o.Solid != w.solid || o.Box.Width != w.width {
			t.Errorf("got %+v, want %+v", o, w)
		}
	}
	if chair := m.Objects[4]; !slices.Contains(chair.Properties, tiled.Property{Name: "facing", Type: "string", Value: "left"}) {
		t.Errorf("the chair does not face its table: %v", chair.Properties)
	}
}

func TestEveryPictureFloorAndWallCanBeDrawn(t *testing.T) {
	for _, name := range slices.Concat(Sprites(), hangings) {
		m := build(t, "####\nx...\n.XXX\n.XXX", Mark{Character: "x", Type: name}, Mark{Character: "X", Type: strings.ToUpper(strings.ReplaceAll(name, "_", " ")), Name: "Large"})
		for _, o := range m.Objects {
			picture := m.Images[m.Tiles[o.Sprite.Tile-1].Image]
			isUnknown := picture.Rect == furniture()[unknownPicture].Frames[0].Rect && slices.Equal(picture.Pix, furniture()[unknownPicture].Frames[0].Pix)
			if filled(picture).Empty() || isUnknown && name != unknownPicture {
				t.Errorf("%s has no picture", name)
			}
		}
	}
	seen := map[string]string{}
	for _, floor := range Floors() {
		for _, wall := range Walls() {
			var pixels []byte
			for _, picture := range build(t, "###\n#A#", Mark{Character: "A", Room: "A", Floor: floor, Wall: wall}).Images {
				pixels = append(pixels, picture.Pix...)
			}
			if other := seen[string(pixels)]; other != "" {
				t.Errorf("%s with %s looks like %s", floor, wall, other)
			}
			seen[string(pixels)] = floor + " with " + wall
		}
	}
}

func TestAnyPlanIsRefusedOrHasItsWallsAndAWholeFloor(t *testing.T) {
	draws, built := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		const characters = "######........++=kDA "
		rows := make([]string, 1+draws.IntN(5))
		for y := range rows {
			for range 5 {
				rows[y] += string(characters[draws.IntN(len(characters))])
			}
		}
		m, problems := Build(planOf(strings.Join(rows, "\n"), legend...))
		if (m == nil) != problems.Failed() {
			t.Fatalf("%q: %v", rows, problems)
		}
		if m == nil {
			continue
		}
		built++
		for i, character := range strings.Join(rows, "") {
			if m.Walls[i] != strings.ContainsRune("# ", character) {
				t.Fatalf("%q: cell %d", rows, i)
			}
			if m.Walls[i] {
				continue
			}
			ground := m.Images[m.Tiles[m.Layers[0].Cells[i].Tile-1].Image]
			if own := ground.SubImage(image.Rect(0, ground.Rect.Dy()-tile, tile, ground.Rect.Dy())).(*image.NRGBA); !own.Opaque() {
				t.Fatalf("%q: cell %d has a hole", rows, i)
			}
		}
	}
	if built < 100 {
		t.Errorf("only %d plans were built", built)
	}
}

func BenchmarkLargest(b *testing.B) {
	rooms := strings.Repeat("###+####", LongestSide/8) + "\n" + strings.Repeat(strings.Repeat("#.......", LongestSide/8)+"\n", 7)
	for b.Loop() {
		build(b, strings.Repeat(rooms, LongestSide/8))
	}
}
