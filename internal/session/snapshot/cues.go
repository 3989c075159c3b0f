package snapshot

import (
	"slices"
	"strconv"
	"time"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Cues implements view.Session.
func (v Reader) Cues(block int, after time.Duration, into []view.Cue) []view.Cue {
	sifter, tick := stories.Of(v.World), state.Ticks(after.Seconds())
	for i := len(sifter.Finished) - 1; i >= 0 && sifter.Finished[i].Time() > tick; i-- {
		story := &sifter.Finished[i]
		if e := &last(story.Moments).Entry; v.blockOfEntry(e) == block {
			into = append(into, cue(v.finished(story), e))
		}
	}
	for m := range sifter.UnderWay() {
		if e := &last(m.Moments).Entry; e.Time > tick && v.blockOfEntry(e) == block {
			into = append(into, cue(v.unfinished(m), e))
		}
	}
	for _, a := range v.actorsOf(block) {
		if pattern, step, isBrewing := sifter.Brewing(a); isBrewing && v.World.Present(a) {
			into = append(into, v.foresee(a, pattern, step))
		}
	}
	return into
}

// cue gives the first steps of different stories one topic when they are the same kind of happening.
func cue(story view.Story, e *state.Entry) view.Cue {
	topic := story.Name + " " + strconv.Itoa(len(story.Steps))
	if len(story.Steps) == 1 && story.Length > 1 {
		topic = e.Kind + " " + e.Rule + e.Event
	}
	return view.Cue{Story: story, Topic: topic}
}

// foresee describes a story as it would be if an actor's rule became its next step.
func (v Reader) foresee(a *state.Actor, pattern, step int) view.Cue {
	w, run := v.World, v.Scheduler.RunOf(a)
	deed := &stories.Moment{Entry: state.Entry{
		Time: w.Now, Kind: "done", Agent: w.NameOf(a.ID), Rule: w.Rules[run.Tree.Part].Name, Text: run.Caption,
	}}
	next := stories.Match{Pattern: pattern, Cast: stories.Cast{a.ID}}
	for slot := range min(len(w.Rules[run.Tree.Part].With), stories.MostNames-1) {
		next.Cast[1+slot] = state.ID(run.Slots[slot].Ref)
	}
	if m := v.awaiting(run, pattern, step); m != nil {
		next.Moments = slices.Clone(m.Moments)
	}
	next.Moments = append(next.Moments, deed)
	foreseen := cue(v.unfinished(&next), &deed.Entry)
	foreseen.Foreseen = true
	return foreseen
}

// awaiting finds the latest match that waits for a rule's run as its next step, or gives nil.
func (v Reader) awaiting(run *action.Run, pattern, step int) (found *stories.Match) {
	if step == 0 {
		return nil
	}
	options := stories.Patterns(v.World.Definitions)[pattern].Steps[step].Options
	for m := range stories.Of(v.World).UnderWay() {
		if m.Pattern != pattern || len(m.Moments) != step || found != nil && last(found.Moments).Serial > last(m.Moments).Serial {
			continue
		}
		if slices.ContainsFunc(options, func(o stories.Option) bool { return v.fits(run, o, m.Cast) }) {
			found = m
		}
	}
	return found
}

// fits reports whether a run has the actor and the participants that an option wants of a cast.
func (v Reader) fits(run *action.Run, option stories.Option, cast stories.Cast) bool {
	if option.Subject != v.World.Rules[run.Tree.Part].Name {
		return false
	}
	for _, term := range option.Terms {
		if term.Fixed != 0 || cast[term.Name] == 0 {
			continue
		}
		wanted := cast[term.Name]
		if term.Field == stories.Actor && run.Lead() != wanted {
			return false
		}
		if term.Field >= stories.With && state.ID(run.Slots[term.Field-stories.With].Ref) != wanted {
			return false
		}
	}
	return true
}
