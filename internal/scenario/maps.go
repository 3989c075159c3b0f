package scenario

import (
	"image"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/tiled"
)

// loadMap reads what is under map:. It gives nil after a mistake.
func (l *loader) loadMap(n *yamldoc.Node) *tiled.Map {
	f := yamldoc.Fields{"file": n}
	if n.Kind == yamldoc.Map {
		f = l.shaped(n, keys.Map)
	}
	switch {
	case f["file"] != nil && f["plan"] != nil:
		l.Errorf(f["plan"], "a map has a file or a plan, but not both")
	case f["plan"] != nil:
		l.refuseKeys(f, "is for a Tiled map, and this one is a plan", "solid", "hide", "rooms")
		return l.readPlan(f["plan"], f["legend"])
	case f["file"] != nil:
		l.refuseKeys(f, "is for a plan, and this map is a file", "legend")
		return l.readTiled(f)
	default:
		l.Errorf(n, "a map needs file: or plan:")
	}
	return nil
}

func (l *loader) readTiled(f yamldoc.Fields) *tiled.Map {
	if len(f["file"].Block) > 1 {
		l.Errorf(f["file"], "a map is a path; to draw one here, put the rows under plan: |")
		return nil
	}
	name, _, ok := l.read(f["file"], "map")
	r := optionsReader{loader: l, asked: map[problem.Pos]bool{}}
	before := len(l.Problems)
	options := tiled.Options{Solid: r.barriers(f["solid"]), Hide: r.namesOf(f["hide"], "a layer"), Rooms: r.rooms(f["rooms"]), Boxes: l.source.Boxes}
	if !ok || l.Problems[before:].Failed() {
		return nil
	}
	m, problems := options.Load(l.files, name)
	for _, p := range problems {
		if !r.asked[p.Pos] {
			p.Pos = l.shown(p.Pos)
		}
		l.Problems = append(l.Problems, p)
	}
	if m == nil {
		return nil
	}
	for i := range m.Regions {
		m.Regions[i].Pos = l.shown(m.Regions[i].Pos)
	}
	for i := range m.Objects {
		m.Objects[i].Pos = l.shown(m.Objects[i].Pos)
	}
	return m
}

func (l *loader) shown(at problem.Pos) problem.Pos {
	at.File = l.source.Show(at.File)
	return at
}

// optionsReader reads how a Tiled map is to be read.
type optionsReader struct {
	*loader
	// asked has the places in the scenario at which the map may report a problem.
	asked map[problem.Pos]bool
}

func (r optionsReader) nameOf(n *yamldoc.Node, what string) tiled.Name {
	text, _ := r.Text(n, what)
	r.asked[n.Pos] = true
	return tiled.Name{Text: text, Pos: n.Pos}
}

func (r optionsReader) namesOf(n *yamldoc.Node, what string) (names []tiled.Name) {
	for _, item := range r.Items(n) {
		names = append(names, r.nameOf(item, what))
	}
	return names
}

func (r optionsReader) barriers(n *yamldoc.Node) (barriers []tiled.Barrier) {
	const advice = "solid: needs layer:, property:, class: or shapes:, as in solid: {layer: Walls}"
	if n == nil {
		return nil
	}
	if n.Kind != yamldoc.Map || len(n.Pairs) == 0 {
		r.Errorf(n, advice)
		return nil
	}
	f := r.shaped(n, keys.Solid)
	barriers = []tiled.Barrier{}
	for _, by := range []tiled.By{tiled.ByLayer, tiled.ByProperty, tiled.ByClass} {
		if value := f[string(by)]; value != nil && !value.Given() {
			r.Errorf(value, "%s has no value", by)
		}
		for _, name := range r.namesOf(f[string(by)], "a "+string(by)) {
			barriers = append(barriers, tiled.Barrier{By: by, Name: name})
		}
	}
	shapes := r.Bool(f["shapes"], "shapes", false)
	if shapes {
		r.asked[f["shapes"].Pos] = true
		barriers = append(barriers, tiled.Barrier{By: tiled.ByShapes, Name: tiled.Name{Pos: f["shapes"].Pos}})
	}
	return barriers
}

// rooms reads layers whose own names serve, and names that each have a layer.
func (r optionsReader) rooms(n *yamldoc.Node) (rooms []tiled.MarkedRoom) {
	for _, item := range r.Items(n) {
		if item.Kind != yamldoc.Map {
			rooms = append(rooms, tiled.MarkedRoom{Layer: r.nameOf(item, "a layer")})
		}
		for _, p := range item.Pairs {
			f := yamldoc.Fields{"layer": p.Value}
			if p.Value.Kind == yamldoc.Map {
				f = r.shaped(p.Value, keys.MarkedRoom)
			}
			if r.Need(p.Value, f, "a room", "layer") {
				rooms = append(rooms, tiled.MarkedRoom{Name: r.nameOnMap(p.Key, "a room"), Layer: r.nameOf(f["layer"], "a layer"), At: r.tile(f["at"])})
			}
		}
	}
	return rooms
}

func (r optionsReader) tile(n *yamldoc.Node) *image.Point {
	const furthest = 1 << 30
	if n == nil {
		return nil
	}
	if len(n.Items) != 2 {
		r.Errorf(n, "at is a column and a row, as in [12, 7]")
		return nil
	}
	return &image.Point{X: r.Whole(n.Items[0], "the column", -furthest, furthest, 0), Y: r.Whole(n.Items[1], "the row", -furthest, furthest, 0)}
}
