// Package decision holds the notes that a mind takes as it decides, when its host asks for them.
// It is separate from package agents to keep them out of that package's public API.
package decision

// Asker is a host that may want notes.
type Asker interface {
	// Notes is nil when none are wanted.
	Notes() *Notes
}

// Judge is a host with a say in which rule and which participant are chosen.
type Judge interface {
	// Importance multiplies the chance of a rule that the host has just allowed.
	Importance(rule int) float64
	// TakesBest reports whether a participant is the candidate with the highest Score, and not one that is drawn.
	TakesBest(rule, slot int) bool
	// Score is that of the candidate that the host has just offered.
	Score() float64
}

// Notes record one decision or recall.
type Notes struct {
	// Weights has each rule's weight, from the first draw in which that was above zero.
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
	// Scanned is set if the walks found nothing, and so every memory was tried.
	Scanned bool
	// Unfit are the memories of the right type and tags that the mind itself turned down.
	Unfit []Candidate
	// Finalists are the candidates that the draw was among. Chosen is the winner's index, and Walk the path that led to it.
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
	// Distance is how far its opinion is from the one that the rule wants, and Limit the most that the rule allows.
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
