package tiled

import (
	"image"
	"io/fs"
	"maps"
	"slices"
	"testing"
	"testing/fstest"
)

// sceneFolder gives a copy of testdata in memory.
func sceneFolder(t testing.TB) fstest.MapFS {
	t.Helper()
	fsys := fstest.MapFS{}
	err := fs.WalkDir(testdata, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			fsys[name] = &fstest.MapFile{}
			fsys[name].Data, err = fs.ReadFile(testdata, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return fsys
}

// FuzzLoad changes a map, and the tileset and template that most maps use.
func FuzzLoad(f *testing.F) {
	scene := sceneFolder(f)
	chair := scene["chair.tx"].Data
	for _, name := range sceneFiles(f) {
		f.Add(scene[name].Data, scene["tiles.tsx"].Data, chair)
	}
	for _, name := range []string{"tiles.tsj", "collection.tsx"} {
		f.Add(scene["templates.tmx"].Data, scene[name].Data, chair)
	}
	f.Fuzz(func(t *testing.T, tmx, tileset, template []byte) {
		fsys := maps.Clone(scene)
		fsys["m.tmx"], fsys["tiles.tsx"], fsys["chair.tx"] = &fstest.MapFile{Data: tmx}, &fstest.MapFile{Data: tileset}, &fstest.MapFile{Data: template}
		m, problems := Load(fsys, "m.tmx")
		if (m == nil) != problems.Failed() {
			t.Fatalf("got a map: %t, with the problems: %v", m != nil, problems)
		}
		if m != nil {
			checkIndexes(t, m)
		}
	})
}

// checkIndexes checks what users of a Map take for granted.
func checkIndexes(t *testing.T, m *Map) {
	require := func(holds bool, what string) {
		if !holds {
			t.Fatalf("out of range: %s", what)
		}
	}
	exists := func(s Sprite) bool { return s.Tile >= 0 && int(s.Tile) <= len(m.Tiles) }
	cells := m.Width * m.Height
	require(cells > 0 && len(m.Solid) == cells, "size")
	for _, tile := range m.Tiles {
		require(!tile.Rect.Empty() && tile.Rect.In(m.Images[tile.Image].Rect), "a tile's rectangle")
		for _, frame := range tile.Frames {
			require(frame.Tile > 0 && exists(Sprite{Tile: frame.Tile}), "a frame")
		}
	}
	for _, r := range m.Regions {
		require(len(r.Cells) > 0 && slices.IsSorted(r.Cells) && r.Cells[0] >= 0 && int(slices.Max(r.Cells)) < cells, "a region's cells")
	}
	for _, o := range m.Objects {
		require(o.Tile.In(o.Footprint) && o.Footprint.In(image.Rect(0, 0, m.Width, m.Height)) && exists(o.Sprite), "an object")
	}
	var drawn []int
	for _, layer := range m.Layers {
		require(layer.Cells == nil || len(layer.Cells) == cells, "a layer's size")
		require(exists(layer.Picture) && !slices.ContainsFunc(layer.Cells, func(s Sprite) bool { return !exists(s) }), "a layer's sprites")
		drawn = append(drawn, layer.Objects...)
	}
	slices.Sort(drawn)
	require(len(drawn) == len(m.Objects), "the number of objects in layers")
	for i, index := range drawn {
		require(i == index, "a layer's objects")
	}
}
