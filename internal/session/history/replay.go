package history

import (
	"context"
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// Replay plays each branch of a recording from the seed, and checks it against
// every checkpoint. It gives a sentence on where one first departs, or "".
func Replay(ctx context.Context, r *Recording, o Options) (departure string, err error) {
	if r.Unrecorded {
		return "", ErrUnrecorded
	}
	h, _ := r.history(o)
	for _, l := range h.Lines {
		if err := h.Player(l).Viewer().replay(ctx); err != nil {
			return "", err
		}
		if h.Departure != "" && len(h.Lines) > 1 {
			return l.Name + ": " + h.Departure, nil
		}
	}
	return h.Departure, nil
}

func (p *Player) replay(ctx context.Context) error {
	e, err := p.scenarioOf(p.Line.First).Start(p.Seed, p.Workers)
	if err != nil {
		return err
	}
	p.take(e)
	p.followRecording()
	p.applyDue()
	for p.Departure == "" && p.Now() < p.Line.End && ctx.Err() == nil {
		p.RunTo(min(p.Now()+state.TicksPerSecond, p.Line.End))
	}
	return ctx.Err()
}

// followRecording checks a replay against a checkpoint from a file, when it
// reaches one. Where they differ the file wins: that is what happened.
func (p *Player) followRecording() {
	if p.Now() > p.recordedTo {
		return
	}
	i, found := p.Line.find(p.moment())
	if !found || !p.Line.Checkpoints[i].Recorded || p.Line.Checkpoints[i].agrees {
		return
	}
	c := p.Line.Checkpoints[i]
	recorded, err := p.restore(c)
	c.agrees = err == nil && recorded.Hash() == p.Engine.Hash()
	if c.agrees {
		return
	}
	if !c.departs {
		c.departs = true
		p.Departure = p.departure(i, recorded, err)
		p.notify("%s From there it goes on as recorded.", p.Departure)
	}
	if err == nil {
		p.take(recorded)
	}
}

func (p *Player) departure(index int, recorded *scenario.Engine, unread error) string {
	if unread != nil {
		return fmt.Sprintf("The replay cannot be checked: %v.", unread)
	}
	when := "at " + state.Time(p.Now()).String()
	for _, c := range slices.Backward(p.Line.Checkpoints[:index]) {
		if c.Recorded && c.Tick < p.Now() {
			when = fmt.Sprintf("between %v and %v", state.Time(c.Tick), state.Time(p.Now()))
			break
		}
	}
	return fmt.Sprintf("The replay departs from the recording %s: %s.", when, whatDiffers(p.Engine, recorded))
}

func whatDiffers(replayed, recorded *scenario.Engine) string {
	w, other := replayed.World, recorded.World
	var names []string
	for _, a := range w.Actors {
		twin := other.Actor(other.Find(w.NameOf(a.ID)))
		if twin == nil || w.Peek(a).Hash() != other.Peek(twin).Hash() || w.Body(a).At != other.Body(twin).At || a.Doing != twin.Doing {
			names = append(names, w.NameOf(a.ID))
		}
	}
	switch len(names) {
	case 0:
		return "no agent's mind or place differs, but something else does"
	case 1:
		return names[0] + " differs"
	case 2:
		return names[0] + " and " + names[1] + " differ"
	}
	return fmt.Sprintf("%s and %d others differ", names[0], len(names)-1)
}
