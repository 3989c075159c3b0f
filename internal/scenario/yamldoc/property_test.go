package yamldoc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func pick(s *random.Stream, choices ...string) string { return choices[s.Below(len(choices))] }

// randomValue writes a value that follows a colon or a dash. Its numbers are all 1, and it has no other digit 1.
func randomValue(s *random.Stream, depth int, inline bool) string {
	if depth == 4 || depth > 0 && s.Below(3) == 0 {
		return pick(s, "1", "1", "'1'", "word", "two words", "é🔥", `"a, b: {c}"`, `'it''s # not'`, `"\t\\"`, "''", "null")
	}
	inline = inline || s.Below(3) == 0
	isMap := s.Below(2) == 0
	var parts []string
	for i := range s.Between(1, 4) {
		value := randomValue(s, depth+1, inline)
		if isMap {
			value = fmt.Sprintf("%s%c: %s", pick(s, "k", "ключ", "a key "), 'a'+i, value)
		} else if !inline {
			value = "- " + value
		}
		parts = append(parts, value)
	}
	switch {
	case inline && isMap:
		return "{" + strings.Join(parts, ",  ") + "}"
	case inline:
		return "[ " + strings.Join(parts, ",") + " ]"
	}
	newLine := pick(s, "", " # note", "\n") + "\n" + strings.Repeat("  ", depth)
	return newLine + strings.Join(parts, newLine)
}

func randomFile(seed uint64) string {
	s := random.For(seed, "file")
	return randomValue(&s, 0, false)
}

func TestEveryValueIsAtItsPosition(t *testing.T) {
	for seed := range uint64(200) {
		text := randomFile(seed)
		lines := yamldoc.Lines([]byte(text))
		for _, n := range scalars(mustParse(t, text)) {
			there := string([]rune(lines[n.Pos.Line-1])[n.Pos.Column-1:])
			if n.Quoted && !strings.ContainsAny(there[:1], `'"`) || !n.Quoted && !strings.HasPrefix(there, n.Text) {
				t.Fatalf("seed %d: %q is said to be at %q", seed, n.Text, there)
			}
		}
	}
}

func TestFlowReadsBackTheSame(t *testing.T) {
	for seed := range uint64(200) {
		root := mustParse(t, randomFile(seed))
		again := mustParse(t, root.Flow())
		if again.String() != root.String() || again.Flow() != root.Flow() {
			t.Fatalf("seed %d: %s reads back as %s", seed, root.Flow(), again.Flow())
		}
	}
}

func TestSpliceReachesEveryNumberAndNothingElse(t *testing.T) {
	for seed := range uint64(200) {
		text := randomFile(seed)
		if got := setNumbers(t, text, 31.5); got != strings.ReplaceAll(text, "1", "31.5") {
			t.Fatalf("seed %d: %s\nbecomes %s", seed, text, got)
		}
	}
}

func TestADamagedFileIsReadOrRefusedAtOneOfItsLines(t *testing.T) {
	refused := 0
	for seed := range uint64(2000) {
		s := random.For(seed, "damage")
		text := randomFile(seed)
		for range s.Between(1, 3) {
			at := s.Below(len(text))
			junk := pick(&s, "\t", "\n", "\r", ":", ": ", "- ", "? ", "[", "}", "'", `"`, "!", "! ", "&a ", "*a", "<<: ", "|", "\n---\n", "%", "\u2028", "\ufeff", "\xff")
			text = text[:at] + junk + text[at+s.Below(2):]
		}
		root, problems := parse(text)
		if root == nil && !problems.Failed() {
			t.Fatalf("seed %d: %q is refused with no reason", seed, text)
		}
		for _, p := range problems {
			if p.Line < 1 || p.Line > len(yamldoc.Lines([]byte(text))) || p.Column < 1 {
				t.Fatalf("seed %d: %q has %v", seed, text, p)
			}
		}
		if problems.Failed() {
			refused++
			continue
		}
		for _, n := range scalars(mustParse(t, setNumbers(t, text, 7))) {
			if yamldoc.LooksNumeric(n) && n.Text != "7" && n.Text != "700%" {
				t.Fatalf("seed %d: in %q Splice leaves %q", seed, text, n.Text)
			}
		}
	}
	if refused < 500 {
		t.Errorf("only %d were refused", refused)
	}
}
