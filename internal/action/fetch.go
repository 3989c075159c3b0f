package action

import "github.com/limbic/limbic/internal/fetch"

// fetchAwake reads what the runs that are awake will. It changes nothing.
func (d *Director) fetchAwake() {
	s, sum := d.Stage, 0
	d.awake = d.awake[:0]
	for i, at := range d.wake {
		if at <= s.Now {
			d.awake = append(d.awake, &s.Actors[i])
		}
	}
	for _, a := range d.awake {
		sum += int(a.ID) + int(a.Run) + int(a.Errand.Aim) + int(a.Show.Token.Run) + int(a.Carries)
	}
	for _, a := range d.awake {
		run := d.Runs[a.Run]
		sum += int(run.Serial) + int(run.Level) + int(run.Progress) + int(s.Body(a).At) + len(s.States[a.ID].Vars) + int(s.RoomOf(a.ID))
	}
	for _, a := range d.awake {
		run := d.Runs[a.Run]
		if sum += int(run.Members[0]) + int(run.Cells[0].Word); len(run.Slots) > 0 {
			sum += int(run.Slots[0].Ref)
		}
	}
	fetch.Done(sum)
}
