package history

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// A recording keeps at most so many checkpoints before its last, and so many bytes of them.
const (
	mostRecorded      = 64
	mostRecordedBytes = 64 << 20
)

// Recording is one line, as a file holds it. Its last checkpoint is its end.
type Recording struct {
	Seed        uint64
	First       *Edition
	Changes     []Change
	Checkpoints []*Checkpoint
	Marks       []view.Mark
	Samples     *Samples
	// Hash is that of its end, in the release that made it.
	Hash string
}

// End gives its last tick.
func (r *Recording) End() int32 { return r.Checkpoints[len(r.Checkpoints)-1].Tick }

// storable reports whether a file can hold a command. One that it cannot is refused without a trace.
func storable(command view.Command) bool {
	switch c := command.(type) {
	case view.SetMood:
		return !math.IsNaN(c.Value) && !math.IsInf(c.Value, 0)
	case view.SetOpinion:
		return !math.IsNaN(c.Value) && !math.IsInf(c.Value, 0)
	}
	return command != nil
}

// Recording gives the player's line up to its end, or with history Off up to the player's moment.
func (p *Player) Recording() (*Recording, error) {
	last, l := p, p.Line
	if p.applyDue(); p.Now() < l.End && !p.Off {
		last = p.Scout()
		if err := last.Seek(l.End); err != nil {
			return nil, err
		}
	}
	earlier := slices.DeleteFunc(slices.Clone(l.Checkpoints), func(c *Checkpoint) bool { return c.compare(last.moment()) >= 0 })
	end := &Checkpoint{Moment: last.moment(), State: last.Engine.Save(nil, stage.JournalLength)}
	return &Recording{
		Seed: p.Seed, First: l.First, Changes: l.Changes, Checkpoints: append(spaced(earlier, end.Tick), end),
		Marks: l.Marks, Samples: l.Samples, Hash: last.Engine.Hash(),
	}, nil
}

// spaced thins checkpoints evenly to what a file should hold. The first stays,
// and so does any where a replay departs, since no replay can give it again.
func spaced(list []*Checkpoint, end int32) []*Checkpoint {
	largest := 1
	for _, c := range list {
		largest = max(largest, len(c.State))
	}
	gap := end / int32(min(mostRecorded, max(mostRecordedBytes/largest, 1)))
	stretch := int32(-1)
	return slices.DeleteFunc(list, func(c *Checkpoint) bool {
		own := c.Tick / (gap + 1)
		spare := own == stretch && !c.departs
		stretch = own
		return spare
	})
}

// Resume makes a history of a recording, and gives a player at its end.
func Resume(r *Recording, o Options) (*Player, error) {
	p := r.player(o)
	if err := p.Seek(r.End()); err != nil {
		return nil, err
	}
	end := p.Line.Checkpoints[len(r.Checkpoints)-1]
	switch {
	case o.Budget <= 0:
		p.switchOff()
		p.Notice, p.Notices = "", 0
	case p.outgrows(len(p.Engine.Stage.Actors)):
		p.keepOnlyPlots(len(p.Engine.Stage.Actors))
	case r.Checkpoints[0].Tick > 0:
		// It was saved with history off. Its start is had from the seed.
		if e, err := engine.New(p.scenarioOf(r.First), r.Seed, 1); err == nil {
			p.hold(p.Line, &Checkpoint{State: e.Save(nil, 0)})
		}
		fallthrough
	default:
		p.release(p.Line, len(p.Line.Checkpoints)-1)
		p.keep(p.Line, end)
	}
	return p, nil
}

func (r *Recording) player(o Options) *Player {
	h := &History{Options: o, Seed: r.Seed, recordedTo: r.End()}
	l := h.original(r.First)
	l.End, l.Changes, l.Marks, l.Samples = r.End(), slices.Clone(r.Changes), r.Marks, r.Samples
	for _, c := range r.Checkpoints {
		h.hold(l, &Checkpoint{Moment: c.Moment, State: c.State, Recorded: true})
	}
	return h.Player(l)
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
	if c.agrees = err == nil && recorded.Hash() == p.Engine.Hash(); c.agrees {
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

func (p *Player) departure(index int, recorded *engine.Engine, unread error) string {
	if unread != nil {
		return fmt.Sprintf("The replay cannot be checked: %v.", unread)
	}
	when := "at " + stage.Time(p.Now()).String()
	for _, c := range slices.Backward(p.Line.Checkpoints[:index]) {
		if c.Recorded && c.Tick < p.Now() {
			when = fmt.Sprintf("between %v and %v", stage.Time(c.Tick), stage.Time(p.Now()))
			break
		}
	}
	return fmt.Sprintf("The replay departs from the recording %s: %s.", when, whatDiffers(p.Engine, recorded))
}

func whatDiffers(replayed, recorded *engine.Engine) string {
	s, other := replayed.Stage, recorded.Stage
	var names []string
	for i := range min(len(s.Actors), len(other.Actors)) {
		a, twin := &s.Actors[i], &other.Actors[i]
		if s.Peek(a).Hash() != other.Peek(twin).Hash() || s.Body(a).At != other.Body(twin).At || a.Doing != twin.Doing {
			names = append(names, s.NameOf(a.ID))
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

// Replay plays a recording from its seed, and checks it against every
// checkpoint. It gives a sentence on where it first departs, or "".
func Replay(ctx context.Context, r *Recording, workers int) (departure string, err error) {
	p := r.player(Options{Workers: workers})
	e, err := engine.New(p.scenarioOf(r.First), r.Seed, workers)
	if err != nil {
		return "", err
	}
	p.Looking = true
	p.take(e)
	p.followRecording()
	for p.applyDue(); p.Departure == "" && p.Now() < r.End() && ctx.Err() == nil; {
		p.RunTo(min(p.Now()+stage.TicksPerSecond, r.End()))
	}
	return p.Departure, ctx.Err()
}
