package trees

// handWritten is the tree as a programmer would write it with no tree.
type handWritten struct{ underWay []underWay }

func newHandWritten() *handWritten { return &handWritten{make([]underWay, runners)} }

func (h *handWritten) tick(agents []agent, now int32) {
	for i := range agents {
		a := &agents[i]
		var branch uint8
		switch {
		case a.senses(0) && a.senses(1):
			branch = 0
		case a.senses(2) && a.senses(3):
			branch = 1
		case a.senses(4) && a.senses(5):
			branch = 2
		case a.senses(6) && a.senses(7):
			branch = 3
		default:
			h.underWay[i].halt(a)
			continue
		}
		a.do(acted, branch)
		h.underWay[i].work(a, branch, now)
	}
}
