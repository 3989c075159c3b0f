package snapshot

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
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
	into.Now, into.Actors, into.Dots, into.Things = state.Time(w.Now), into.Actors[:0], into.Dots[:0], into.Things[:0]
	into.Events = slices.Grow(into.Events[:0], len(v.Events.Live))[:len(v.Events.Live)]
	for i, in := range v.Events.Live {
		v.marker(in, &into.Events[i])
	}
	if w.Blocks.Count > 0 {
		v.sighted(sight, into)
		return
	}
	for i := range w.Actors {
		if a := &w.Actors[i]; w.Present(a) {
			into.Actors = append(into.Actors, v.actor(a))
		}
	}
	for id := state.ID(1); w.Exists(id); id++ {
		if w.Declared[id].Kind == state.Thing {
			into.Things = append(into.Things, v.thing(id))
		}
	}
}

func (v Reader) thing(id state.ID) view.Thing {
	e, entity := &v.World.Declared[id], &v.World.States[id]
	return view.Thing{
		ID: view.ID(id), Name: e.Name, Label: e.Label, Object: int(e.Index), Block: int(v.World.BlockOf(id)),
		Footprint: e.Footprint.Add(entity.Moved), Moved: entity.Moved,
		Hidden: entity.Carrier != 0 || entity.OffMap, ReservedBy: view.ID(entity.Holder), Effect: text(entity.Vars, "effect"),
	}
}

func text(vars []state.Var, name string) string {
	if value := state.FindVar(vars, name); value != nil {
		return value.Text
	}
	return ""
}

func (v Reader) actor(a *state.Actor) view.Actor {
	w, body, mood := v.World, v.World.Body(a), v.World.Peek(a).Mood()
	shown := view.Actor{
		ID: view.ID(a.ID), Name: w.NameOf(a.ID), Label: v.label(a.ID), Sprite: w.Definitions.Characters[a.Index].Sprite,
		Facing: facing(body.Heading), Walking: w.Crowd.Stepping(a.Index), Passing: body.Passing,
		Pose: a.Show.Pose, Prop: a.Prop, Carries: view.ID(a.Carries),
		Effect: a.Show.Effect, Aiming: a.Show.Aiming, Aim: middle(a.Show.Aim), Mood: mood, Doing: v.Doing(a),
	}
	shown.At.X, shown.At.Y, shown.Was.X, shown.Was.Y = w.Crowd.Position(a.Index)
	if strongest := mood.Strongest(); strongest.Value >= showsFrom {
		shown.Emotion = strongest.Emotion.String()
	}
	if w.Now < a.Face.Until {
		shown.Expression, shown.Emotion = action.FaceOf(a.Face.Ratio), agents.Sadness.String()
		if a.Face.Ratio >= 1 {
			shown.Emotion = agents.Happiness.String()
		}
	}
	if seat := w.SeatOf(a); seat != 0 {
		shown.Sitting = text(w.States[seat].Vars, "pose") == "sit"
		if direction, says := action.Facing(w, seat); says {
			shown.Facing = facing(direction)
		}
	}
	if shown.Pose == "sit" {
		shown.Pose, shown.Sitting = "", true
	}
	if w.Now < a.Speech.Until {
		shown.Speech, shown.SpokeAt, shown.SpeaksUntil = a.Speech.Text, state.Time(a.Speech.At), state.Time(a.Speech.Until)
		if shown.Pose == "" && !shown.Walking && w.Now < a.Speech.At+gesturing {
			shown.Pose = "talk"
		}
	}
	return shown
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
