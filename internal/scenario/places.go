package scenario

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/grid"
	"github.com/limbic/limbic/internal/world/tiled"
)

// spotClass is that of an object that only marks a place.
const spotClass = "spawn"

// readMap makes the grid, and an entity for each room, area, spawn and thing.
func (l *loader) readMap(n *yamldoc.Node) bool {
	m := l.cachedOrLoadedMap(n)
	l.tiles = m
	if m == nil {
		return false
	}
	l.checkCapacity(n, 0, m.Width*m.Height, 0)
	rooms, areas := joinByName(m.Regions, false), joinByName(m.Regions, true)
	l.ground = grid.Plan{Width: m.Width, Height: m.Height, Solid: m.Walls, Opaque: m.Walls}
	for _, room := range rooms {
		cells := make([]grid.Cell, len(room.Cells))
		for i, c := range room.Cells {
			cells[i] = grid.Cell(c)
		}
		l.ground.Rooms = append(l.ground.Rooms, cells)
	}
	l.buildGrid(nil)
	l.world.Declared = []state.Entity{{Description: &state.Description{}}}

	outside := l.addRegion(state.Room, tiled.Region{Name: state.OutsideName}, []int{grid.Outside})
	l.world.Declared[outside].Label = "outside"
	l.world.Rooms = []state.ID{outside}
	for i, room := range rooms {
		l.world.Rooms = append(l.world.Rooms, l.addRegion(state.Room, room, []int{i + 1}))
	}
	for _, area := range areas {
		l.addRegion(state.Area, area, roomsInside(area, rooms))
	}
	for i := range m.Objects {
		l.addObject(i)
	}
	return true
}

// buildGrid makes the grid, with every solid object on it but those of some indexes.
func (l *loader) buildGrid(except map[int32]bool) {
	l.ground.Obstacles = nil
	for i := range l.tiles.Objects {
		if o := &l.tiles.Objects[i]; o.Solid && !except[int32(i)] {
			l.ground.Obstacles = append(l.ground.Obstacles, o.Covered()...)
		}
	}
	l.world.Grid = grid.NewGrid(l.ground)
}

// joinByName makes one region of those with the same name, so that a room can be drawn in parts.
// It gives either the areas or the rooms.
func joinByName(regions []tiled.Region, areas bool) (joined []tiled.Region) {
	index := map[string]int{}
	for _, r := range regions {
		if r.Area != areas {
			continue
		}
		if i, seen := index[r.Name]; seen {
			joined[i].Cells = slices.Compact(slices.Sorted(slices.Values(slices.Concat(joined[i].Cells, r.Cells))))
			joined[i].Properties = slices.Concat(r.Properties, joined[i].Properties)
		} else {
			index[r.Name] = len(joined)
			joined = append(joined, r)
		}
	}
	return joined
}

// roomsInside lists the rooms that lie mostly in an area.
func roomsInside(area tiled.Region, rooms []tiled.Region) (inside []int) {
	for i, room := range rooms {
		covered := 0
		for _, c := range room.Cells {
			if _, in := slices.BinarySearch(area.Cells, c); in {
				covered++
			}
		}
		if 2*covered > len(room.Cells) {
			inside = append(inside, i+1)
		}
	}
	return inside
}

func (l *loader) addRegion(kind state.Kind, region tiled.Region, rooms []int) state.ID {
	g := l.world.Grid
	e := state.Entity{
		Description: &state.Description{Type: agents.PlaceType, Pos: region.Pos}, Kind: kind, Name: region.Name, Rooms: rooms, Floor: floorOf(g, rooms),
	}
	if len(rooms) == 0 {
		makeZone(&e, g, region.Cells)
	}
	if len(e.Floor) > 0 {
		e.Tile = middleOf(g, g.Unsealed(e.Floor, nil))
	} else if len(region.Cells) > 0 {
		e.Tile = g.Tile(grid.Cell(region.Cells[0]))
	}
	l.readProperties(&e, region.Properties)
	return l.addPlace(e, len(l.world.Declared))
}

// makeZone gives an area that holds no room the tiles of its own shape, and the rooms that they lie in.
func makeZone(e *state.Entity, g *grid.Grid, cells []int32) {
	for _, c := range cells {
		tile := g.Tile(grid.Cell(c))
		e.Footprint = e.Footprint.Union(image.Rectangle{tile, tile.Add(image.Pt(1, 1))})
	}
	e.Zone = make(map[image.Point]bool, len(cells))
	for _, c := range cells {
		e.Zone[g.Tile(grid.Cell(c)).Sub(e.Footprint.Min)] = true
	}
	e.Floor = e.ZoneFloor(g)
	for _, cell := range e.Floor {
		if room := g.Room(cell); !slices.Contains(e.Rooms, room) {
			e.Rooms = append(e.Rooms, room)
		}
	}
}

func floorOf(g *grid.Grid, rooms []int) (floor []grid.Cell) {
	if len(rooms) == 1 {
		return g.Floor(rooms[0])
	}
	for _, room := range rooms {
		floor = append(floor, g.Floor(room)...)
	}
	return floor
}

// middleOf gives the cell nearest the mean of them all.
func middleOf(g *grid.Grid, cells []grid.Cell) image.Point {
	var sum image.Point
	for _, c := range cells {
		sum = sum.Add(g.Tile(c))
	}
	mean := sum.Div(len(cells))
	return g.Tile(slices.MinFunc(cells, func(a, b grid.Cell) int {
		return cmp.Compare(grid.Distance(g.Tile(a), mean), grid.Distance(g.Tile(b), mean))
	}))
}

// IsDecoration reports whether a map object is only there to be looked at.
func IsDecoration(o *tiled.Object) bool { return o.Name == "" && (o.Class == "" || isMarker(o)) }

// isMarker reports whether an object is no thing. Other games give these classes to triggers and starting places.
func isMarker(o *tiled.Object) bool {
	return o.Marker || o.Class == state.AgentType || o.Class == agents.EventType
}

func (l *loader) addObject(index int) {
	o := &l.tiles.Objects[index]
	if IsDecoration(o) {
		return
	}
	e := state.Entity{
		Description: &state.Description{Type: o.Class, Tags: o.Tags, Pos: o.Pos, Solid: o.Solid},
		Kind:        state.Thing, Name: o.Name, Index: int32(index), Tile: o.Tile, Footprint: o.Footprint,
	}
	if o.Class == spotClass || isMarker(o) {
		e.Kind, e.Type = state.Spot, spotClass
	}
	for _, part := range o.Parts {
		e.Parts = append(e.Parts, part.Sub(o.Footprint.Min))
	}
	if e.Name == "" {
		e.Name, e.Label = fmt.Sprintf("%s#%d", o.Class, o.ID), o.Class
	}
	l.readProperties(&e, o.Properties)
	if e.Kind == state.Thing && l.world.Grid.Walkable(o.Tile) {
		e.Seat = state.FindVar(e.Vars, "pose") != nil
		e.Furniture = e.Seat || o.Sprite.Tile != 0
	}
	if o.Door {
		e.Door = &state.Door{}
	}
	l.addPlace(e, o.ID)
}

// listByType lets a thing or a room of the current part be found by its type.
func (l *loader) listByType(id state.ID) {
	e := &l.world.Declared[id]
	if e.Kind == state.Thing || e.Kind == state.Room && e.Name != state.OutsideName {
		l.space.ByType[e.Type] = append(l.space.ByType[e.Type], id)
	}
}

// addPlace keeps names unique by adding a number to later ones.
func (l *loader) addPlace(e state.Entity, number int) state.ID {
	id, names := state.ID(len(l.world.Declared)), l.space.Places
	e.Label = cmp.Or(e.Label, e.Name)
	e.Sign, e.Space = e.Label, l.space
	if slices.Contains(lang.Reserved, e.Name) {
		l.Problems.Warnf(e.Pos, "the name %q has its own meaning in expressions, so this is called %[1]s#%d", e.Name, number)
		e.Name += "#" + strconv.Itoa(number)
	}
	for names[e.Name] != 0 {
		if _, noted := l.ambiguous[e.Name]; !noted {
			l.ambiguous[e.Name] = e.Pos
		}
		e.Name += "#" + strconv.Itoa(number)
	}
	if e.Name != state.OutsideName {
		names[e.Name] = id
	}
	l.world.Declared = append(l.world.Declared, e)
	l.listByType(id)
	return id
}

func (l *loader) readProperties(e *state.Entity, properties []tiled.Property) {
	for _, p := range properties {
		value := expr.TextOf(p.Value)
		if x, err := strconv.ParseFloat(p.Value, 64); err == nil && (p.Type == "int" || p.Type == "float") {
			value = expr.NumberOf(x)
		} else if p.Type == "bool" {
			value = expr.BoolOf(p.Value == "true")
		}
		switch _, isEmotion := state.EmotionNamed(p.Name); {
		case isEmotion:
			l.Problems.Warnf(e.Pos, "the property %q is left out, since that is the name of an emotion", p.Name)
		case p.Name == "label":
			e.Label = p.Value
		case p.Name == "tags":
			e.Tags = l.tags(&yamldoc.Node{Kind: yamldoc.Scalar, Text: p.Value})
		case value.Kind == expr.Failed:
			l.Problems.Errorf(e.Pos, "the property %s is not a finite number", p.Name)
		default:
			l.declareField(e.Pos, p.Name, false)
			state.SetVar(&e.Vars, p.Name, value)
		}
	}
}

// declareField lets expressions read a var or trait.
func (l *loader) declareField(at problem.Pos, name string, isTrait bool) {
	if _, isEmotion := state.EmotionNamed(name); isEmotion {
		l.Problems.Errorf(at, "%q is an emotion, so it cannot name a var or trait too", name)
	} else if was, declared := l.fields[name]; declared && was != isTrait {
		l.Problems.Errorf(at, "%q names both a var and a trait; rename one of them", name)
	} else {
		l.fields[name] = isTrait
	}
}

func (l *loader) checkUnambiguous(n *yamldoc.Node) {
	if second, twice := l.ambiguous[n.Text]; twice && l.space.Agents[n.Text] == 0 {
		l.Errorf(n, "several map objects are named %q; rename one, such as that at %s", n.Text, second)
	}
}

// place reads the name of something on the map, of one of the given kinds if any are.
func (l *loader) place(n *yamldoc.Node, what string, kinds ...state.Kind) state.ID {
	name, ok := l.Text(n, what)
	if !ok {
		return 0
	}
	fits := func(id state.ID) bool { return len(kinds) == 0 || slices.Contains(kinds, l.world.Declared[id].Kind) }
	id := l.space.FindPlace(name)
	if id != 0 && fits(id) {
		l.checkUnambiguous(n)
		return id
	}
	if id != 0 {
		l.Errorf(n, "%s cannot be %s", name, what)
		return 0
	}
	choices := slices.DeleteFunc(slices.Collect(maps.Keys(l.space.Places)), func(c string) bool { return !fits(l.space.Places[c]) })
	l.Errorf(n, "the map has nothing named %q to be %s%s", name, what, message.Hint(name, choices))
	return 0
}

// region reads rooms and areas, or everywhere, as the grid's rooms. It is nil only when not written.
func (l *loader) region(n *yamldoc.Node) (rooms []int) {
	if n != nil {
		rooms = []int{}
	}
	for _, item := range l.Items(n) {
		l.OfferWords(item, "everywhere")
		if item.Is("everywhere") && l.space.FindPlace(item.Text) == 0 {
			rooms = append(rooms, l.ownRooms()...)
		} else if id := l.place(item, "a room or area", state.Room, state.Area); id != 0 {
			rooms = append(rooms, l.world.Declared[id].Rooms...)
		}
	}
	return rooms
}
