package tiled

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// solidOf draws the solid cells of a map, with a space between rows.
func solidOf(t *testing.T, o Options, tmx string, others ...string) string {
	t.Helper()
	m, problems := o.Load(folder(t, tmx, others...), "m.tmx")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	var picture strings.Builder
	for cell, solid := range m.Solid {
		if cell > 0 && cell%m.Width == 0 {
			picture.WriteByte(' ')
		}
		picture.WriteByte(map[bool]byte{true: '#', false: '.'}[solid])
	}
	return picture.String()
}

func solidShape(attrs, shape string) string {
	return withObjects(`<object ` + attrs + `><properties><property name="solid" value="true"/></properties>` + shape + `</object>`)
}

func TestASolidObjectBlocksByItsShape(t *testing.T) {
	for name, c := range map[string][2]string{
		"a line through centres": {solidShape(`x="8" y="8"`, `<polyline points="0,0 48,0 48,32"/>`), "####. ...#. ...#. ....."},
		"a line between cells":   {solidShape(`x="32" y="0"`, `<polyline points="0,0 0,48"/>`), "..#.. ..#.. ..#.. ....."},
		"a triangle":             {solidShape(``, `<polygon points="0,0 66,0 0,66"/>`), "####. ###.. ##... #...."},
		"a polygon on the grid":  {solidShape(``, `<polygon points="16,16 64,16 64,32 32,32 32,48 16,48"/>`), "..... .###. .#... ....."},
		"a thin arm":             {solidShape(``, `<polygon points="0,0 16,0 16,1 64,1 64,4 16,4 16,16 0,16"/>`), "####. ..... ..... ....."},
		"an ellipse":             {solidShape(`width="64" height="64"`, `<ellipse/>`), ".##.. ####. ####. .##.."},
		"a tiny ellipse":         {solidShape(`x="17" y="17" width="3" height="3"`, `<ellipse/>`), "..... .#... ..... ....."},
		"a turned rectangle":     {solidShape(`x="4" y="0" width="80" height="6" rotation="45"`, ``), "#.... .#... ..#.. ...#."},
	} {
		equal(t, name, solidOf(t, Options{}, c[0]), c[1])
	}
	line := solidShape(`x="8" y="8"`, `<polyline points="0,0 48,0 48,32"/>`)
	equal(t, "as the first release read it", solidOf(t, Options{Boxes: true}, line), "###.. ###.. ..... .....")
}

func TestNobodyCanStepAcrossALineOrAThinPolygon(t *testing.T) {
	draws := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		// It runs from the top of the map to the bottom, and leaves the outer columns free.
		x := func() int { return 17 + draws.IntN(44) }
		top, bend, bottom := x(), image.Pt(x(), draws.IntN(64)), x()
		line := fmt.Sprintf("%d,0 %d,%d %d,64", top, bend.X, bend.Y, bottom)
		back := fmt.Sprintf(" %d,64 %d,%d %d,0", bottom+2, bend.X+2, bend.Y, top+2)
		for _, shape := range []string{`<polyline points="` + line + `"/>`, `<polygon points="` + line + back + `"/>`} {
			for _, tmx := range []string{solidShape("", shape), withObjects(`<object type="collision">` + shape + `</object>`)} {
				rows := strings.Fields(solidOf(t, Options{}, tmx))
				reached := []image.Point{{}}
				for i := 0; i < len(reached); i++ {
					for _, side := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
						if p := reached[i].Add(side); p.In(image.Rect(0, 0, 5, 4)) && rows[p.Y][p.X] == '.' && !slices.Contains(reached, p) {
							reached = append(reached, p)
						}
					}
				}
				if rows[0][0] == '#' || slices.Contains(reached, image.Pt(4, 0)) {
					t.Fatalf("%s gives %v", shape, rows)
				}
			}
		}
	}
}

// shapedSheet has a tile with a strip along its top, one with a corner, and a tall tree with a trunk.
const shapedSheet = `<tileset tilewidth="16" tileheight="16">
<tile id="0"><image source="small.png"/><objectgroup><object width="16" height="3"/></objectgroup></tile>
<tile id="1"><image source="small.png"/><objectgroup><object width="4" height="4"/></objectgroup></tile>
<tile id="2"><image source="sheet.png"/><objectgroup><object x="18" y="18" width="12" height="12"><ellipse/></object></objectgroup></tile>
</tileset>`

func TestTheCollisionShapesOfTilesBlockWhereTheyAreDrawn(t *testing.T) {
	second := func(gid uint32) string {
		return withData(`encoding="csv"`, fmt.Sprintf("0,0,0,0,0,0,%d,0,0,0,0,0,0,0,0,0,0,0,0,0", gid))
	}
	for name, c := range map[string][2]string{
		"a strip that parts two cells": {second(1), "..... .#... ..... ....."},
		"a corner that parts none":     {second(2), "..... ..... ..... ....."},
		"a strip beside a wall":        {withData(`encoding="csv"`, "1,0,0,0,0"+strings.Repeat(",0", 15)), "..... ..... ..... ....."},
		"a large tile":                 {second(3), "..... ..#.. ..... ....."},
		"flipped":                      {second(3 | flipX | flipY), ".#... ..... ..... ....."},
		"an object":                    {withObjects(`<object gid="3" x="32" y="64" width="32" height="32"/>`), "..... ..... ..... ...#."},
	} {
		equal(t, name, solidOf(t, Options{}, c[0], "sheet.tsx", shapedSheet, "small.png", pngFile(t, 16, 16)), c[1])
	}
}

func TestOnlyANameThatMeansCollisionsMakesWalls(t *testing.T) {
	for name, blocks := range map[string]bool{
		"Collisions": true, "collision_layer": true, "MapCollider": true, "Piano collisions": true,
		"No collision": false, "non-collidable": false, "DecorNoCollision": false, "Collie": false, "Ground": false,
	} {
		got := solidOf(t, Options{}, sketch(`<objectgroup name="`+name+`"><object width="16" height="16"/></objectgroup>`))
		equal(t, name, got[0] == '#', blocks)
	}
}

func TestAClassHasTheDefaultsOfTheProject(t *testing.T) {
	const project = `{"folders": ["."], "propertyTypes": [
 {"name": "Mood", "type": "enum", "values": ["glad", "sad"]},
 {"name": "crate", "type": "class", "members": [
  {"name": "solid", "type": "bool", "value": true}, {"name": "coins", "type": "int", "value": 3},
  {"name": "footprint", "type": "int", "value": 0}, {"name": "inner", "type": "class", "value": {}}]}]}`
	tmx := withObjects(`<object type="crate"/><object type="crate" x="16"><properties><property name="solid" value="false"/></properties></object>`)
	fsys := folder(t, "", "game.tiled-project", project, "maps/m.tmx", strings.Replace(tmx, "sheet.tsx", "../sheet.tsx", 1))
	m, problems := Load(fsys, "maps/m.tmx")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	equal(t, "solid", fmt.Sprint(m.Objects[0].Solid, m.Objects[1].Solid), "true false")
	equal(t, "properties", fmt.Sprint(m.Objects[1].Properties), "[{coins int 3}]")
	equal(t, "it is watched", slices.Contains(m.Files, "game.tiled-project"), true)

	const ofTile = `{"propertyTypes": [{"name": "rock", "members": [{"name": "collides", "type": "bool", "value": true}]}]}`
	sheet := `<tileset tilewidth="16" tileheight="16"><image source="sheet.png"/><tile id="0" class="rock"/></tileset>`
	got := solidOf(t, Options{}, withData(`encoding="csv"`, "1,2"+strings.Repeat(",0", 18)), "sheet.tsx", sheet, "p.tiled-project", ofTile)
	equal(t, "a tile's class", got[:2], "#.")
	checkProblem(t, "p.tiled-project:2:1: invalid JSON", sketch(""), "p.tiled-project", "{\n]")
}

func TestATallSheetLoads(t *testing.T) {
	m, problems := Load(folder(t, sketch(""), "sheet.png", pngFile(t, 32, 10016)), "m.tmx")
	if len(problems) > 0 || len(m.Tiles) != 1252 || m.Tiles[1251].Rect != image.Rect(16, 10000, 32, 10016) {
		t.Error(problems)
	}
}

func TestFillModeKeepsATilesProportions(t *testing.T) {
	const sheet = `<tileset tilewidth="32" tileheight="16" tilerendersize="grid" fillmode="preserve-aspect-fit"><image source="sheet.png"/></tileset>`
	tmx := withObjects(`<object gid="1" y="64" width="64" height="64"/>`)
	m, _ := Load(folder(t, tmx, "sheet.tsx", sheet), "m.tmx")
	equal(t, "an object", m.Objects[0].Box, Box{0, 16, 64, 32})
	equal(t, "a cell", m.CellBox(Sprite{Tile: 1}), Box{0, 4, 16, 8})
	m, _ = Load(folder(t, tmx, "sheet.tsx", strings.Replace(sheet, "preserve-aspect-fit", "stretch", 1)), "m.tmx")
	equal(t, "a stretched object", m.Objects[0].Box, Box{0, 0, 64, 64})
	equal(t, "a stretched cell", m.CellBox(Sprite{Tile: 1}), Box{0, 0, 16, 16})
}
