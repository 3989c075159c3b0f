package inspect

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/event"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// showsFrom is the level from which an emotion shows on a face.
const showsFrom = 0.6

// gesturing is how many ticks a speaker's hands move.
const gesturing = 30

// Scene implements view.Session. Agents who are away are left out.
func (v Inspector) Scene(sight view.Sight, into *view.Scene) {
	s := v.Stage
	into.Now, into.Actors, into.Dots, into.Things = stage.Time(s.Now), into.Actors[:0], into.Dots[:0], into.Things[:0]
	into.Events = slices.Grow(into.Events[:0], len(v.Desk.Live))[:len(v.Desk.Live)]
	for i, in := range v.Desk.Live {
		v.marker(in, &into.Events[i])
	}
	if s.Blocks.Count > 0 {
		v.sighted(sight, into)
		return
	}
	for i := range s.Actors {
		if a := &s.Actors[i]; s.Present(a) {
			into.Actors = append(into.Actors, v.actor(a))
		}
	}
	for id := stage.ID(1); s.Exists(id); id++ {
		if s.Entities[id].Kind == stage.Thing {
			into.Things = append(into.Things, v.thing(id))
		}
	}
}

func (v Inspector) thing(id stage.ID) view.Thing {
	e, state := &v.Stage.Entities[id], &v.Stage.States[id]
	return view.Thing{
		ID: view.ID(id), Name: e.Name, Label: e.Label, Object: int(e.Index), Block: int(v.Stage.BlockOf(id)),
		Footprint: e.Footprint.Add(state.Moved), Moved: state.Moved,
		Hidden: state.Carrier != 0 || state.Removed, ReservedBy: view.ID(state.Holder), Effect: text(state.Vars, "effect"),
	}
}

func text(vars []stage.Var, name string) string {
	if value := stage.FindVar(vars, name); value != nil {
		return value.Text
	}
	return ""
}

func (v Inspector) actor(a *stage.Actor) view.Actor {
	s, body, mood := v.Stage, v.Stage.Body(a), v.Stage.Peek(a).Mood()
	shown := view.Actor{
		ID: view.ID(a.ID), Name: s.NameOf(a.ID), Label: v.label(a.ID), Sprite: s.Setup.Actors[a.Index].Sprite,
		Facing: facing(body.Heading), Walking: s.Crowd.Stepping(a.Index), Passing: body.Passing,
		Pose: a.Show.Pose, Prop: a.Prop, Carries: view.ID(a.Carries),
		Effect: a.Show.Effect, Aiming: a.Show.Aiming, Aim: middle(a.Show.Aim), Mood: mood, Doing: v.Doing(a),
	}
	shown.At.X, shown.At.Y, shown.Was.X, shown.Was.Y = s.Crowd.Position(a.Index)
	if strongest := mood.Strongest(); strongest.Value >= showsFrom {
		shown.Emotion = strongest.Emotion.String()
	}
	if s.Now < a.Face.Until {
		shown.Expression, shown.Emotion = action.FaceOf(a.Face.Ratio), agents.Sadness.String()
		if a.Face.Ratio >= 1 {
			shown.Emotion = agents.Happiness.String()
		}
	}
	if seat := s.SeatOf(a); seat != 0 {
		shown.Sitting = text(s.States[seat].Vars, "pose") == "sit"
		if direction, says := action.Facing(s, seat); says {
			shown.Facing = facing(direction)
		}
	}
	if shown.Pose == "sit" {
		shown.Pose, shown.Sitting = "", true
	}
	if s.Now < a.Speech.Until {
		shown.Speech, shown.SpokeAt, shown.SpeaksUntil = a.Speech.Text, stage.Time(a.Speech.At), stage.Time(a.Speech.Until)
		if shown.Pose == "" && !shown.Walking && s.Now < a.Speech.At+gesturing {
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

func (v Inspector) marker(in *event.Instance, into *view.Marker) {
	s, state := v.Stage, v.Desk.StateOf(in)
	*into = view.Marker{
		ID: view.ID(in.ID), Name: v.Desk.KindOf(in).Name, State: state.Name, Level: int(state.Level), Block: int(v.Desk.KindOf(in).Block),
		At: middle(s.Grid.Tile(in.Cell)), Place: view.ID(in.At.Ref), Effect: state.Effect,
		Region: into.Region[:0], Tiles: into.Tiles[:0],
	}
	for _, room := range v.Desk.Region(in) {
		into.Region = append(into.Region, view.ID(s.Rooms[room]))
	}
	for _, cell := range in.Patch.Tiles {
		into.Tiles = append(into.Tiles, s.Grid.Tile(cell))
	}
}
