package scenario_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/scenario"
)

// foreign loads a map of 7×4 tiles with no room. Its one tile is described by tile, and Ann walks from west to east.
func foreign(options, tile, layers string) *scenario.Scenario {
	files := fixture.Files("")
	files["test/scenario.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nmap: {file: map.tmx, " + options + "}\n" +
		"agents: {Ann: {spawn: West, do: [{go_to: East}, {wait: forever}]}}")}
	files["test/map.tmx"] = &fstest.MapFile{Data: []byte(`<map width="7" height="4" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="0" ` + tile + `<image source="wall.png"/></tile><tile id="1"><image source="wall.png"/></tile></tileset>
<objectgroup><object name="West" type="spawn" x="8" y="8"/><object name="East" type="spawn" x="104" y="8"/></objectgroup>
` + layers + "</map>")}
	return fixture.LoadFiles(files)
}

// column is a layer with the first tile down the middle, but for the bottom row.
func column(attrs, inner string) string {
	return `<layer ` + attrs + `>` + inner + `<data encoding="csv">` + strings.Repeat("0,0,0,1,0,0,0,", 3) + "0,0,0,0,0,0,0</data></layer>"
}

func flagged(name string) string {
	return `<properties><property name="` + name + `" type="bool" value="true"/></properties>`
}

// post is an object layer with a rectangle over the same cells as column.
func post(layer, attrs, inner string) string {
	return `<objectgroup name="` + layer + `"><object ` + attrs + ` x="48" width="16" height="48">` + inner + `</object></objectgroup>`
}

func blocked(s *scenario.Scenario) (tiles []image.Point) {
	g := s.World.Grid
	for cell := range g.CellsIn(g.Bounds()) {
		if !g.Walkable(g.Tile(cell)) {
			tiles = append(tiles, g.Tile(cell))
		}
	}
	return tiles
}

func TestPeopleWalkRoundTheWallsOfEachConvention(t *testing.T) {
	const square = `><objectgroup><object width="16" height="16"/></objectgroup>`
	decoy := `<objectgroup name="Collisions"><object y="48" width="16" height="16"/></objectgroup>`
	for _, c := range []struct{ by, options, tile, layers string }{
		{"property solid", "", ">" + flagged("solid"), column("", "") + decoy},
		{"property collides", "", ">" + flagged("collides"), column("", "")},
		{"property collides", "", ">", column("", flagged("collides"))},
		{"property Collides", "", ">", post("", `type="desk"`, flagged("Collides"))},
		{"shapes ", "", square, column("", "")},
		{"layer Collisions", "", ">", column(`name="Collisions" visible="0"`, "")},
		{"layer collision", "", ">", `<group name="collision">` + column("", "") + `</group>`},
		{"layer Colliders", "", ">", post("Colliders", "", "")},
		{"class collision", "", ">", post("", `type="collision"`, "")},
		{"class collision-line", "", ">", `<objectgroup><object type="collision-line" x="48"><polyline points="0,0 0,48"/></object></objectgroup>`},
		{"layer Mauern", "solid: {layer: Mauern}", ">", column(`name="Mauern"`, "") + decoy},
		{"property hard", "solid: {property: hard}", ">" + flagged("hard"), column("", "") + decoy},
		{"class rock", "solid: {class: rock}", `type="rock">`, column("", "") + decoy},
		{"class rock", "solid: {class: [rock]}", ">", post("", `type="rock"`, "") + decoy},
		{"shapes ", "solid: {shapes: true}", square, column("", "") + decoy},
	} {
		loaded := foreign(c.options, c.tile, c.layers)
		r := fixture.Start(t, loaded, 1)
		if got := blocked(loaded); !slices.Equal(got, []image.Point{{3, 0}, {3, 1}, {3, 2}}) || len(loaded.Problems) > 0 {
			t.Errorf("%+v blocks %v, with %v", c, got, loaded.Problems)
		}
		if b := loaded.Map.Barriers; len(b) != 1 || fmt.Sprint(b[0].By, " ", b[0].Name.Text) != c.by {
			t.Errorf("%+v goes by %v", c, b)
		}
		for _, tile := range []image.Point{{3, 3}, {6, 0}} {
			r.Until(15*time.Second, fmt.Sprint("Ann at ", tile), func() bool { return r.World.Crowd.Tile(r.Actor("Ann").Index) == tile })
		}
	}
	if got := blocked(foreign("solid: {property: solid}", ">", decoy)); got != nil {
		t.Errorf("with the conventions off, %v is blocked", got)
	}
}

func TestNoClassOrNameRefusesAMap(t *testing.T) {
	for _, object := range []string{`type="event"`, `type="agent" name="Bob"`, `type="room"`, `type="area"`, `name="event" type="event"`, `name="world"`} {
		loaded := foreign("", ">", post("", object, flagged("anger")))
		r := fixture.Start(t, loaded, 1).For(10 * time.Second)
		if len(r.World.Actors) != 1 || r.World.Crowd.Tile(0) != image.Pt(6, 0) {
			t.Errorf("%s: Ann is at %v", object, r.World.Crowd.Tile(0))
		}
	}
}

func TestAShapedThingBlocksOnlyItsShapeUntilItIsRemoved(t *testing.T) {
	fence := `<objectgroup><object name="Fence" x="24" y="56">` + flagged("solid") + `<polyline points="0,0 32,0 32,-48"/></object></objectgroup>`
	r := fixture.Start(t, foreign("", ">", fence), 1).For(5 * time.Second)
	if !r.World.Grid.Walkable(image.Pt(2, 1)) || r.World.Grid.Walkable(image.Pt(2, 3)) || len(r.Lines("blocked")) == 0 {
		t.Fatalf("it blocks %v", blocked(r.Scenario))
	}
	r.Must(command.Run{Agent: "Ann", Tree: "[{go_to: Fence}, {remove: Fence}]"})
	r.For(20 * time.Second)
	if at := r.World.Crowd.Tile(0); at != image.Pt(6, 0) || !r.World.Grid.Walkable(image.Pt(2, 3)) {
		t.Errorf("Ann is at %v", at)
	}
}

const markers = `<layer name="Sectors"><data encoding="csv">1,1,0,0,0,2,2,1,1,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>
<objectgroup name="Zones"><object name="Pool" y="32" width="48" height="32"/><object name="Bar" x="64" y="32" width="16" height="32"/><object name="Bell" x="99" y="40"><point/></object></objectgroup>`

func TestLayersOfAnothersMapCanBeHiddenAndMadeRooms(t *testing.T) {
	for options, want := range map[string]string{
		"rooms: Sectors":                  "Sectors 8",
		"rooms: [Zones]":                  "Pool 6 Bar 2",
		"rooms: {Deck: Zones}":            "Deck 8",
		"rooms: [Zones, {Lawn: Sectors}]": "Lawn 8 Pool 6 Bar 2",
		"rooms: {Shop: {layer: Sectors, at: [0, 1]}, Inn: {layer: Sectors, at: [6, 0]}}": "Shop 4 Inn 4",
	} {
		loaded := foreign("hide: [Sectors, Zones], "+options, ">", markers)
		r := fixture.Start(t, loaded, 1)
		var rooms []string
		for _, id := range r.World.Rooms[1:] {
			rooms = append(rooms, fmt.Sprint(r.World.NameOf(id), " ", len(r.World.Entities[id].Floor)))
		}
		if got := strings.Join(rooms, " "); got != want || loaded.Map.Layers[1].Visible || r.World.Portable(r.ID("Bell")) {
			t.Errorf("%s gives %s", options, got)
		}
	}
}

func TestAMistakeInHowToReadAMapIsReportedInTheScenario(t *testing.T) {
	for options, want := range map[string]string{
		"solid: {layer: Sektors}":                    `2:37: the map has no layer "Sektors"; did you mean "Sectors"?`,
		"solid: {property: colides}":                 `2:40: nothing on the map has the property "colides"; did you mean "collides"?`,
		"solid: {class: rock}":                       `2:37: nothing on the map has the class "rock"`,
		"solid: {shapes: true}":                      "2:38: warning: no tile on the map has a collision shape",
		"solid: Sectors":                             "2:29: solid: needs layer:, property:, class: or shapes:",
		"hide: Zone":                                 `2:28: the map has no layer "Zone"; did you mean "Zones"?`,
		"rooms: {Inn: {layer: Sectors, at: [3, 9]}}": `2:43: the layer "Sectors" has no tile at 3, 9`,
		"rooms: {Inn: {layer: Sectors, at: 3}}":      "2:56: at is a column and a row",
		"legend: {}":                                 "2:30: legend: is for a plan",
	} {
		if got := foreign(options, ">"+flagged("collides"), markers).Problems; len(got) != 1 || !strings.HasPrefix(got.Error(), "test/scenario.yaml:"+want) {
			t.Errorf("got  %v\nwant %s", got, want)
		}
	}
}
