package history

import (
	"math"
	"slices"
	"strconv"
)

// spacing gives the ticks between checkpoints: 512 seconds, halved down to 128
// as the cast grows. Fewer would slow a seek, and more would slow the run: one
// costs about as much as 20 seconds of ticks, whatever the number of agents.
// In a large cast that is long enough to see, so there they come half as often.
func spacing(agents int) int32 {
	switch {
	case agents <= 16:
		return firstSampleEvery << 9
	case agents <= 32, agents > largeCast:
		return firstSampleEvery << 8
	}
	return firstSampleEvery << 7
}

// largeCast is the most agents for whom a checkpoint or a replay passes unnoticed.
const largeCast = 500

// settledBytes is about what an agent takes of a checkpoint once its memory has filled.
const settledBytes = 12 << 10

// fewestCheckpoints is what a budget must hold for going back to be worth the wait.
const fewestCheckpoints = 8

// Rough sizes in bytes.
const changeSize, markSize = 160, 120

// Used gives the bytes that the history takes.
func (h *History) Used() int64 { return h.checkpointBytes + h.unthinnable() }

func (h *History) unthinnable() int64 {
	size := h.editionBytes
	for _, l := range h.Lines {
		size += int64(len(l.Changes)*changeSize+len(l.Marks)*markSize) + l.Samples.size()
	}
	return size
}

func (h *History) hold(l *Line, c *Checkpoint) {
	i, _ := l.find(c.Moment)
	l.Checkpoints = slices.Insert(l.Checkpoints, i, c)
	if c.lines == 0 {
		h.checkpointBytes += int64(len(c.State))
	}
	c.lines++
}

func (h *History) release(l *Line, index int) {
	c := l.Checkpoints[index]
	l.Checkpoints = slices.Delete(l.Checkpoints, index, index+1)
	c.lines--
	if c.lines == 0 {
		h.checkpointBytes -= int64(len(c.State))
	}
}

// outgrows estimates whether a large cast's checkpoints will exceed the budget. Measuring the
// first one would be slow, and would mislead, because minds start empty.
func (h *History) outgrows(agents int) bool {
	return agents > largeCast && h.unthinnable()+fewestCheckpoints*settledBytes*int64(agents) > h.Budget
}

// keepOnlyPlots switches history off, but for the samples and marks if they fit.
func (h *History) keepOnlyPlots(agents int) {
	h.Plotting = int64(agents)*trackBytes <= h.Budget
	if !h.Plotting {
		h.switchOff()
		return
	}
	h.dropCheckpoints()
	h.notify("Rewinding is off: %s cannot hold %d copies of %d minds. Saving and plots still work. To rewind, start with --history %d.",
		megabytes(h.Budget), fewestCheckpoints, agents, (2*fewestCheckpoints*settledBytes*int64(agents))>>20)
}

// hasRoomFor reports whether the budget holds enough checkpoints of the size of this one.
func (h *History) hasRoomFor(c *Checkpoint) bool {
	return h.unthinnable()+fewestCheckpoints*int64(len(c.State)) <= h.Budget
}

// keep adds a checkpoint, and then makes the history fit its budget.
func (h *History) keep(l *Line, c *Checkpoint) {
	if !h.hasRoomFor(c) {
		h.switchOff()
		return
	}
	h.hold(l, c)
	h.fit(c.Tick)
}

// fit drops checkpoints until the history is within its budget. It prefers to keep those near the focus.
func (h *History) fit(focus int32) {
	for h.Used() > h.Budget {
		spare := h.leastMissed(focus)
		if spare == nil {
			h.switchOff()
			return
		}
		for _, line := range h.Lines {
			if i := slices.Index(line.Checkpoints, spare); i >= 0 {
				h.release(line, i)
			}
		}
		if !h.thinned {
			h.thinned = true
			h.notify("History has filled its %s. Every moment can still be reached, but distant ones more slowly.", megabytes(h.Budget))
		}
	}
}

// leastMissed picks the checkpoint that leaves the smallest gap, for its
// distance from where the user is. Recorded ones cannot be made again, so they go last.
func (h *History) leastMissed(focus int32) (spare *Checkpoint) {
	least := math.Inf(1)
	for _, l := range h.Lines {
		for i := 1; i < len(l.Checkpoints); i++ {
			c, next := l.Checkpoints[i], l.End+h.every
			if i+1 < len(l.Checkpoints) {
				next = l.Checkpoints[i+1].Tick
			}
			loss := float64(next-l.Checkpoints[i-1].Tick) / math.Sqrt(math.Abs(float64(focus-c.Tick))+float64(h.every))
			if c.Recorded {
				loss *= math.MaxInt32
			}
			if loss < least {
				spare, least = c, loss
			}
		}
	}
	return spare
}

func (h *History) dropCheckpoints() {
	h.Off = true
	for _, l := range h.Lines {
		for _, c := range l.Checkpoints {
			if c.Recorded && len(c.State) <= mostRecordedBytes {
				l.stowed = append(l.stowed, c)
			}
		}
		for len(l.Checkpoints) > 0 {
			h.release(l, len(l.Checkpoints)-1)
		}
	}
}

func (h *History) switchOff() {
	h.dropCheckpoints()
	for _, l := range h.Lines {
		l.Samples = newSamples()
	}
	h.notify("History is off: %s cannot hold %d copies of this world. Saving still works. To rewind, start with a larger --history.",
		megabytes(h.Budget), fewestCheckpoints)
}

func megabytes(bytes int64) string {
	return strconv.FormatFloat(float64(bytes)/(1<<20), 'f', -1, 32) + " MB"
}
