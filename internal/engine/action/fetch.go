package action

import "github.com/limbic/limbic/internal/base/prefetch"

// fetchAwake reads what the runs that are awake will. It changes nothing.
func (s *Scheduler) fetchAwake() {
	w, sum := s.World, 0
	for _, i := range s.awake {
		a := &w.Actors[i]
		sum += int(a.ID) + int(a.Run) + int(a.Errand.Aim) + int(a.Show.Token.Run) + int(a.Carries)
	}
	for _, i := range s.awake {
		a := &w.Actors[i]
		run := s.Runs[a.Run]
		sum += int(run.Serial) + int(run.Level) + int(run.Progress) + int(w.Body(a).At) + len(w.States[a.ID].Vars) + int(w.RoomOf(a.ID))
	}
	for _, i := range s.awake {
		run := s.Runs[w.Actors[i].Run]
		sum += int(run.Members[0]) + int(run.Cells[0].Word)
		if len(run.Slots) > 0 {
			sum += int(run.Slots[0].Ref)
		}
	}
	prefetch.Done(sum)
}
