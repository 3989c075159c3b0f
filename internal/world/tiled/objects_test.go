package tiled

import (
	"image"
	"testing"
)

func TestFootprints(t *testing.T) {
	const oneRow = `<properties><property name="footprint" type="int" value="1"/></properties>`
	for name, c := range map[string]struct {
		object    string
		footprint image.Rectangle
		tile      image.Point
	}{
		"point":            {`<object x="32" y="31.9"><point/></object>`, image.Rect(2, 1, 3, 2), image.Pt(2, 1)},
		"even size":        {`<object x="16" y="16" width="32" height="32"/>`, image.Rect(1, 1, 3, 3), image.Pt(1, 2)},
		"odd size":         {`<object x="16" y="16" width="48" height="48"/>`, image.Rect(1, 1, 4, 4), image.Pt(2, 2)},
		"off the grid":     {`<object x="9" y="7" width="32" height="16"/>`, image.Rect(1, 0, 3, 1), image.Pt(1, 0)},
		"between centres":  {`<object x="17" y="17" width="3" height="3"/>`, image.Rect(1, 1, 2, 2), image.Pt(1, 1)},
		"thin":             {`<object x="0" y="17" width="48" height="3"/>`, image.Rect(0, 1, 3, 2), image.Pt(1, 1)},
		"partly outside":   {`<object x="-32" y="48" width="48" height="48"/>`, image.Rect(0, 3, 1, 4), image.Pt(0, 3)},
		"tile":             {`<object gid="1" x="16" y="48"/>`, image.Rect(1, 2, 2, 3), image.Pt(1, 2)},
		"tall furniture":   {`<object gid="1" x="16" y="48" width="32" height="48">` + oneRow + `</object>`, image.Rect(1, 2, 3, 3), image.Pt(1, 2)},
		"turned rectangle": {`<object x="32" y="0" width="48" height="16" rotation="90"/>`, image.Rect(1, 0, 2, 3), image.Pt(1, 1)},
		"turned tile":      {`<object gid="1" x="32" y="16" width="32" height="16" rotation="90"/>`, image.Rect(2, 1, 3, 3), image.Pt(2, 2)},
		"polyline":         {`<object x="64" y="20"><polyline points="0,0 -48,0"/></object>`, image.Rect(1, 1, 4, 2), image.Pt(2, 1)},
	} {
		o := mustLoad(t, folder(t, withObjects(c.object)), "m.tmx").Objects[0]
		equal(t, name+": footprint", o.Footprint, c.footprint)
		equal(t, name+": tile", o.Tile, c.tile)
	}
}

func TestRoomShapes(t *testing.T) {
	for name, c := range map[string]struct{ objects, want string }{
		"ellipse": {`<object name="R" type="ROOM" width="80" height="64"><ellipse/></object>`, ".RRR. RRRRR RRRRR .RRR."},
		"capsule": {`<object name="R" class="room" width="80" height="32"><capsule/></object>`, "RRRRR RRRRR ..... ....."},
		"concave": {
			`<object name="R" type="room"><polygon points="0,0 16,0 16,32 64,32 64,0 80,0 80,48 0,48"/></object>`,
			"R...R R...R RRRRR .....",
		},
		"turned":       {`<object name="R" type="room" x="48" y="48" width="48" height="16" rotation="-90"/>`, "...R. ...R. ...R. ....."},
		"diamond":      {`<object name="R" type="room" x="40" y="0" width="34" height="34" rotation="45"/>`, "..R.. .RRR. ..R.. ....."},
		"past the map": {`<object name="R" type="room" x="-99" y="-99" width="131" height="999"/>`, "RR... RR... RR... RR..."},
		"shared edge through centres": {
			`<object name="B" type="room"><polygon points="0,0 64,0 64,64"/></object>
			 <object name="A" type="room"><polygon points="0,0 64,64 0,64"/></object>`,
			"BBBB. ABBB. AABB. AAAB.",
		},
	} {
		equal(t, name, plan(mustLoad(t, folder(t, withObjects(c.objects)), "m.tmx")), c.want)
	}
}

func TestClassesSortObjects(t *testing.T) {
	m := mustLoad(t, folder(t, withObjects(`
		<object name="Block" type="Area" width="80" height="64"><properties><property name="label" value="The block"/></properties></object>
		<object name="Start" type="Spawn"/><object name="Start" type="Printer"/><object/>`)), "m.tmx")
	equal(t, "area", m.Regions[0].Area, true)
	equal(t, "its properties", m.Regions[0].Properties, []Property{{"label", "string", "The block"}})
	var classes []string
	for _, o := range m.Objects {
		classes = append(classes, o.Class)
	}
	equal(t, "classes", classes, []string{"spawn", "Printer", ""})
}

func TestObjectWinsOverTemplateOverTile(t *testing.T) {
	const placed = `
		<object id="1" gid="3" x="0" y="16"/>
		<object id="2" template="parts\desk.tx" x="16" y="16"/>
		<object id="3" template="parts/desk.tj" x="48" y="16" type="table"><properties>
			<property name="solid" type="bool" value="false"/><property name="cost" type="float" value="2.5"/>
		</properties></object>`
	m := mustLoad(t, folder(t, withObjects(placed),
		"parts/desk.tx", `<template><tileset firstgid="11" source="../sheet.tsx"/><object gid="13" width="32" height="16">
			<properties><property name="cost" type="int" value="2"/><property name="tags" value=" big , ,wood,big"/></properties>
		</object></template>`,
		"parts/desk.tj", `{"type": "template", "tileset": {"firstgid": 21, "source": "/sheet.tsx"},
			"object": {"gid": 23, "name": "Oak", "properties": [{"name": "pose", "type": "string", "value": "lean"}]}}`,
	), "m.tmx")
	equal(t, "plan", plan(m), "###.. ..... ..... .....")
	plain, big, oak := m.Objects[0], m.Objects[1], m.Objects[2]
	equal(t, "classes", []string{plain.Class, big.Class, oak.Class}, []string{"desk", "desk", "table"})
	equal(t, "from the tile", plain.Properties, []Property{{"pose", "string", "sit"}, {"cost", "int", "1"}})
	equal(t, "from the template", big.Properties, []Property{{"pose", "string", "sit"}, {"cost", "int", "2"}})
	equal(t, "its own", oak.Properties, []Property{{"pose", "string", "lean"}, {"cost", "float", "2.5"}})
	equal(t, "tags", big.Tags, []string{"big", "wood"})
	equal(t, "name and sprite", []any{oak.Name, oak.Sprite}, []any{"Oak", Sprite{Tile: 3}})
}

func TestPropertyValues(t *testing.T) {
	m := mustLoad(t, folder(t, withObjects(`<object id="1"><properties>
		<property name="in" type="object" value="2"/><property name="owner" type="object" value="0"/>
		<property name="note">two
lines</property><property name="empty" value=""/>
		</properties></object><object id="2" name="Hall" type="room" width="16" height="16"/>`)), "m.tmx")
	equal(t, "properties", m.Objects[0].Properties, []Property{
		{"in", "object", "Hall"}, {"owner", "object", ""}, {"note", "string", "two\nlines"}, {"empty", "string", ""},
	})
}

func TestAlignmentAndOffsetPlaceTheBox(t *testing.T) {
	m := mustLoad(t, folder(t, withObjects(`<object gid="2147483649" x="40" y="32" width="32" height="32"/>
		<object gid="1" x="40" y="32" rotation="90" visible="0"/>`),
		"sheet.tsx", `<tileset tilewidth="16" tileheight="16" objectalignment="center"><tileoffset x="2" y="0"/><image source="sheet.png"/></tileset>`,
	), "m.tmx")
	equal(t, "scaled", m.Objects[0].Box, Box{28, 16, 32, 32})
	equal(t, "flipped", m.Objects[0].Sprite, Sprite{Tile: 1, FlipX: true})
	equal(t, "turned about its centre", m.Objects[1].Box, Box{32, 10, 16, 16})
	equal(t, "hidden", m.Objects[1].Sprite, Sprite{})
}

func TestDrawingOrderSkipsObjectsOutside(t *testing.T) {
	const objects = `<object name="Low" y="40"/><object name="Gone" x="80"/><object name="High" y="8"/></objectgroup>`
	m, problems := Load(folder(t, sketch(`<objectgroup>`+objects+"\n"+`<objectgroup draworder="index">`+objects)), "m.tmx")
	equal(t, "problems", problems.Error(), `m.tmx:2:41: warning: object "Gone" is outside the map, and is left out`+"\n"+
		`m.tmx:3:59: warning: object "Gone" is outside the map, and is left out`)
	equal(t, "top down", m.Layers[0].Objects, []int{1, 0})
	equal(t, "by index", m.Layers[1].Objects, []int{2, 3})
}
