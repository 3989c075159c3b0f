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

// largeCast is the most agents whose tick, sample or checkpoint is too quick to notice.
const largeCast = 500

// fewestCheckpoints is what a budget must hold for going back to be worth the wait.
const fewestCheckpoints = 3

// Rough sizes in bytes.
const changeSize, markSize = 160, 120

// Used gives the bytes that the history takes.
func (h *History) Used() int64 { return withSlack(h.checkpointBytes) + h.unthinnable() }

// withSlack adds what checkpoints cost the process besides their own bytes: the dropped ones that
// have yet to be collected, the gaps that those leave, and the copies that a seek or a save makes.
func withSlack(bytes int64) int64 { return bytes + bytes/7 }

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
		h.checkpointBytes += c.size()
	}
	c.lines++
}

func (h *History) release(l *Line, index int) {
	c := l.Checkpoints[index]
	l.Checkpoints = slices.Delete(l.Checkpoints, index, index+1)
	c.lines--
	if c.lines == 0 {
		h.checkpointBytes -= c.size()
	}
}

// hasRoomFor reports whether the budget holds enough checkpoints of the size of this one.
func (h *History) hasRoomFor(c *Checkpoint) bool {
	return h.unthinnable()+withSlack(fewestCheckpoints*c.size()) <= h.Budget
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
			if c.Recorded && c.stateSize() <= mostRecordedBytes {
				l.stowed = append(l.stowed, c)
			}
		}
		for len(l.Checkpoints) > 0 {
			h.release(l, len(l.Checkpoints)-1)
		}
	}
}

// switchOff drops the checkpoints. The samples and marks are kept up if they fit.
func (h *History) switchOff() {
	h.dropCheckpoints()
	h.Plotting = h.unthinnable() <= h.Budget
	still := "Saving and plots still work"
	if !h.Plotting {
		still = "Saving still works"
		for _, l := range h.Lines {
			l.Samples = newSamples()
		}
	}
	h.notify("History is off: %s cannot hold %d copies of this world. %s. To rewind, start with a larger --history.",
		megabytes(h.Budget), fewestCheckpoints, still)
}

func megabytes(bytes int64) string {
	return strconv.FormatFloat(float64(bytes)/(1<<20), 'f', -1, 32) + " MB"
}
