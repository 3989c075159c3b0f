package tiled

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"strings"
	"testing"
)

func withData(attrs, content string) string {
	return sketch(`<layer name="L"><data ` + attrs + `>` + content + `</data></layer>`)
}

func zlibZeros(t *testing.T, size int) string {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	if _, err := writer.Write(make([]byte, size)); err != nil {
		t.Fatal(err)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// checkProblem expects one problem that starts with want. It must stop the load
// unless it is a warning.
func checkProblem(t *testing.T, want, tmx string, others ...string) {
	t.Helper()
	m, problems := Load(folder(t, tmx, others...), "m.tmx")
	if len(problems) != 1 || !strings.HasPrefix(problems.Error(), want) {
		t.Errorf("got  %v\nwant %s", problems, want)
	}
	if (m != nil) != strings.Contains(want, "warning") {
		t.Errorf("%s: got a map: %t", want, m != nil)
	}
}

func TestMistakesInAMap(t *testing.T) {
	const tiles = `"tilewidth": 1, "tileheight": 1, "width": 2, "height": 1`
	for _, c := range [][2]string{
		{" \n", "m.tmx:1:1: the file is empty"},
		{"hello", "m.tmx:1:1: this is not a Tiled map: it is neither"},
		{sheetTileset, `m.tmx:1:1: this is not a Tiled map: it holds a "tileset"`},
		{"<map>\n<layer>", "m.tmx:2:8: invalid XML: the file ends too soon"},
		{sketch("") + "\n<map/>", "m.tmx:3:1: invalid XML: there is more after"},
		{"{\n \"width\": 1,}", "m.tmx:2:13: invalid JSON"},
		{"{\n\"a\": \"\xe9\"}", "m.tmx:2:7: invalid JSON: the text is not UTF-8"},
		{"{" + tiles + `, "layers": [{"type": "tilelayer",` + "\n" + `"data": [0, 7]}]}`, `m.tmx:2:13: layer "" at (1,0) uses tile number (gid) 7`},
		{"{" + tiles + `, "layers": [` + "\n" + `{"type": "objects"}]}`, `m.tmx:2:1: warning: "objects" is not a kind of layer`},
		{`<map width="2" height="2"/>`, "m.tmx:1:1: the map's tiles are 0×0 pixels"},
		{`<map infinite="1" tilewidth="1" tileheight="1"/>`, "m.tmx:1:1: the map is infinite and has no tiles"},
		{sketch(`<tileset firstgid="1" source="sheet.tsx"/>`), "m.tmx:2:1: the tileset needs a firstgid"},
		{sketch(`<tileset firstgid="9" source="a/../../x.tsx"/>`), `m.tmx:2:1: the path "a/../../x.tsx" leads outside`},
		{sketch(`<tileset firstgid="9" source="C:\x.tsx"/>`), `m.tmx:2:1: the path "C:\\x.tsx" names a drive`},
		{sketch(`<tileset firstgid="9" source="."/>`), "m.tmx:2:1: cannot read the tileset .: it is not a file"},
		{sketch(`<layer name="L"/>`), `m.tmx:2:1: layer "L" has no tile data`},
		{sketch(`<layer name="L" width="4" height="5"><data/></layer>`), `m.tmx:2:1: layer "L" is 4×5 tiles, but the map is 5×4`},
		{sketch(`<group tintcolor="red"/>`), `m.tmx:2:1: the group's tintcolor is "red"`},
		{sketch("<group><properties>\n<property name=\"solid\"/></properties></group>"), "m.tmx:3:1: warning: solid has no effect on a layer"},
		{withData(`encoding="csv"`, "\n1,-1"), `m.tmx:3:3: cannot read the tile data of layer "L": "-1" is not a tile number`},
		{withData(`encoding="hex"`, ""), `m.tmx:2:17: cannot read the tile data of layer "L": the encoding "hex"`},
		{withData(`encoding="base64"`, "!"), `m.tmx:2:17: cannot read the tile data of layer "L": it is not valid base64`},
		{withData(`encoding="base64" compression="zstd"`, "AAAAAAAA"), `m.tmx:2:17: cannot read the tile data of layer "L": its zstd stream is damaged`},
		{withObjects(`<object id="7" type="room" width="16" height="16"/>`), "m.tmx:3:1: warning: this room has no name, and is called room#7"},
		{withObjects(`<object name="R" type="room" x="99" width="9" height="9"/>`), `m.tmx:3:1: warning: room "R" is outside the map`},
		{withObjects(`<object name="R" type="room"><point/></object>`), `m.tmx:3:1: warning: room "R" covers the centre of no tile`},
		{withObjects(`<object x="NaN"/>`), `m.tmx:3:1: the object's x is "NaN", but must be a number`},
		{withObjects(`<object x="1" x="2"/>`), `m.tmx:3:1: the object's x is given twice`},
		{withObjects(`<object><polygon points="1,2 3"/></object>`), `m.tmx:3:9: the polygon's points is "1,2 3"`},
		{withObjects(`<object name="A" gid="5"/>`), `m.tmx:3:1: object "A" uses tile number (gid) 5, which is out of range`},
		{withObjects(`<object template="t.tx"/><object template="t.tx"/>`), "m.tmx:3:1: cannot read the template t.tx: no such file"},
		{withProperty(`name="solid" value="maybe"`), `m.tmx:4:1: the property solid is "maybe"`},
		{withProperty(`name="Solid" value="true"`), `m.tmx:4:1: warning: the property "Solid" has no special meaning`},
		{withProperty(`name="footprint" type="int" value="0"`), `m.tmx:4:1: the property footprint is "0"`},
		{withProperty(`name="cost" type="float" value="1,5"`), `m.tmx:4:1: the property "cost" is "1,5", but must be a number`},
		{withProperty(`name="stats" type="class"`), `m.tmx:4:1: warning: the property "stats" is left out`},
		{withProperty(`name="key" type="object" value="9"`), `m.tmx:3:1: warning: the property "key" refers to object 9, which is not on the map`},
	} {
		checkProblem(t, c[1], c[0])
	}
}

func TestMistakesInATileset(t *testing.T) {
	const sheet = `<tileset tilewidth="16" tileheight="16">`
	for _, c := range [][2]string{
		{sheet + "\n" + `<image source="m.tmx"/></tileset>`, "2:1: cannot read the image m.tmx: it is not a PNG"},
		{sheet + "\n" + `<image><data/></image></tileset>`, "2:1: the image is stored inside this file"},
		{`<tileset tilewidth="64" tileheight="8">` + "\n" + `<image source="sheet.png"/></tileset>`, "2:1: the image is 32×32 pixels, too small"},
		{sheet + "\n" + `<tile id="0" x="20" width="16"><image source="sheet.png"/></tile></tileset>`, "2:1: tile 0 reaches outside its image"},
		{strings.Replace(sheetTileset, `tileid="0"`, `tileid="9"`, 1), "7:2: the animation of tile 3 shows tile 9"},
		{"{\"tileproperties\":\n{}}", "2:1: this is the JSON format of Tiled 1.1"},
	} {
		checkProblem(t, "sheet.tsx:"+c[1], sketch(""), "sheet.tsx", c[0])
	}
}

func TestLimits(t *testing.T) {
	const start, tooLarge = `<map tilewidth="1" tileheight="1" `, "the map is too large: "
	const largest = start + `width="2048" height="2048">`
	const farChunks = `<chunk width="1" height="1">1</chunk><chunk x="99999" width="1" height="1">1</chunk>`
	checkProblem(t, "m.tmx:1:1: "+tooLarge+"4097×1 tiles", start+`width="4097" height="1"/>`)
	checkProblem(t, "m.tmx:1:1: "+tooLarge+"4096×4096 tiles", start+`width="4096" height="4096"/>`)
	checkProblem(t, "m.tmx:1:1: "+tooLarge+"it has more than 33554432 cells", largest+strings.Repeat("<layer/>", 9)+"</map>")
	checkProblem(t, "m.tmx:1:1: "+tooLarge+"100000×1 tiles",
		start+`infinite="1"><tileset firstgid="1" source="sheet.tsx"/><layer><data encoding="csv">`+farChunks+`</data></layer></map>`)
	checkProblem(t, "m.tmx:1026:1: "+tooLarge+"it has more than 1024 layers", sketch(strings.Repeat("<group/>\n", 1100)))
	checkProblem(t, "m.tmx:65:1: elements are nested", sketch(strings.Repeat("<group>\n", 99)))
	checkProblem(t, `m.tmx:2:17: cannot read the tile data of layer "L": it has more than the 20 tiles`,
		withData(`encoding="base64" compression="zlib"`, zlibZeros(t, 1<<20)))
	checkProblem(t, "sheet.tsx:2:2: the image sheet.png is 65537×1 pixels", sketch(""), "sheet.png", pngFile(t, 65537, 1))
	checkProblem(t, "sheet.tsx:1:1: "+tooLarge+"it has more than 262144 tiles", sketch(""),
		"sheet.tsx", `<tileset tilewidth="1" tileheight="1"><image source="sheet.png"/></tileset>`, "sheet.png", pngFile(t, 513, 512))

	fsys := folder(t, "")
	fsys["m.tmx"].Data = make([]byte, maxFileBytes+1)
	_, problems := Load(fsys, "m.tmx")
	equal(t, "large file", problems.Error(), "m.tmx: cannot read the map m.tmx: it is larger than 64 MiB")
}

func TestAnErrorIsKeptAfterManyWarnings(t *testing.T) {
	m, problems := Load(folder(t, withObjects(strings.Repeat(`<object x="-99"/>`, 500)+`<object gid="99"/>`)), "m.tmx")
	if m != nil || !problems.Failed() || len(problems) != maxProblems+2 {
		t.Errorf("got %d problems, failed: %t", len(problems), problems.Failed())
	}
}
