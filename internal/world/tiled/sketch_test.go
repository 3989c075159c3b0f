package tiled

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"testing/fstest"
)

// sheetTileset has four tiles: plain, solid, a solid desk with properties, and animated.
const sheetTileset = `<tileset name="sheet" tilewidth="16" tileheight="16">
 <image source="sheet.png"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2" class="desk"><properties>
  <property name="solid" value="true"/><property name="pose" value="sit"/><property name="cost" type="int" value="1"/>
 </properties></tile>
 <tile id="3"><animation><frame tileid="0" duration="100"/><frame tileid="3" duration="50"/></animation></tile>
</tileset>`

var magenta = color.NRGBA{R: 255, B: 255, A: 255}

// pngFile gives a clear picture whose top left pixel is magenta.
func pngFile(t testing.TB, width, height int) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	picture.SetNRGBA(0, 0, magenta)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// folder holds m.tmx, the sheet, and other files as pairs of name and content.
func folder(t testing.TB, tmx string, others ...string) fstest.MapFS {
	t.Helper()
	pairs := append([]string{"m.tmx", tmx, "sheet.tsx", sheetTileset, "sheet.png", pngFile(t, 32, 32)}, others...)
	fsys := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		fsys[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return fsys
}

// sketch gives a map of 5×4 tiles of 16 pixels, with body starting on line 2.
func sketch(body string) string {
	return `<map orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16">` +
		`<tileset firstgid="1" source="sheet.tsx"/>` + "\n" + body + `</map>`
}

// withObjects gives a sketch whose objects start on line 3.
func withObjects(objects string) string {
	return sketch("<objectgroup>\n" + objects + "</objectgroup>")
}

// withProperty gives a sketch with one object, whose property is on line 4.
func withProperty(attrs string) string {
	return withObjects("<object id=\"1\"><properties>\n<property " + attrs + "/></properties></object>")
}
