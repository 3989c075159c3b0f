package scenario

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/plan"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/internal/world/tiled"
)

const mostMarks = 1000

// doorTypes are doors in a plan, with no word under things:.
var doorTypes = []string{"door", "gate"}

// readPlan gives the map that a plan draws, or nil.
func (l *loader) readPlan(n, legend *yamldoc.Node) *tiled.Map {
	before := len(l.Problems)
	written := plan.Plan{Rows: l.rows(n)}
	for i, p := range l.Pairs(legend, "a legend") {
		if i == mostMarks {
			l.Errorf(p.Key, "a legend can have at most %d marks", mostMarks)
			break
		}
		written.Legend = append(written.Legend, l.readMark(p, written.Legend))
	}
	if l.Problems[before:].Failed() {
		return nil
	}
	m, problems := plan.Build(written)
	l.Problems = append(l.Problems, problems...)
	return m
}

// rows reads the lines of a plan, without the empty ones around it.
func (l *loader) rows(n *yamldoc.Node) (rows []plan.Row) {
	const advice = "write plan: | and then its rows, each on a line of its own and indented"
	if n.Kind != yamldoc.Scalar || strings.TrimSpace(n.Text) == "" {
		l.Errorf(n, "the plan has no rows; %s", advice)
		return nil
	}
	for _, line := range n.Block {
		rows = append(rows, plan.Row{Text: line.Text, Pos: line.Pos, Exact: true})
	}
	if n.Block == nil {
		if !strings.Contains(n.Text, "\n") && strings.Contains(n.Text, " ") {
			l.Errorf(n, "YAML joins these rows into one; %s", advice)
		}
		for line := range strings.Lines(n.Text) {
			rows = append(rows, plan.Row{Text: line, Pos: n.Pos})
		}
	}
	for i := range rows {
		rows[i].Text = strings.TrimRight(rows[i].Text, " \t\r\n\u00a0")
	}
	for len(rows) > 1 && rows[0].Text == "" {
		rows = rows[1:]
	}
	for len(rows) > 1 && rows[len(rows)-1].Text == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func (l *loader) readMark(p yamldoc.Pair, earlier []plan.Mark) plan.Mark {
	m := plan.Mark{Character: p.Key.Text, Pos: p.Key.Pos}
	switch {
	case len(slices.Collect(plan.Characters(m.Character))) != 1:
		l.Errorf(p.Key, "a mark is one character, and %q is not", m.Character)
		return m
	case slices.Contains([]string{plan.Wall, plan.Floor, plan.Blank}, m.Character):
		l.Errorf(p.Key, "%q has its own meaning in a plan; choose another character", m.Character)
		return m
	}
	f := yamldoc.Fields{"type": p.Value}
	if p.Value.Kind != yamldoc.Scalar {
		f = l.shaped(p.Value, keys.Mark)
	}
	l.Offer(f["type"], plan.Sprites)
	switch {
	case f["room"] != nil:
		l.readRoomMark(&m, f)
	case f["type"] != nil || f["name"] != nil:
		l.readThingMark(&m, f)
	case p.Value.Kind == yamldoc.Empty || len(f) > 0 || p.Value.Kind == yamldoc.Map && len(p.Value.Pairs) == 0:
		l.Errorf(p.Key, "the mark %q needs a type of thing, as in %[1]s: bed, or a room, as in %[1]s: {room: Hall}", m.Character)
	}
	isTaken := func(other plan.Mark) bool {
		return m.Name != "" && (other.Name == m.Name || other.Room == m.Name) || m.Room != "" && other.Name == m.Room
	}
	if i := slices.IndexFunc(earlier, isTaken); i >= 0 {
		l.Errorf(p.Key, "the mark %q has the name %s already", earlier[i].Character, m.Name+m.Room)
	}
	return m
}

func (l *loader) readRoomMark(m *plan.Mark, f yamldoc.Fields) {
	m.Room = l.nameOnMap(f["room"], "room")
	m.Floor, m.Wall = l.Word(f["floor"], "floor", plan.Floors()...), l.Word(f["wall"], "wall", plan.Walls()...)
	l.refuseKeys(f, "is for a thing, and this mark is a room", "type", "name", "sprite", "solid", "facing")
	if m.Character == plan.Doorway {
		l.Errorf(f["room"], "+ is a doorway, which is in no room; choose another character")
	}
}

func (l *loader) readThingMark(m *plan.Mark, f yamldoc.Fields) {
	m.Type, _ = l.Text(f["type"], "type")
	m.Name, m.Facing = l.nameOnMap(f["name"], "name"), l.Word(f["facing"], "facing", keys.Facings...)
	m.Spot, m.Door = yamldoc.Plain(m.Type) == spotClass, l.isDoor(m)
	if m.Spot {
		m.Type = spotClass
	}
	l.refuseKeys(f, "is for a room, and this mark has no room:", "floor", "wall")
	switch m.Type {
	case agents.PlaceType:
		l.Errorf(f["type"], "a room needs a name, as in %s: {room: Hall}", m.Character)
	case state.AgentType, agents.EventType:
		l.Errorf(f["type"], "a thing cannot have the type %q; mark a place with {type: spawn, name: NAME}", m.Type)
	}
	if f["solid"] != nil {
		m.Solid = new(l.Bool(f["solid"], "solid", false))
	}
	if f["sprite"] == nil {
		return
	}
	m.Sprite = l.picture(f["sprite"], "picture", plan.Sprites())
	if file := l.files.files[m.Sprite]; file != nil {
		m.Image, _ = sprite.DecodeImage(file.Data) // picture has reported any error
	}
}

func (l *loader) nameOnMap(n *yamldoc.Node, what string) string {
	name, ok := l.Text(n, what)
	if ok {
		l.checkName(n, true)
	}
	return name
}

func (l *loader) refuseKeys(f yamldoc.Fields, why string, keys ...string) {
	for _, key := range keys {
		if f[key] != nil {
			l.Errorf(f[key], "%s: %s", key, why)
		}
	}
}

func (l *loader) isDoor(m *plan.Mark) bool {
	said := l.doorsSaid()
	for _, name := range []string{m.Name, m.Type} {
		if isDoor, ok := said[name]; ok {
			return isDoor
		}
	}
	return slices.Contains(doorTypes, yamldoc.Plain(m.Type))
}

// doorsSaid tells which names under things: are doors or are not. It looks ahead, since a door parts the rooms of a plan.
func (l *loader) doorsSaid() map[string]bool {
	said := map[string]bool{}
	if things := l.top["things"]; things != nil {
		for _, p := range things.Pairs {
			if door := p.Value.Get("door"); door != nil {
				truth, isTruth := door.Truth()
				said[p.Key.Text] = truth || !isTruth
			}
		}
	}
	return said
}

// warnOfMisspeltMarks finds the types in a legend that just miss the name of a picture. One that the rest of the scenario names is meant.
func (l *loader) warnOfMisspeltMarks() {
	legend := l.top["map"].Get("legend")
	if !legend.Given() {
		return
	}
	for _, p := range legend.Pairs {
		kind, mark := cmp.Or(p.Value.Get("type"), p.Value), plan.Mark{}
		if name := p.Value.Get("name"); name != nil {
			mark.Name = name.Text
		}
		mark.Type = kind.Text
		if p.Value.Get("sprite") != nil || yamldoc.Plain(mark.Type) == spotClass || l.isDoor(&mark) {
			continue
		}
		if near, ok := mark.NearPicture(); ok && !l.mentions(mark.Type) {
			l.Warnf(kind, "no picture is named %q, so it is drawn as a parcel; did you mean %q? To keep the type, give the mark a sprite:", mark.Type, near)
		}
	}
}

// mentions reports whether a word is anywhere in the scenario outside its map.
func (l *loader) mentions(word string) bool {
	whole := regexp.MustCompile(`(^|[^\pL\pN_])` + regexp.QuoteMeta(word) + `($|[^\pL\pN_])`)
	for _, p := range l.parts {
		for key, n := range p.top {
			if key != "map" && whole.MatchString(n.Flow()) {
				return true
			}
		}
	}
	return false
}
