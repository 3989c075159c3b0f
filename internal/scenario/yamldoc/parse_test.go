package yamldoc_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func parse(text string) (*yamldoc.Node, problem.List) {
	var problems problem.List
	root := yamldoc.Parse([]byte(text), "a.yaml", "dir/a.yaml", &problems)
	return root, problems
}

func mustParse(t *testing.T, text string) *yamldoc.Node {
	t.Helper()
	root, problems := parse(text)
	if problems.Failed() {
		t.Fatalf("%q: %v", text, problems)
	}
	return root
}

// savedForms gives a text in every encoding and with every line ending that an editor may use.
func savedForms(t *testing.T, text string) map[string]string {
	t.Helper()
	forms := map[string]string{}
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":          encoding.Nop,
		"UTF-8 with BOM": unicode.UTF8BOM,
		"UTF-16LE":       unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":       unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			saved, err := e.NewEncoder().String(strings.ReplaceAll(text, "\n", ending))
			if err != nil {
				t.Fatal(err)
			}
			forms[fmt.Sprintf("%s %q", name, ending)] = saved
		}
	}
	return forms
}

// scalars lists the keys and values of a tree in the order of the file.
func scalars(n *yamldoc.Node) []*yamldoc.Node {
	if n.Kind == yamldoc.Scalar {
		return []*yamldoc.Node{n}
	}
	var all []*yamldoc.Node
	for _, item := range n.Items {
		all = append(all, scalars(item)...)
	}
	for _, p := range n.Pairs {
		all = slices.Concat(all, scalars(p.Key), scalars(p.Value))
	}
	return all
}

func TestPositionsCountCharactersInEveryEncoding(t *testing.T) {
	const text = "é: 1 # one\n\nlist:\n  - 🔥\n  - {🔥: \"x\", b: y}\n"
	const want = "é@1:1 1@1:4 list@3:1 🔥@4:5 🔥@5:6 x@5:9 b@5:14 y@5:17"
	for form, saved := range savedForms(t, text) {
		var got []string
		for _, n := range scalars(mustParse(t, saved)) {
			got = append(got, fmt.Sprintf("%s@%d:%d", n.Text, n.Pos.Line, n.Pos.Column))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %v", form, got)
		}
	}
}

func TestANodeKnowsHowAndWhereItWasWritten(t *testing.T) {
	root := mustParse(t, "plain: 1 # one\nquoted: '1'\ninline: {a: [1], colon: , bare}\nCafe\u0301: x")
	plain, inline := root.Get("plain"), root.Get("inline")
	if plain.Pos.File != "a.yaml" || plain.File != "dir/a.yaml" || plain.Dir != "dir" || plain.Comment != "# one" {
		t.Errorf("plain is %#v", plain)
	}
	if plain.Quoted || !root.Get("quoted").Quoted {
		t.Error("Quoted is wrong")
	}
	if plain.Inline || !inline.Inline || !inline.Get("a").Items[0].Inline {
		t.Error("Inline is wrong")
	}
	if inline.Get("colon").Bare || !inline.Get("bare").Bare {
		t.Error("Bare is wrong")
	}
	if key := root.Pairs[3].Key; key.Text != "Caf\u00e9" || key.Spelling != "Cafe\u0301" {
		t.Errorf("the accented key is %+q, spelt %+q", key.Text, key.Spelling)
	}
	if loose := yamldoc.Parse([]byte("1"), "--set", "dir/", new(problem.List)); loose.File != "" || loose.Dir != "dir" {
		t.Errorf("text that is in no file is %#v", loose)
	}
}

func TestWhatFilesReadAs(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "null",
		"# only a comment":                      "null",
		"---\n---\na: 1\n---\n":                 "{a: 1}",
		"a:\nb: ~\nc: 'null'":                   `{a: null, b: null, c: "null"}`,
		"a: 0,5\nb: 1,000":                      `{a: 0.5, b: "1,000"}`,
		"a: 007\nb: no":                         "{a: 007, b: no}",
		"a: |\n  one\n  two\n":                  `{a: "one\ntwo"}`,
		"a: !tired":                             `{a: "!tired"}`,
		"a: !tired && awake # why":              `{a: "!tired && awake"}`,
		"a: ! tired":                            `{a: "! tired"}`,
		"a:\n\u00a0\u00a0b:\u00a0c\u00a0d":      "{a: {b: c\u00a0d}}",
		"a: &x [1]\nb: *x":                      "{a: [1], b: [1]}",
		"a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}": "{a: {p: 1, q: 2}, b: {q: 3, p: 1}}",
		"<<: [{p: 1}, {p: 2, q: 2}]":            "{p: 1, q: 2}",
	} {
		root, problems := parse(text)
		if len(problems) > 0 || root.Flow() != want {
			t.Errorf("%q reads as %v, want %s. %v", text, root, want, problems)
		}
	}
}

func TestAnAliasSharesItsAnchorsNode(t *testing.T) {
	root := mustParse(t, "a: &x 1\nb: *x")
	if root.Get("a") != root.Get("b") {
		t.Error("they are two nodes")
	}
}

func TestEachMistakeHasItsPlaceAndCause(t *testing.T) {
	for _, c := range []struct{ text, at, says string }{
		{"a:\n\tb: 1", "2:1", "indented with a tab"},
		{"a: 1\nb: caf\xe9", "2:1", "not UTF-8"},
		{"a: 1\nb: \x00", "2:1", "not UTF-8"},
		{"a: 1\nb: 2\na: 3", "3:1", "twice; the first is on line 1"},
		{"a: 'x\u2028y'\nb: ['\u2029', *c]\n\n", "2:10", "starts with * needs quotes"},
		{"a: 1\n---\nb: 2", "3:1", "a second document"},
		{"a: *sighs", "1:4", "starts with * needs quotes"},
		{"a: &x [*x]", "1:8", "inside what it names"},
		{"a: &co ltd", "1:4", "warning: YAML reads &co as an anchor"},
		{"<<: 1", "1:5", "merges only keys with values"},
		{"{a}: 1", "1:1", "a key must be a word"},
		{`a: "maps\quay"`, "1:9", "a backslash"},
		{"a: [!x y]", "1:5", "leading ! as a tag"},
		{"a: !x [1]", "1:4", "reads !x as a tag"},
		{"a: 1\nb: \"open\nc: 2", "2:4", "quote is never closed"},
		{"a: [1, 2\nb: 3", "1:4", "bracket is never closed"},
		{"a: ['x' y]", "1:9", "a comma or a closing bracket"},
		{"say: {name} is here", "1:13", "text with { } in it"},
		{"say: note: this", "1:10", "a colon cannot stand here"},
		{"a: 1\nb\nc: 2", "2:1", "needs a colon"},
		{"a: 'x' == y", "1:8", "goes on after its end"},
		{"a:\n    b: 1\n  c: 2", "3:3", "not indented like the others"},
		{"a: @home", "1:4", "starts with this character"},
	} {
		_, problems := parse(c.text)
		if len(problems) != 1 || !strings.HasPrefix(problems.Error(), "a.yaml:"+c.at+": ") || !strings.Contains(problems.Error(), c.says) {
			t.Errorf("%q: want %q at %s, got: %v", c.text, c.says, c.at, problems)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + "1" + strings.Repeat("]", depth) }
	// Each line holds the one before ten times over.
	multiplied := func(lines int) string {
		text := "k0: &a0 1\n"
		for i := range lines {
			text += fmt.Sprintf("k%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
		}
		return text
	}
	for _, c := range []struct{ fits, tooMuch, says string }{
		{strings.Repeat("#", yamldoc.LargestFile), strings.Repeat("#", yamldoc.LargestFile+1), "larger than 1 MB"},
		{nested(200), nested(201), "nested more than 200 deep"},
		{multiplied(5), multiplied(30), "more than 500000 values"},
	} {
		mustParse(t, c.fits)
		_, problems := parse(c.tooMuch)
		if len(problems) != 1 || !strings.Contains(problems.Error(), c.says) {
			t.Errorf("want %q, got: %v", c.says, problems)
		}
	}
}

func TestAFileAddsAtMostAHundredProblemsToEarlierOnes(t *testing.T) {
	problems := problem.List{{Message: "earlier"}}
	yamldoc.Parse([]byte(strings.Repeat("a: 1\n", 300)), "a.yaml", "a.yaml", &problems)
	if len(problems) != 101 || problems[0].Message != "earlier" {
		t.Errorf("there are %d, and the first is %v", len(problems), problems[0])
	}
}
