package message

import "testing"

func TestEachPlatformGetsItsOwnQuotes(t *testing.T) {
	for _, c := range []struct{ text, posix, windows string }{
		{"vars.n=1", "vars.n=1", "vars.n=1"},
		{"", "''", `""`},
		{`C:\runs\a`, `'C:\runs\a'`, `C:\runs\a`},
		{`C:\my runs\`, `'C:\my runs\'`, `"C:\my runs\\"`},
		{"It's wrong", `'It'\''s wrong'`, `"It's wrong"`},
		{"do={wait: 1s, if: a && b}", "'do={wait: 1s, if: a && b}'", `"do={wait: 1s, if: a && b}"`},
		{"Ann's $5", `'Ann'\''s $5'`, "'Ann''s $5'"},
		{"Ann’s 5%", "'Ann’s 5%'", "'Ann’’s 5%'"},
		{`word="a"`, `'word="a"'`, `'word="a"'`},
	} {
		if posix, windows := forPOSIX(c.text), forWindows(c.text); posix != c.posix || windows != c.windows {
			t.Errorf("%s gives %s and %s, want %s and %s", c.text, posix, windows, c.posix, c.windows)
		}
	}
}
