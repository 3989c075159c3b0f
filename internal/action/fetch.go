package action

import "github.com/limbic/limbic/internal/fetch"

// fetchAwake reads what the runs that are awake will. It changes nothing.
func (d *Director) fetchAwake() {
	s, sum := d.Stage, 0
	for _, i := range d.awake {
		a := &s.Actors[i]
		sum += int(a.ID) + int(a.Run) + int(a.Errand.Aim) + int(a.Show.Token.Run) + int(a.Carries)
	}
	for _, i := range d.awake {
		a := &s.Actors[i]
		run := d.Runs[a.Run]
		sum += int(run.Serial) + int(run.Level) + int(run.Progress) + int(s.Body(a).At) + len(s.States[a.ID].Vars) + int(s.RoomOf(a.ID))
	}
	for _, i := range d.awake {
		run := d.Runs[s.Actors[i].Run]
		sum += int(run.Members[0]) + int(run.Cells[0].Word)
		if len(run.Slots) > 0 {
			sum += int(run.Slots[0].Ref)
		}
	}
	fetch.Done(sum)
}
