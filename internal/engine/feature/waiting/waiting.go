// Package waiting is the step that lets time pass, and how an agent looks meanwhile.
package waiting

import (
	"image"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{Steps: []*action.Step{wait}, New: newShows}

// Show is how an actor looks while it waits.
type Show struct {
	Token        state.Token
	Pose, Effect string
	// Aim is the tile that the effect is aimed at, when Aiming.
	Aim    image.Point
	Aiming bool
}

type shows struct {
	*state.PerAgent[Show]
	world *state.World `state:"wiring"`
}

// Of gives an actor's Show.
func Of(w *state.World, a *state.Actor) *Show { return state.ComponentOf[*shows](w).Of(a) }

// setShow changes how an actor looks. Someone who lies down shuts their eyes.
func setShow(w *state.World, a *state.Actor, show Show) {
	*Of(w, a), a.EyesShut = show, show.Pose == "lie"
}

func newShows(s *action.Scheduler) state.Component {
	all := &shows{state.NewPerAgent[Show](s.World), s.World}
	s.OnRestart = append(s.OnRestart, func(a *state.Actor) { setShow(s.World, a, Show{}) })
	return all
}

func (all *shows) Serialize(ar *state.Archive) {
	all.PerAgent.Serialize(ar, "shows", 1, func(s *Show) {
		ar.Bools(&s.Aiming)
		ar.Texts(&s.Pose, &s.Effect)
		ar.Token(&s.Token)
		ar.Point(&s.Aim)
	})
	ar.After(func() {
		for _, a := range all.world.Actors {
			setShow(all.world, a, *all.Of(a))
		}
	})
}

// pollEvery is how many ticks pass between two tests of an until.
const pollEvery = 4

// The Word of a wait is when it ends.
var wait = &action.Step{
	About: "Waits for this time.",
	Params: []action.Param{
		{Name: "wait", Kind: action.Time},
		{Name: "until", Kind: action.Test},
		{Name: "pose", Kind: action.Word, Words: []string{"use", "talk", "sit", "lie"}},
		{Name: "effect", Kind: action.EffectName},
		{Name: "aim", Kind: action.Target},
	},
	Actorless: true,
	Start: func(c *action.Call) behavior.Status {
		ticks, ok := c.Arg("wait").Duration.Draw(c.Frame)
		if !ok {
			return behavior.Failure
		}
		c.Cell.Word = behavior.After(c.World.Now, ticks)
		status := keepWaiting(c)
		if status == behavior.Running && c.Actor != nil {
			startShow(c)
		}
		return status
	},
	Tick: keepWaiting,
	Stop: func(c *action.Call) {
		if c.Actor == nil {
			return
		}
		if Of(c.World, c.Actor).Token == c.Token() {
			setShow(c.World, c.Actor, Show{})
		}
	},
}

func keepWaiting(c *action.Call) behavior.Status {
	next := c.Cell.Word
	if until := c.Arg("until").Value; until != nil {
		if v, ok := c.Eval(until); !ok || v.True() {
			return behavior.StatusOf(ok)
		}
		next = min(next, c.World.Now+pollEvery)
	}
	if c.World.Now >= c.Cell.Word {
		return behavior.Success
	}
	return c.Wait(next)
}

func startShow(c *action.Call) {
	show := Show{Token: c.Token(), Pose: c.Arg("pose").Word, Effect: c.Arg("effect").Word}
	if show.Pose == "" && show.Effect == "" {
		return
	}
	if c.Has("aim") {
		if aim, ok := c.Target("aim"); ok {
			show.Aim, show.Aiming = c.World.Locate(aim)
			walking.TurnTo(c.World, c.Actor, aim)
		}
	}
	setShow(c.World, c.Actor, show)
}
