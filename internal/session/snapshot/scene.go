package snapshot

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/feature/waiting"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// showsFrom is the level from which an emotion shows on a face.
const showsFrom = 0.6

// gesturing is how many ticks a speaker's hands move.
const gesturing = 30

// Scene implements view.Session. Agents who are away are left out.
func (v Reader) Scene(sight view.Sight, into *view.Scene) {
	w := v.World
	into.Now, into.Limited = state.Time(w.Now), false
	into.Actors, into.Dots, into.Things = into.Actors[:0], into.Dots[:0], into.Things[:0]
	// The old markers stay in place, so that their slices are reused.
	into.Events = slices.Grow(into.Events[:0], len(v.Events.Live))[:len(v.Events.Live)]
	for i, in := range v.Events.Live {
		v.marker(in, &into.Events[i])
	}
	into.Visible = v.visibleTo(state.ID(sight.Viewer), into.Visible[:0])
	if w.Blocks.Count > 0 {
		v.sighted(sight, into)
		return
	}
	for _, a := range w.Actors {
		if w.Present(a) {
			into.Actors = append(into.Actors, v.actor(a))
		}
	}
	for id := range v.thingsOf(0) {
		into.Things = append(into.Things, v.Thing(id))
	}
}

// visibleTo appends the tiles that an agent can see, but for walls.
func (v Reader) visibleTo(viewer state.ID, into []image.Point) []image.Point {
	w := v.World
	a := w.Actor(viewer)
	if a == nil || !w.Present(a) {
		return into
	}
	from := w.Crowd.Tile(a.Index)
	inRange := image.Rect(0, 0, 1, 1).Add(from).Inset(-a.Character.Sight.Range)
	for cell := range w.Grid.CellsIn(inRange.Intersect(w.Grid.Bounds())) {
		if tile := w.Grid.Tile(cell); !w.Grid.Opaque(cell) && w.SeesTile(a, tile) {
			into = append(into, tile)
		}
	}
	return into
}

// Thing describes one, on the map or not.
func (v Reader) Thing(id state.ID) view.Thing {
	w := v.World
	e, entity := w.Entities[id], &w.States[id]
	shown := view.Thing{
		ID: view.ID(id), Name: e.Name, Label: e.Label, Object: int(e.Index), Sprite: e.Sprite, Made: !w.IsDeclared(id), Block: int(e.Block),
		Footprint: e.Footprint.Add(entity.Moved), Moved: entity.Moved,
		Hidden: entity.Carrier != 0 || entity.OffMap || !w.Exists(id), ReservedBy: view.ID(w.Reservations.Holder(id)), Effect: text(entity.Vars, "effect"),
	}
	if e.Door != nil {
		shown.Door = &view.Door{Locked: w.Locked(id), SeeThrough: e.Door.SeeThrough}
	}
	if light := state.FindVar(entity.Vars, "light"); light != nil && light.Kind == expr.Number {
		shown.Light = light.Num
	}
	if shown.Made && e.Index != state.NoObject {
		// It is drawn as a copy of its block's map object, so measure from there.
		object := v.Scenario.Map.Objects[e.Index].Tile.Add(w.Blocks.Origin(e.Block))
		shown.Moved = shown.Moved.Add(e.Tile.Sub(object))
	}
	return shown
}

func text(vars []state.Var, name string) string {
	if value := state.FindVar(vars, name); value != nil {
		return value.Text
	}
	return ""
}

func (v Reader) actor(a *state.Actor) view.Actor {
	w, body, mood := v.World, v.World.Body(a), v.World.Peek(a).Mood()
	show, hands := waiting.Of(w, a), carrying.Of(w, a)
	shown := view.Actor{
		ID: view.ID(a.ID), Name: w.NameOf(a.ID), Label: v.label(a.ID), Sprite: a.Character.Sprite, Block: int(w.BlockOf(a.ID)),
		Facing: facing(body.Heading), Walking: w.Crowd.Stepping(a.Index), Passing: body.Passing,
		Pose: show.Pose, Prop: hands.Prop, Carries: view.ID(hands.Carries),
		Effect: show.Effect, Aiming: show.Aiming, Aim: middle(show.Aim), Mood: mood, Doing: v.Doing(a),
		OwnSight: a.Character.Sight.Own,
	}
	shown.At.X, shown.At.Y, shown.Was.X, shown.Was.Y = w.Crowd.Position(a.Index)
	if strongest := mood.Strongest(); strongest.Value >= showsFrom {
		shown.Emotion = strongest.Emotion.String()
	}
	if face := lessons.Of(w, a).Face; w.Now < face.Until {
		shown.Expression, shown.Emotion = lessons.FaceOf(face.Ratio), agents.Sadness.String()
		if face.Ratio >= 1 {
			shown.Emotion = agents.Happiness.String()
		}
	}
	v.settle(a, &shown)
	if said := speech.Bubble(w, a); w.Now < said.Until {
		shown.Speech, shown.SpokeAt, shown.SpeaksUntil = said.Text, state.Time(said.At), state.Time(said.Until)
		shown.Lies = said.Lie
		if shown.Pose == "" && !shown.Walking && w.Now < said.At+gesturing {
			shown.Pose = "talk"
		}
	}
	return shown
}

// settle sits or lays someone down, by their own pose and that of the thing that they have stopped on.
func (v Reader) settle(a *state.Actor, shown *view.Actor) {
	w, offered := v.World, ""
	seat := w.SeatOf(a)
	if seat != 0 {
		offered = text(w.States[seat].Vars, "pose")
	}
	switch {
	case shown.Pose == "lie", shown.Pose == "" && offered == "lie":
		shown.Pose, shown.Lying, shown.InBed = "", true, offered == "lie"
	case shown.Pose == "sit":
		shown.Pose, shown.Sitting = "", true
	default:
		// Someone who uses their hands in bed sits up.
		shown.Sitting = offered == "sit" || offered == "lie"
	}
	if shown.InBed {
		shown.Facing = view.Down
	}
	if seat == 0 {
		return
	}
	if direction, says := walking.Facing(w, seat); says {
		shown.Facing = facing(direction)
	}
}

func facing(heading image.Point) view.Facing {
	sideways := max(heading.X, -heading.X) >= max(heading.Y, -heading.Y)
	switch {
	case sideways && heading.X < 0:
		return view.Left
	case sideways && heading.X > 0:
		return view.Right
	case heading.Y < 0:
		return view.Up
	}
	return view.Down
}

func (v Reader) marker(in *event.Instance, into *view.Marker) {
	w, current := v.World, v.Events.StateOf(in)
	*into = view.Marker{
		ID: view.ID(in.ID), Name: v.Events.KindOf(in).Name, State: current.Name, Level: int(current.Level), Block: int(v.Events.KindOf(in).Block),
		At: middle(w.Grid.Tile(in.Cell)), Place: view.ID(in.At.Ref), Effect: current.Effect,
		Region: into.Region[:0], Tiles: into.Tiles[:0],
	}
	for _, room := range v.Events.Region(in) {
		into.Region = append(into.Region, view.ID(w.Rooms[room]))
	}
	for _, cell := range in.Patch.Tiles {
		into.Tiles = append(into.Tiles, w.Grid.Tile(cell))
	}
}
