package message

import (
	"strings"
	"testing"
)

func TestHint(t *testing.T) {
	leaves := []string{"wait", "say", "go_to", "set", "say"}
	const all = "; the choices are go_to, say, set, wait"
	for word, want := range map[string]string{
		"goto":                   `; did you mean "go_to"?`,
		"WAIT":                   `; did you mean "wait"?`,
		"wiat":                   `; did you mean "wait"?`,
		"sat":                    `; did you mean "say"?`,
		"dance":                  all,
		"":                       all,
		strings.Repeat("x", 200): all,
	} {
		if got := Hint(word, leaves); got != want {
			t.Errorf("%.20q gives %q, want %q", word, got, want)
		}
	}
	if got := Hint("sat", []string{"set", "say"}); got != `; did you mean "say"?` {
		t.Errorf("a tie depends on the order of the choices: %q", got)
	}
	if got := Hint("dance", strings.Split("abcdefghijklm", "")) + Hint("dance", nil); got != "" {
		t.Errorf("too many choices, or none, give %q", got)
	}
}
