package behavior

// inOrder is Sequence and Fallback: it goes on while children give goOn.
func (r *Runner) inOrder(i int, goOn Status) Status {
	cell, child := &r.cells[i], i+1
	if cell.Status == Running {
		child = int(cell.Word)
	}
	for ; child < int(r.program[i].End); child = int(r.program[child].End) {
		if status := r.tick(child); status != goOn {
			cell.Word = int32(child)
			return status
		}
	}
	return goOn
}

// reactive is both reactive forms. They keep a tree awake, so theirs is the one
// loop that runs on every tick, and it has a short cut for the usual child.
func (r *Runner) reactive(i int, goOn Status) Status {
	status, child := goOn, i+1
	for ; child < int(r.program[i].End); child = int(r.program[child].End) {
		if r.program[child].Kind == ReactiveSequence && r.Observer == nil {
			status = r.guarded(child)
		} else {
			status = r.tick(child)
		}
		if status != goOn {
			break
		}
	}
	r.stopAt(&r.cells[i], child)
	if status == Running {
		r.WakeAt(r.now + 1)
	}
	return status
}

// guarded is tick for an unobserved ReactiveSequence under a reactive node,
// which asks for the next tick. It saves a call and a dispatch for each leaf.
func (r *Runner) guarded(i int) Status {
	status, child := Success, i+1
	for end := int(r.program[i].End); child < end; {
		if r.program[child].Kind == Leaf {
			cell := &r.cells[child]
			status = r.Host.Tick(child, cell)
			cell.Status = status
			if status != Success {
				break
			}
			child++
		} else {
			status = r.tick(child)
			if status != Success {
				break
			}
			child = int(r.program[child].End)
		}
	}
	cell := &r.cells[i]
	r.stopAt(cell, child)
	cell.Status = status
	return status
}

// stopAt notes how far a reactive node got, and halts a running child beyond that.
func (r *Runner) stopAt(cell *Cell, child int) {
	if int(cell.Word) > child && cell.Status == Running {
		r.halt(int(cell.Word))
	}
	cell.Word = int32(child)
}

func (r *Runner) parallel(i int) Status {
	node := &r.program[i]
	if r.cells[i].Status != Running {
		r.forget(i)
	}
	var counts [Halted + 1]uint16
	for child := i + 1; child < int(node.End); child = int(r.program[child].End) {
		counts[r.cells[child].Status]++
	}
	for child := i + 1; ; child = int(r.program[child].End) {
		if won := counts[Success] >= node.Needs; won || counts[Failure] > node.Children-node.Needs {
			r.haltChildren(i)
			return StatusOf(won)
		}
		if child == int(node.End) {
			return Running
		}
		if status := r.cells[child].Status; status != Success && status != Failure {
			counts[r.tick(child)]++
		}
	}
}

func (r *Runner) random(i int) Status {
	cell, n := &r.cells[i], int(r.program[i].Children)
	if n == 0 {
		return Failure
	}
	if cell.Status != Running {
		r.forget(i)
		cell.Word = int32(i + 1)
		for range r.Host.Draw(i, n) {
			cell.Word = r.program[cell.Word].End
		}
	}
	return r.tick(int(cell.Word))
}

// loop is Repeat and Retry: it goes round while its child gives again. A round
// that starts and ends within one tick yields, so that no tree can hang a frame.
func (r *Runner) loop(i int, again Status) Status {
	cell := &r.cells[i]
	if cell.Status != Running {
		rounds, ok := r.Host.Amount(i)
		if !ok {
			return Failure
		}
		cell.Word = rounds
	}
	for cell.Word != 0 {
		status, instant := r.round(i)
		if status != again {
			return status
		}
		if cell.Word != Forever {
			cell.Word--
		}
		if instant && cell.Word != 0 {
			r.WakeAt(r.now + 1)
			return Running
		}
	}
	return again
}

func (r *Runner) while(i int) Status {
	for {
		if r.cells[i+1].Status != Running {
			if holds, ok := r.Host.Test(i); !ok || !holds {
				return StatusOf(ok)
			}
		}
		status, instant := r.round(i)
		if status != Success {
			return status
		}
		if instant {
			r.WakeAt(r.now + 1)
			return Running
		}
	}
}

// round ticks the child of a loop, and reports whether this tick also started it.
func (r *Runner) round(i int) (status Status, started bool) {
	started = r.cells[i+1].Status != Running
	if started {
		r.forget(i)
	}
	return r.tick(i + 1), started
}

func (r *Runner) timeout(i int) Status {
	cell := &r.cells[i]
	if cell.Status != Running {
		ticks, ok := r.Host.Amount(i)
		if !ok {
			return Failure
		}
		cell.Word = After(r.now, ticks)
	} else if r.now >= cell.Word {
		r.halt(i + 1)
		return Failure
	}
	status := r.tick(i + 1)
	if status == Running {
		r.WakeAt(cell.Word)
	}
	return status
}

func (r *Runner) scope(i int) Status {
	if r.cells[i].Status != Running && !r.Host.Open(i) {
		return Failure
	}
	status := r.tick(i + 1)
	if status != Running {
		r.Host.Close(i)
	}
	return status
}
