package scenario_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

func loadText(text string) *scenario.Scenario {
	return fixture.LoadFiles(fstest.MapFS{"test/scenario.yaml": {Data: []byte(text)}})
}

// planned puts the rows of a plan from line 4 and column 5, and its legend on the next line, from column 12.
func planned(rows, legend string) string {
	return "format: 1\nmap:\n  plan: |\n    " + strings.ReplaceAll(rows, "\n", "\n    ") + "\n  legend: {" + legend + "}\n"
}

const (
	cellRows   = "###########\n#b.C.+..H.#\n#....#.k..#\n###########"
	cellLegend = "C: {room: Cell}, H: {room: Hall}, b: bed, k: {type: key, name: CellKey}"
)

func TestPeopleWalkAboutAPlanHoweverItIsSaved(t *testing.T) {
	text := planned(cellRows, cellLegend) + `agents: {Ann: {spawn: Cell, do: [{take: CellKey}, {go_to: 'nearest("bed")'}, {wait: forever}]}}` + "\n"
	quoted := strings.Replace(text, "|\n    "+strings.ReplaceAll(cellRows, "\n", "\n    "), `"`+strings.ReplaceAll(cellRows, "\n", `\n`)+`"`, 1)
	for name, text := range map[string]string{
		"clean": text, "Windows": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "trailing spaces": strings.ReplaceAll(text, "#\n", "#  \n"),
		"empty lines": strings.Replace(text, "|\n", "|+\n\n", 1), "in quotes": quoted,
	} {
		loaded := loadText(text)
		r := fixture.Start(t, loaded, 1).For(30 * time.Second)
		at := r.World.Crowd.Tile(r.Actor("Ann").Index)
		if at != image.Pt(1, 1) || r.When("enter Ann Hall") < 0 || r.World.States[r.ID("CellKey")].Carrier != r.ID("Ann") || len(loaded.Problems) > 0 {
			t.Errorf("%s: Ann is at %v after %q, with %v", name, at, r.Lines("enter", "fail"), loaded.Problems)
		}
	}
}

func TestADoorOfAPlanPartsRoomsAndLocks(t *testing.T) {
	const ann = "agents: {Ann: {spawn: Cell, do: [{go_to: Hall}, {wait: forever}]}}\n"
	for _, c := range []struct{ door, things, want string }{
		{"G: Door", "", "Hall"},
		{"G: door", "things: {door: {door: {locked: true}}}", "Cell"},
		{"G: {name: Gate}", "things: {Gate: {door: {locked: true}}}", "Cell"},
		{"+: {type: gate, name: Gate}", "things: {Gate: {door: {locked: true}}}", "Cell"},
	} {
		rows := strings.Replace(cellRows, "+", c.door[:1], 1)
		r := fixture.Start(t, loadText(planned(rows, cellLegend+", "+c.door)+ann+c.things), 1).For(20 * time.Second)
		if got := r.Room("Ann"); got != c.want || len(r.World.Doors) != 1 {
			t.Errorf("%+v: Ann is in %s, with %d doors", c, got, len(r.World.Doors))
		}
	}
}

func TestACachedPlanFollowsItsDoors(t *testing.T) {
	cache := &scenario.MapCache{}
	for _, isDoor := range []bool{true, false} {
		text := planned("C.G.H", "C: {room: Cell}, H: {room: Hall}, G: {name: Gate}") + fmt.Sprintf("things: {Gate: {door: %t}}", isDoor)
		loaded := scenario.Load(scenario.Source{FS: fstest.MapFS{"s.yaml": {Data: []byte(text)}}, Path: "s.yaml", Maps: cache})
		if loaded.Problems.Failed() == isDoor {
			t.Errorf("with door: %t, the problems are %v", isDoor, loaded.Problems)
		}
	}
}

func TestAMistakeInAPlanIsReportedAtItsCharacter(t *testing.T) {
	var manyMarks strings.Builder
	for i := range rune(1001) {
		fmt.Fprintf(&manyMarks, "    %c: bed,\n", '一'+i)
	}
	for _, c := range [][2]string{
		{planned("####\n#.x#\n#xx#", ""), `5:7: the legend has no "x"; the choices are #, +, .`},
		{planned("#.B#", "b: bed"), `4:7: the legend has no "B"; did you mean "b"?`},
		{planned("é🌳e\u0301x.", "é: bed, 🌳: tree"), `4:9: the legend has no "x"`},
		{planned("#.\t#", ""), "4:7: the plan has a tab"},
		{planned("####\n#..\n####", ""), "5:8: this row ends after 3 of 4 characters"},
		{planned("#####\n#. .#\n#####", ""), "5:7: a space is nothing"},
		{planned("#A..#\n#..B#", "A: {room: Hall}, B: {room: Cell}"), "5:8: Cell is on the floor of Hall"},
		{planned("k.k", "k: {name: Key}"), "4:7: Key is one thing"},
		{planned("kk\nk.", "k: {name: Key}"), "5:5: Key is one thing"},
		{planned(strings.Repeat("k", 33), "k: {name: Key}"), "4:5: Key is more than 32 tiles long"},
		{planned(".", "\n"+manyMarks.String()+"    "), "1006:5: a legend can have at most 1000 marks"},
		{planned("###", ""), "4:5: the plan has no floor"},
		{planned(strings.Repeat(".", 257), ""), "4:5: a plan can have at most 256 rows"},
		{planned(strings.Repeat(".\n", 300), ""), "260:5: a plan can have at most 256 rows"},
		{planned("...", "b: bed"), `5:12: warning: the plan has no "b"`},
		{planned("...", "bb: bed"), "5:12: a mark is one character"},
		{planned("...", ".: bed"), `5:12: "." has its own meaning`},
		{planned("b..", "b: "), `5:12: the mark "b" needs a type of thing`},
		{planned("b..", "b: bedd"), `5:15: warning: no picture is named "bedd", so it is drawn as a parcel; did you mean "bed"?`},
		{planned("b..", "b: {type: Barel, name: Keg}") + "vars: {Barels: 1}", `5:22: warning: no picture is named "Barel"`},
		{planned("b..", "b: room"), "5:15: a room needs a name"},
		{planned("b..", "b: agent"), `5:15: a thing cannot have the type "agent"`},
		{planned("b..", "b: {rom: Hall}"), `5:16: a mark has no key "rom"; did you mean "room"?`},
		{planned("b..", "b: {room: self}"), `5:22: the name "self" is taken`},
		{planned("b..", "b: {room: A, floor: gras}"), `5:32: floor cannot be "gras"; did you mean "grass"?`},
		{planned("b..", "b: {room: A, type: bed}"), "5:31: type: is for a thing"},
		{planned("b..", "b: {type: a, sprite: barel}"), `5:33: there is no built-in picture "barel", and it is no .png file; did you mean "barrel"?`},
		{planned("ab.", "a: {name: A}, b: {name: A}"), `5:26: the mark "a" has the name A already`},
		{"format: 1\nmap:\n  plan:\n    ####\n    #..#", "3:3: the plan has no rows; write plan: |"},
		{"format: 1\nmap:\n  plan: >\n    ####\n    #..#", "3:9: YAML joins these rows into one"},
		{"format: 1\nmap: |\n  ###\n  #.#", "2:6: a map is a path; to draw one here"},
		{`{format: 1, map: {plan: "..\n.x"}}`, `1:25: at character 2 of row 2, the legend has no "x"`},
		{"format: 1\nmap: {plan: ., file: m.tmx}", "2:13: a map has a file or a plan, but not both"},
		{"format: 1\nmap: {legend: {}}", "2:6: a map needs file: or plan:"},
	} {
		for _, text := range []string{c[0], strings.ReplaceAll(c[0], "\n", "\r\n")} {
			if got := loadText(text).Problems; len(got) != 1 || !strings.HasPrefix(got.Error(), "test/scenario.yaml:"+c[1]) {
				t.Errorf("got  %v\nwant %s", got, c[1])
			}
		}
	}
}

func TestATypeThatIsMeantGetsNoWarningOfItsPicture(t *testing.T) {
	for _, c := range [][2]string{
		{"b: Coffee machine"}, {"b: harpsichord"}, {"b: {name: Bedd}"}, {"b: gate"}, {"b: {type: cart, sprite: parcel}"},
		{"b: cart", "things: {cart: {label: wagon}}"},
		{"b: cart", `agents: {Ann: {do: [{go_to: 'nearest("cart")'}, {wait: 1s}]}}`},
		{"b: {type: gates, name: Way}", "things: {Way: {door: true}}"},
	} {
		if problems := loadText(planned(".b.", c[0]) + c[1]).Problems; len(problems) > 0 {
			t.Errorf("%q gets %v", c, problems)
		}
	}
}

func TestAnEditedPlanReloadsAndKeepsMinds(t *testing.T) {
	const ann = "agents: {Ann: {spawn: CellKey, knows: [bed], do: {wait: forever}}}"
	r := fixture.Start(t, loadText(planned(cellRows, cellLegend)+ann), 1).For(time.Second)
	// The plan gains a row, and a wall where Ann stands.
	edited := loadText(planned("###########\n#b.C.+..H.#\n#....#.#..#\n#....#...k#\n###########", cellLegend) + ann)
	if got := edited.ChangesSince(r.Scenario); got != "changed the map" {
		t.Errorf("the edit reads %q", got)
	}
	if err := r.Reload(edited); err != nil {
		t.Fatal(err)
	}
	at := r.For(time.Second).World.Crowd.Tile(r.Actor("Ann").Index)
	if _, knows := r.Mind("Ann").Memory(r.ID("bed#1")); !knows || !r.World.Grid.Walkable(at) || r.World.Grid.Walkable(image.Pt(7, 2)) || r.Room("Ann") != "Hall" {
		t.Errorf("Ann is at %v, and knows of the bed: %t", at, knows)
	}
}
