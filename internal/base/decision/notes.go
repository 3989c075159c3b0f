// Package decision is what a mind notes down as it decides, when its host asks
// it to. It lies outside package agents so as to be no part of that one's API.
package decision

// Asker is a host that may want notes.
type Asker interface {
	// Notes is nil when none are wanted.
	Notes() *Notes
}

// Notes are those of one decision or recall.
type Notes struct {
	// Weights are by rule, at the first draw in which each had any.
	Weights []float64
	// Late marks the rules that came onto the shortlist only once another was dropped.
	Late []bool
	// Last are the weights at the last draw.
	Last []float64
	// Searches are in the order that they were made.
	Searches []Search
}

// Search is the hunt for one participant of a rule.
type Search struct {
	Rule, Slot int
	// Scanned says that the walks found nothing, so that every memory was tried.
	Scanned bool
	// Unfit are the memories of the right type and tags that the mind itself turned down.
	Unfit []Candidate
	// Finalists were drawn from. Chosen indexes them, and Walk led to that one.
	Finalists []Candidate
	Chosen    int
	Walk      []int32
}

// Candidate is a memory that was weighed up.
type Candidate struct {
	ID      int32
	Opinion [4]float64
	// Lost says that it was not where it was last sought.
	Lost bool
	// Distance is from the opinion that the rule wants, which allows Limit.
	Distance, Limit, Weight float64
}

// Weighed notes the weights of a draw.
func (n *Notes) Weighed(weights []float64) {
	first := n.Weights == nil
	n.Last = append(n.Last[:0], weights...)
	if first {
		n.Weights, n.Late = make([]float64, len(weights)), make([]bool, len(weights))
	}
	for i, w := range weights {
		if n.Weights[i] == 0 && w > 0 {
			n.Weights[i], n.Late[i] = w, !first
		}
	}
}

// Current gives the search under way.
func (n *Notes) Current() *Search { return &n.Searches[len(n.Searches)-1] }
