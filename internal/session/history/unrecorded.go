package history

import "errors"

// ErrUnrecorded is the answer to replaying a run that kept no record of what was done to it.
var ErrUnrecorded = errors.New("it was saved with recording off, so it cannot be played again")

// Recorded reports whether changes are kept.
func (h *History) Recorded() bool { return !h.unrecorded }

// changeUnrecorded makes a change and leaves no trace of it. The line seems to have had the latest files from its start.
func (p *Player) changeUnrecorded(c Change) error {
	p.fresh = false
	err := p.apply(&c)
	p.applied = 0
	if err == nil && c.Command == nil {
		p.Line.First = c.Edition
	}
	return err
}

// forgetThePast stops recording, and keeps only this moment.
func (p *Player) forgetThePast() {
	line := p.original(p.Edition())
	line.End = p.Now()
	p.Line, p.applied = line, 0
	p.Off, p.unrecorded, p.recordedTo, p.checkpointBytes = true, true, -1, 0
}
