package action

import "github.com/limbic/limbic/internal/engine/state"

// stuckAfter is how long an agent may get nowhere before it counts as stuck.
const stuckAfter = 60 * state.TicksPerSecond

// measureEvery is how many seconds pass between two measures of one walker's way.
const measureEvery = 4

// FindStuck counts and logs the agents who for a minute have got no nearer to
// where they are trying to go, and those whose trees have stalled for as long.
func (s *Scheduler) FindStuck() {
	w := s.World
	if w.Now%state.TicksPerSecond != 0 {
		return
	}
	for i := int(w.Now/state.TicksPerSecond) % measureEvery; i < len(w.Actors); i += measureEvery {
		a := &w.Actors[i]
		w.MeasureWay(a)
		if a.Pursuit.Fruitless >= stuckAfter {
			s.countStuck(a)
		}
	}
	for _, run := range s.Runs {
		if !s.stalled(run) {
			continue
		}
		run.Progress = w.Now
		for _, id := range run.Members {
			s.countStuck(w.Actor(id))
		}
	}
}

// stalled reports whether for a minute a run has moved nobody, finished no leaf, and been in no wait that it chose.
func (s *Scheduler) stalled(run *Run) bool {
	w := s.World
	if run.Serial == 0 || run.Waiting {
		run.Progress = w.Now
		return false
	}
	for _, id := range run.Members {
		run.Progress = max(run.Progress, w.Body(w.Actor(id)).Gained)
	}
	return w.Now-run.Progress >= stuckAfter
}

func (s *Scheduler) countStuck(a *state.Actor) {
	w, p := s.World, &a.Pursuit
	entry := state.Entry{Kind: "stuck", Agent: w.NameOf(a.ID), Text: s.Last[a.Index].Caption}
	if run := s.RunOf(a); run != nil {
		// One minute counts once, though it was both fruitless and stalled.
		entry.Text, run.Progress = run.Caption, w.Now
	}
	if len(p.Goals) > 0 && p.Fruitless >= stuckAfter {
		goal := p.Goals[len(p.Goals)-1]
		id := state.ID(goal.Target.Ref)
		entry.About, entry.Reason = w.NameOf(id), "no nearer to "+w.The(id)+" for a minute"
		if why := goal.Setback.Why; why != state.Unhindered {
			entry.Reason = hindranceWords(w, why, id)
		}
	}
	a.Stuck++
	p.Restart()
	w.Log(entry)
}
