package tiled

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var testdata = os.DirFS("testdata")

func mustLoad(t *testing.T, fsys fs.FS, name string) *Map {
	t.Helper()
	m, problems := Load(fsys, name)
	if len(problems) > 0 {
		t.Fatalf("unexpected problems:\n%v", problems)
	}
	return m
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// plan draws a map with # for what blocks, and the initial of a cell's region.
func plan(m *Map) string {
	cells := slices.Repeat([]byte{'.'}, m.Width*m.Height)
	for _, region := range m.Regions {
		for _, cell := range region.Cells {
			cells[cell] = region.Name[0]
		}
	}
	for cell, solid := range m.Solid {
		if solid {
			cells[cell] = '#'
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, m.Width) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

// pixels gives what a sprite shows, without its flips.
func pixels(m *Map, s Sprite) string {
	if s.Tile == 0 {
		return ""
	}
	tile := m.Tiles[s.Tile-1]
	picture := m.Images[tile.Image]
	var shown []byte
	for y := tile.Rect.Min.Y; y < tile.Rect.Max.Y; y++ {
		for x := tile.Rect.Min.X; x < tile.Rect.Max.X; x++ {
			if c := picture.NRGBAAt(x, y); c.A > 0 {
				shown = append(shown, byte(x-tile.Rect.Min.X), c.R, c.G, c.B, c.A)
			}
		}
	}
	return string(shown)
}

// appearance lists the pixels of all that is drawn, from the bottom up.
func appearance(m *Map) []string {
	var drawn []string
	for _, layer := range m.Layers {
		if !layer.Visible {
			continue
		}
		for _, sprite := range layer.Cells {
			drawn = append(drawn, pixels(m, sprite))
		}
		for _, i := range layer.Objects {
			drawn = append(drawn, fmt.Sprint(m.Objects[i].Box)+pixels(m, m.Objects[i].Sprite))
		}
	}
	return drawn
}

func sceneFiles(t testing.TB) []string {
	var names []string
	for _, pattern := range []string{"*.tm[xj]", "maps/*.tmx"} {
		found, err := fs.Glob(testdata, pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("no maps match %s: %v", pattern, err)
		}
		names = append(names, found...)
	}
	return names
}

func checkScene(t *testing.T, m *Map) {
	t.Helper()
	equal(t, "plan", plan(m), "############ #HHHHH#KKKK# #HHHHH#KKKK# #HHHHH#KKKK# #HHHHH.KKKK# #HHHHH#KKKK# #HHHHH#KKKK# ############")
	var named []string
	for _, r := range m.Regions {
		named = append(named, fmt.Sprint(r.Name, " ", len(r.Cells)))
	}
	for _, o := range m.Objects {
		named = append(named, fmt.Sprint(o.Name, " ", o.Class, " ", o.Tile, o.Tags))
	}
	equal(t, "rooms and objects", named, []string{
		"Hall 30", "Kitchen 24", "Printer1 printer (9,2) [machine noisy]", "Chair1 chair (3,3) []", "Alice spawn (2,5) []",
	})
}

func TestEveryWayOfSavingGivesTheSameWorld(t *testing.T) {
	want := appearance(mustLoad(t, testdata, "base.tmx"))
	for _, name := range sceneFiles(t) {
		t.Run(name, func(t *testing.T) {
			m := mustLoad(t, testdata, name)
			checkScene(t, m)
			if !slices.Equal(appearance(m), want) {
				t.Error("it does not look like base.tmx")
			}
		})
	}
}

func TestBrokenMapsNameFileAndCause(t *testing.T) {
	for name, want := range map[string]string{
		"gid_out_of_range.tmx": `20:5: layer "walls" at (2,2) uses tile number (gid) 99, which is out of range`,
		"isometric.tmx":        `2:1: the map's orientation is "isometric"`,
		"missing_image.tmx":    `4:2: cannot read the image `,
		"missing_tileset.tmx":  `3:2: cannot read the tileset `,
		"truncated_data.tmx":   `17:3: the data of layer "walls" has `,
	} {
		name = path.Join("broken", name)
		m, problems := Load(testdata, name)
		if m != nil || len(problems) != 1 || !strings.HasPrefix(problems.Error(), name+":"+want) {
			t.Errorf("%s: got %v, want only %s", name, problems, want)
		}
	}
}

func TestFilesListsAllThatWasRead(t *testing.T) {
	m := mustLoad(t, testdata, "templates.tmx")
	equal(t, "files", m.Files, []string{"templates.tmx", "tiles.tsx", "tiles.png", "room.tx", "printer.tx", "chair.tx"})
	equal(t, "tiles of a tileset that map and template share", len(m.Tiles), 6)
}

// The examples that come with Tiled are not ours to keep here.
func TestTiledsOwnExamples(t *testing.T) {
	const dir = "../../../../shared/data/public/tiled"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("the examples of Tiled's source are not at hand:", err)
	}
	walls := mustLoad(t, os.DirFS(dir), "perspective_walls.tmx")
	equal(t, "size", image.Pt(walls.Width, walls.Height), image.Pt(32, 32))
	equal(t, "tiles", len(walls.Tiles), 16)
	equal(t, "last tile", walls.Tiles[15], Tile{Rect: image.Rect(192, 192, 256, 256), Offset: image.Pt(-32, 0)})

	forest := mustLoad(t, os.DirFS(dir), "forest/forest.tmx")
	equal(t, "size", image.Pt(forest.Width, forest.Height), image.Pt(40, 16))
	equal(t, "objects", len(forest.Objects), 13)
	equal(t, "images", len(forest.Images), 1)
	squirrel := forest.Tiles[forest.Objects[12].Sprite.Tile-1]
	equal(t, "squirrel", squirrel.Rect, image.Rect(116, 824, 141, 849))
	equal(t, "frames", len(squirrel.Frames), 2)
}
