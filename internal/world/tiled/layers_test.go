package tiled

import (
	"image"
	"image/color"
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestGroupsFoldIntoTheirLayers(t *testing.T) {
	m := mustLoad(t, folder(t, sketch(`
		<imagelayer name="first"/>
		<group offsetx="16" opacity="0.5" tintcolor="#80ff8000"><group offsety="32" visible="0">
			<layer name="hidden" offsetx="1" opacity="0.5" tintcolor="#808080">
				<data encoding="csv">2,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0</data></layer>
			<objectgroup name="things"><object gid="2" x="0" y="16"/></objectgroup>
		</group></group>
		<imagelayer name="last" offsetx="3"><image source="sheet.png" trans="ff00ff"/></imagelayer>`)), "m.tmx")
	hidden := m.Layers[1]
	hidden.Cells = nil
	equal(t, "layer", hidden, Layer{Name: "hidden", Opacity: 0.25, Tint: color.NRGBA{128, 64, 0, 128}, OffsetX: 17, OffsetY: 32})
	equal(t, "hidden things block", plan(m), "#.... ..... .#... .....")
	equal(t, "box", m.Objects[0].Box, Box{16, 32, 16, 16})

	last := m.Layers[3]
	picture := m.Tiles[last.Picture.Tile-1]
	equal(t, "image layer", []any{last.Name, last.Visible, last.OffsetX, picture.Rect}, []any{"last", true, 3.0, image.Rect(0, 0, 32, 32)})
	equal(t, "keyed pixel", m.Images[picture.Image].NRGBAAt(0, 0), color.NRGBA{})
	equal(t, "the same pixel without a key", m.Images[m.Tiles[0].Image].NRGBAAt(0, 0), magenta)
}

func TestFlips(t *testing.T) {
	for i, got := range mustLoad(t, testdata, "flipped.tmx").Layers[0].Cells[:7] {
		equal(t, "sprite", got, Sprite{Tile: 1, FlipX: i&4 != 0, FlipY: i&2 != 0, FlipDiagonal: i&1 != 0})
	}
}

func TestInfiniteMapStartsAtItsFirstUsedTile(t *testing.T) {
	for name, text := range map[string]string{
		"XML": `<map infinite="1" tilewidth="10" tileheight="20"><tileset firstgid="1" source="sheet.tsx"/>
			<layer><data encoding="csv">
				<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk><chunk x="0" y="0" width="2" height="2">0,2,0,0</chunk>
			</data></layer><layer><data encoding="csv"/></layer>
			<objectgroup><object name="R" type="room" x="0" y="-20"><polygon points="0,0 10,0 10,40 0,40"/></object></objectgroup>
			<imagelayer><image source="sheet.png"/></imagelayer></map>`,
		"JSON": `{"infinite": true, "tilewidth": 10, "tileheight": 20.0, "tilesets": [{"firstgid": 1, "source": "sheet.tsx"}], "layers": [
			{"type": "tilelayer", "encoding": "base64", "chunks": [
				{"x": -2, "y": -2, "width": 2, "height": 2, "data": "AAAAAAAAAAAAAAAAAgAAAA=="},
				{"x": 0, "y": 0, "width": 2, "height": 2, "data": "AAAAAAIAAAAAAAAAAAAAAA=="}]},
			{"type": "tilelayer", "chunks": []},
			{"type": "group", "layers": [{"type": "objectgroup", "objects": [{"name": "R", "type": "room", "x": 0, "y": -20,
				"polygon": [{"x": 0, "y": 0}, {"x": 10, "y": 0}, {"x": 10, "y": 40}, {"x": 0, "y": 40}]}]}]},
			{"type": "imagelayer", "image": "sheet.png"}]}`,
	} {
		m := mustLoad(t, folder(t, text), "m.tmx")
		equal(t, name+": plan", plan(m), "#R. .R#")
		equal(t, name+": empty layer", m.Layers[1].Cells, make([]Sprite, 6))
		equal(t, name+": picture", point{m.Layers[3].OffsetX, m.Layers[3].OffsetY}, point{10, 20})
	}
}

func TestAnimation(t *testing.T) {
	m := mustLoad(t, folder(t, sketch("")), "m.tmx")
	equal(t, "frames", m.Tiles[3].Frames, []Frame{{1, 100}, {4, 50}})
}

func TestCollectionInJSON(t *testing.T) {
	m := mustLoad(t, folder(t, withObjects(`<object gid="8" y="32"/>`), "sheet.tsx", `{"tileoffset": {"x": 0, "y": -1}, "tiles": [
		{"id": 2, "image": "sheet.png"},
		{"id": 7, "image": "sheet.png", "x": 4, "y": 6, "width": 10, "height": 20, "type": "lamp",
		 "animation": [{"tileid": 2, "duration": 5}, {"tileid": 7, "duration": 6}]}]}`), "m.tmx")
	offset := image.Pt(0, -1)
	equal(t, "tiles", m.Tiles, []Tile{
		{Rect: image.Rect(0, 0, 32, 32), Offset: offset},
		{Rect: image.Rect(4, 6, 14, 26), Offset: offset, Frames: []Frame{{1, 5}, {2, 6}}},
	})
	equal(t, "object", []any{m.Objects[0].Class, m.Objects[0].Box}, []any{"lamp", Box{0, 11, 10, 20}})
}

func TestWidenedSheetKeepsItsTileNumbers(t *testing.T) {
	m, problems := Load(folder(t, sketch(""),
		"sheet.tsx", `<tileset tilewidth="16" tileheight="16" columns="2"><image source="sheet.png"/></tileset>`,
		"sheet.png", pngFile(t, 48, 32)), "m.tmx")
	equal(t, "warnings", len(problems), 1)
	equal(t, "third tile", m.Tiles[2].Rect, image.Rect(0, 16, 16, 32))
}

func TestTextEncodings(t *testing.T) {
	littleEndian := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	for _, c := range []struct {
		file, declared string
		encoding       encoding.Encoding
	}{
		{"base.tmx", "UTF-16", littleEndian},
		{"base.tmx", "UTF-8", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"base.tmx", "ISO-8859-1", charmap.ISO8859_1},
		{"json.tmj", "", littleEndian},
		{"json.tmj", "", unicode.UTF8BOM},
	} {
		fsys := sceneFolder(t)
		saved, err := fs.ReadFile(fsys, c.file)
		if err != nil {
			t.Fatal(err)
		}
		text := strings.NewReplacer("UTF-8", c.declared, `"floor"`, `"café"`, "\n", "\r\n").Replace(string(saved))
		fsys[c.file].Data, err = c.encoding.NewEncoder().Bytes([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		m := mustLoad(t, fsys, c.file)
		checkScene(t, m)
		equal(t, "name", m.Layers[0].Name, "café")
	}
}
