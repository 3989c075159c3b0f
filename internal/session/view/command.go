package view

// Command is an outside change to a simulation. It names things by name, so it
// means the same after a reload.
type Command interface{ command() }

// SetMood moves one axis of an agent's mood to a value in [0, 1].
type SetMood struct {
	Agent string
	Axis  int
	Value float64
}

// SetOpinion moves one axis of an agent's opinion of something it remembers.
type SetOpinion struct {
	Agent string
	Of    string // a Vertex.Name
	Axis  int
	Value float64
}

// ForceRule interrupts an agent and starts a rule, whatever its mood.
type ForceRule struct{ Agent, Rule string }

// Trigger starts an event on the next tick. At may be empty for an event that
// has places of its own: one is then drawn. By, an agent, is optional.
type Trigger struct{ Event, At, By string }

// Advance moves a live event to its next state, or ends it after its last.
// Event and At may be left out: a recording adds them, so that the command
// still finds its event in a branch that numbers events otherwise.
type Advance struct {
	Instance  ID
	Event, At string
}

// End ends a live event.
type End Advance

func (SetMood) command()    {}
func (SetOpinion) command() {}
func (ForceRule) command()  {}
func (Trigger) command()    {}
func (Advance) command()    {}
func (End) command()        {}
