package behavior

// inOrder runs a Sequence or a Fallback. It moves to the next child as long as each returns goOn.
func (r *Runner) inOrder(i int, goOn Status) Status {
	cell, child := &r.cells[i], i+1
	if cell.Status == Running {
		child = int(cell.Word)
	}
	for ; child < int(r.program[i].End); child = int(r.program[child].End) {
		status := r.tick(child)
		if status != goOn {
			cell.Word = int32(child)
			return status
		}
	}
	return goOn
}

// reactive runs a ReactiveSequence or a ReactiveFallback. These never let a tree sleep, so this loop runs on every tick.
// It ticks the commonest kind of child itself, as tick would, since the calls between would cost as much as a short leaf.
func (r *Runner) reactive(i int, goOn Status) Status {
	status, child := goOn, i+1
	for end := int(r.program[i].End); child < end; {
		node := &r.program[child]
		next := int(node.End)
		if node.Kind == ReactiveSequence && node.onlyLeaves && r.Observer == nil {
			leaf := child + 1
			for status = Success; leaf < next; leaf++ {
				cell := &r.cells[leaf]
				status = r.Host.Tick(leaf, cell)
				cell.Status = status
				if status != Success {
					break
				}
			}
			cell := &r.cells[child]
			if cell.runsBeyond(leaf) {
				r.halt(int(cell.Word))
			}
			*cell = Cell{status, int32(leaf)}
		} else {
			status = r.tick(child)
		}
		if status != goOn {
			break
		}
		child = next
	}
	cell := &r.cells[i]
	if cell.runsBeyond(child) {
		r.halt(int(cell.Word))
	}
	*cell = Cell{status, int32(child)}
	if status == Running {
		r.WakeAt(r.now + 1)
	}
	return status
}

// runsBeyond reports whether a reactive node has a running child after the one that it has now stopped at.
func (c *Cell) runsBeyond(child int) bool { return int(c.Word) > child && c.Status == Running }

func (r *Runner) parallel(i int) Status {
	node := &r.program[i]
	if r.cells[i].Status != Running {
		r.resetDescendants(i)
	}
	var counts [Halted + 1]uint16
	for child := i + 1; child < int(node.End); child = int(r.program[child].End) {
		counts[r.cells[child].Status]++
	}
	for child := i + 1; ; child = int(r.program[child].End) {
		won := counts[Success] >= node.Needs
		lost := counts[Failure] > node.Children-node.Needs
		if won || lost {
			r.haltChildren(i)
			return StatusOf(won)
		}
		if child == int(node.End) {
			return Running
		}
		if status := r.cells[child].Status; status != Success && status != Failure {
			status = r.tick(child)
			counts[status]++
		}
	}
}

func (r *Runner) random(i int) Status {
	cell, n := &r.cells[i], int(r.program[i].Children)
	if n == 0 {
		return Failure
	}
	if cell.Status != Running {
		r.resetDescendants(i)
		cell.Word = int32(i + 1)
		for range r.Host.Draw(i, n) {
			cell.Word = r.program[cell.Word].End
		}
	}
	return r.tick(int(cell.Word))
}

// loop runs a Repeat or a Retry. It starts another round as long as the child returns again. After a round
// that starts and ends within one tick it waits for the next tick, so that no tree can loop for ever within one.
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
			holds, ok := r.Host.Test(i)
			if !ok || !holds {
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
		r.resetDescendants(i)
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
	if r.cells[i].Status != Running {
		opened := r.Host.Open(i)
		if !opened {
			return Failure
		}
	}
	status := r.tick(i + 1)
	if status != Running {
		r.Host.Close(i)
	}
	return status
}
