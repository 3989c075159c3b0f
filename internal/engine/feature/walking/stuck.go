package walking

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// StuckAfter is how long an agent may get nowhere before it counts as stuck.
const StuckAfter = 60 * state.TicksPerSecond

// measureEvery is how many seconds pass between two measures of one walker's way.
const measureEvery = 4

// findStuck counts and logs the agents who for a minute have got no nearer to
// where they are trying to go, and those whose trees have stalled for as long.
func findStuck(s *action.Scheduler) {
	w := s.World
	if w.Now%state.TicksPerSecond != 0 {
		return
	}
	for slot := w.Now / state.TicksPerSecond % measureEvery; int(slot) < len(w.Crowd.Bodies); slot += measureEvery {
		a := w.ActorAt(slot)
		if a == nil {
			continue
		}
		measureWay(w, a)
		if Of(w, a).Pursuit.Fruitless >= StuckAfter {
			countStuck(s, a)
		}
	}
	for _, run := range s.Runs {
		if !stalled(s, run) {
			continue
		}
		run.Progress = w.Now
		for _, id := range run.Members {
			countStuck(s, w.Actor(id))
		}
	}
}

// stalled reports whether for a minute a run has moved nobody, finished no step, and been in no wait that it chose.
func stalled(s *action.Scheduler, run *action.Run) bool {
	w := s.World
	if run.Serial == 0 || run.Waiting {
		run.Progress = w.Now
		return false
	}
	if w.Now-run.Progress < StuckAfter {
		return false
	}
	for _, id := range run.Members {
		run.Progress = max(run.Progress, w.Body(w.Actor(id)).Gained)
	}
	return w.Now-run.Progress >= StuckAfter
}

func countStuck(s *action.Scheduler, a *state.Actor) {
	w := s.World
	p := &Of(w, a).Pursuit
	if len(p.Goals) == 0 || p.Fruitless < StuckAfter {
		ReportStuck(s, a, 0, "")
		return
	}
	goal := p.Goals[len(p.Goals)-1]
	id := state.ID(goal.Target.Ref)
	reason := "no nearer to " + w.The(id) + " for a minute"
	if why := goal.Setback.Why; why != Unhindered {
		reason = hindranceWords(w, why, id)
	}
	ReportStuck(s, a, id, reason)
}

// ReportStuck counts and logs a minute in which an actor got nowhere.
func ReportStuck(s *action.Scheduler, a *state.Actor, about state.ID, reason string) {
	w := s.World
	entry := state.Entry{Kind: "stuck", Agent: w.NameOf(a.ID), Text: s.RecordOf(a).Last.Caption, About: w.NameOf(about), Reason: reason}
	if run := s.RunOf(a); run != nil {
		// One minute counts once, though it was both fruitless and stalled.
		entry.Text, run.Progress = run.Caption, w.Now
	}
	Of(w, a).Stuck++
	Of(w, a).Pursuit.Restart()
	w.Log(entry)
}
