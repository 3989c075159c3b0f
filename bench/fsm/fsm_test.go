package fsm

import (
	"fmt"
	"slices"
	"testing"
)

func TestStatesAndMessages(t *testing.T) {
	var (
		m    Machine
		post Dispatcher
		log  []string
	)
	note := func(what string) func() {
		return func() { log = append(log, fmt.Sprint(post.Now, " ", what)) }
	}
	m.Global = func(message Message) { note(fmt.Sprint("global ", message))() }
	m.Define(0, State{Enter: note("enter"), Update: note("update"), Exit: note("exit"), Handle: func(message Message) bool {
		if message == 1 {
			m.Change(1)
		}
		return message == 1
	}})
	m.Define(1, State{Enter: note("enter next")})

	m.Change(0)
	post.SendAfter(3, &m, 5)
	post.Remind(3, &m, 9) // lapses, since the state changes first
	post.SendAfter(3, &m, 6)
	post.SendAfter(2, &m, 1)
	post.Remind(1, &m, 4)
	post.Send(&m, 3)
	for post.Now = 1; post.Now <= 4; post.Now++ {
		post.Deliver(&m)
		m.Update()
	}
	want := []string{"0 enter", "0 global 3", "1 global 4", "1 update", "2 exit", "2 enter next", "3 global 5", "3 global 6"}
	if !slices.Equal(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}
