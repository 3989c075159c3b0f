package yamldoc_test

import (
	"testing"

	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// setNumbers gives every number in a file the same value.
func setNumbers(t *testing.T, text string, value float64) string {
	t.Helper()
	var changes []yamldoc.Change
	for _, n := range scalars(mustParse(t, text)) {
		if yamldoc.LooksNumeric(n) {
			changes = append(changes, yamldoc.Change{Node: n, Value: value})
		}
	}
	return string(yamldoc.Splice([]byte(text), changes))
}

func TestSpliceChangesOnlyTheNumbers(t *testing.T) {
	for _, c := range []struct {
		text  string
		value float64
		want  string
	}{
		{"a:   1   # was 1\n", 0.25, "a:   0.25   # was 1\n"},
		{"é1: [1, 1,1]", 0.25, "é1: [0.25, 0.25,0.25]"},
		{"a: '1'", 2, "a: '2'"},
		{`a: "\x31" # 1`, 2, `a: "2" # 1`},
		{"a: 50\n  %\nb: x", 0.07, "a: 7%\nb: x"},
		{"a: 50%", 0.07, "a: 7%"},
		{"a: 0,5", 0.25, "a: 0,25"},
		{"a: 0,5", 1.125, "a: 1.125"},
		{"a: 1", 0.1 + 0.2, "a: 0.3"},
		{"a: &n1 1\nb: *n1", 10, "a: &n1 10\nb: *n1"},
		{"a: &n1\t1\nb: *n1", 10, "a: &n1\t10\nb: *n1"},
		{"a: &n1 # 1\n  1\nb: *n1", 10, "a: &n1 # 1\n  10\nb: *n1"},
		{"a: !!float &n1 1\nb: *n1", 10, "a: !!float &n1 10\nb: *n1"},
		{"a: >- # 1\n  1\n", 10, "a: >- # 1\n  10\n"},
		{"a:\u00a01", 2, "a:\u00a02"},
		{"say: 'x\u2028y'\na: 1\nb: x1", 2, "say: 'x\u2028y'\na: 2\nb: x1"},
		{"say: 'x\u0085y'\na: 1\nb: x1", 2, "say: 'x\u0085y'\na: 2\nb: x1"},
	} {
		if got := setNumbers(t, c.text, c.value); got != c.want {
			t.Errorf("%q becomes %q, want %q", c.text, got, c.want)
		}
	}
}

func TestSpliceKeepsTheEncodingAndLineEndings(t *testing.T) {
	want := savedForms(t, "é: 25\n\n🔥: {a: 25}\n")
	for form, saved := range savedForms(t, "é: 1\n\n🔥: {a: 2}\n") {
		if got := setNumbers(t, saved, 25); got != want[form] {
			t.Errorf("%s: %q", form, got)
		}
	}
}
