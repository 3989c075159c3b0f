// Package fsm is the finite state machine of game programming: states with
// enter, update and exit, and a dispatcher of immediate and delayed messages.
package fsm

// ID names a state within its machine.
type ID int

// State is what a machine does for a while. Any of its functions may be nil,
// and any but Exit may change the state.
type State struct {
	Enter, Update, Exit func()
	// Handle reports whether it has dealt with a message.
	Handle func(Message) bool
}

// Machine is in one state at a time. The zero Machine is in none.
type Machine struct {
	// Global is given the messages that the current state does not deal with.
	Global func(Message)

	states  []State
	current State
	visit   int
}

// Define gives a state its behaviour.
func (m *Machine) Define(id ID, state State) {
	for len(m.states) <= int(id) {
		m.states = append(m.states, State{})
	}
	m.states[id] = state
}

// Change leaves the current state and enters another, or the same one afresh.
func (m *Machine) Change(id ID) {
	if m.current.Exit != nil {
		m.current.Exit()
	}
	m.current = m.states[id]
	m.visit++
	if m.current.Enter != nil {
		m.current.Enter()
	}
}

// Update gives the current state its turn.
func (m *Machine) Update() {
	if m.current.Update != nil {
		m.current.Update()
	}
}

func (m *Machine) receive(message Message) {
	handled := m.current.Handle != nil && m.current.Handle(message)
	if !handled && m.Global != nil {
		m.Global(message)
	}
}
