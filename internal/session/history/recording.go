package history

import (
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

const (
	// mostRecorded is how many checkpoints a save keeps for each branch, besides the one at its end.
	mostRecorded = 64
	// mostRecordedBytes is shared out among the branches.
	mostRecordedBytes = 64 << 20
)

// farthestReplay limits how far a save replays to reach the end of another branch, in intervals between checkpoints.
const farthestReplay = 16

// Recording is a history as a file holds it.
type Recording struct {
	Seed  uint64
	First *Edition
	// Branches has each parent before its children. Current is the one that was being played.
	Branches []Branch
	Current  int
	// Forks is how many branches have ever been made.
	Forks int
	// Hash is that of the current branch's end, in the release that made it.
	Hash     string
	Leftover time.Duration
	// Unrecorded says that it has only its end.
	Unrecorded bool
}

// NoParent is the Parent of the original.
const NoParent = -1

// Branch is a Line as a file holds it.
type Branch struct {
	Name, Change string
	Parent       int
	From, End    int32
	// Discarded marks one that is left only to say where its descendants part. It has no more than Parent and From.
	Discarded bool
	Changes   []Change
	// Checkpoints end with the state at End. Only a branch other than the current one may lack that.
	Checkpoints []*Checkpoint
	Marks       []view.Mark
	Samples     *Samples
}

// Recording gives every line, each up to its end.
func (p *Player) Recording() (*Recording, error) {
	p.applyDue()
	last, err := p.atEnd()
	if err != nil {
		return nil, err
	}
	r := &Recording{Seed: p.Seed, First: p.Line.First, Forks: p.forks, Hash: last.Engine.Hash(), Leftover: p.Leftover, Unrecorded: p.unrecorded}
	places := map[*Line]int{}
	for _, l := range p.Lines {
		b := Branch{
			Name: l.Name, Change: l.Change, Parent: r.placeOf(l.Parent, places), From: l.From, End: l.End,
			Changes: l.Changes, Marks: l.Marks, Samples: l.Samples,
		}
		places[l] = len(r.Branches)
		if l == p.Line {
			r.Current, b.Checkpoints = places[l], p.checkpointsToSave(l, last.checkpoint())
		} else {
			b.Checkpoints = p.checkpointsToSave(l, p.endOf(l))
		}
		r.Branches = append(r.Branches, b)
	}
	return r, r.unpack()
}

// unpack puts a plain copy in place of each packed checkpoint.
func (r *Recording) unpack() error {
	copies := map[*Checkpoint]*Checkpoint{}
	for _, b := range r.Branches {
		for i, c := range b.Checkpoints {
			if copies[c] == nil {
				state, err := c.state()
				if err != nil {
					return err
				}
				copies[c] = &Checkpoint{Moment: c.Moment, State: state, Recorded: c.Recorded}
			}
			b.Checkpoints[i] = copies[c]
		}
	}
	return nil
}

// placeOf gives a parent's index among the branches. One that is not there yet has been discarded, and is added.
func (r *Recording) placeOf(parent *Line, places map[*Line]int) int {
	if parent == nil {
		return NoParent
	}
	if _, listed := places[parent]; !listed {
		stub := Branch{Discarded: true, Parent: r.placeOf(parent.Parent, places), From: parent.From}
		places[parent] = len(r.Branches)
		r.Branches = append(r.Branches, stub)
	}
	return places[parent]
}

// atEnd gives a player at the end of this one's line, and leaves this one where it is.
func (p *Player) atEnd() (*Player, error) {
	if p.Now() == p.Line.End {
		return p, nil
	}
	viewer := p.Viewer()
	if p.Off {
		// History went off in the past, so the present is the only state to play on from.
		e, err := p.restore(p.checkpoint())
		if err != nil {
			return nil, err
		}
		viewer.applied = p.applied
		viewer.take(e)
	}
	return viewer, viewer.Seek(p.Line.End)
}

// endOf gives the state at the end of a line that is not being played, or nil where that is out of reach.
func (h *History) endOf(l *Line) *Checkpoint {
	end := l.after(l.End)
	nearest := l.before(end)
	switch {
	case nearest == nil || l.End-nearest.Tick > farthestReplay*h.every:
		return nil
	case nearest.Moment == end:
		return nearest
	}
	viewer := h.Player(l).Viewer()
	if viewer.Seek(l.End) != nil {
		return nil
	}
	return viewer.checkpoint()
}

func (h *History) checkpointsToSave(l *Line, end *Checkpoint) []*Checkpoint {
	list := slices.Concat(l.stowed, l.Checkpoints)
	if end == nil {
		return spaced(list, l.End, mostRecordedBytes/len(h.Lines))
	}
	earlier := slices.DeleteFunc(list, func(c *Checkpoint) bool { return c.compare(end.Moment) >= 0 })
	return append(spaced(earlier, l.End, mostRecordedBytes/len(h.Lines)), end)
}

// spaced thins checkpoints evenly to what a file should hold. The first stays,
// and so does any where a replay departs, since no replay can give it again.
func spaced(list []*Checkpoint, end int32, bytes int) []*Checkpoint {
	largest := 1
	for _, c := range list {
		largest = max(largest, c.stateSize())
	}
	gap := end / int32(min(mostRecorded, max(bytes/largest, 1)))
	stretch := int32(-1)
	return slices.DeleteFunc(list, func(c *Checkpoint) bool {
		own := c.Tick / (gap + 1)
		spare := own == stretch && !c.departs
		stretch = own
		return spare
	})
}

// Resume makes a history of a recording, and gives a player at the end of its current branch.
func Resume(r *Recording, o Options) (*Player, error) {
	h, current := r.history(o)
	p := h.Player(current)
	if err := p.Seek(current.End); err != nil {
		return nil, err
	}
	switch {
	case o.Unrecorded || r.Unrecorded:
		p.forgetThePast()
		h.notify("This run is not recorded, so there is no rewinding and no undo.")
	case o.Budget <= 0:
		h.dropCheckpoints()
	case !h.hasRoomFor(current.Checkpoints[len(current.Checkpoints)-1]):
		h.switchOff()
	default:
		h.giveEveryLineAStart()
		h.fit(current.End)
	}
	return p, nil
}

// giveEveryLineAStart makes the first checkpoint from the seed, which a run that had history off lacks.
func (h *History) giveEveryLineAStart() {
	var start *Checkpoint
	for _, l := range h.Lines {
		if len(l.Checkpoints) > 0 && l.Checkpoints[0].Tick == 0 {
			continue
		}
		if start == nil {
			e, err := h.scenarioOf(l.First).Start(h.Seed, 1)
			if err != nil {
				return
			}
			start = &Checkpoint{State: e.Save(nil, 0)}
		}
		h.hold(l, start)
	}
}

func (r *Recording) history(o Options) (h *History, current *Line) {
	h = &History{Options: o, Seed: r.Seed, Leftover: r.Leftover, forks: r.Forks}
	lines := make([]*Line, len(r.Branches))
	// A checkpoint that several branches hold is copied only once.
	own := map[*Checkpoint]*Checkpoint{}
	for i, b := range r.Branches {
		l := &Line{From: b.From}
		if b.Parent != NoParent {
			l.Parent = lines[b.Parent]
		}
		lines[i] = l
		if b.Discarded {
			continue
		}
		l.Name, l.Change, l.End, l.First = b.Name, b.Change, b.End, r.First
		l.Changes, l.Marks, l.Samples = slices.Clone(b.Changes), b.Marks, b.Samples
		for _, c := range b.Checkpoints {
			if own[c] == nil {
				own[c] = &Checkpoint{Moment: c.Moment, State: c.State, Recorded: true}
				if o.Budget > 0 && h.isWorthPacking(c.State) {
					own[c].pack(c.State)
				}
			}
			h.hold(l, own[c])
		}
		h.Lines = append(h.Lines, l)
		h.recordedTo = max(h.recordedTo, b.End)
	}
	return h, lines[r.Current]
}
