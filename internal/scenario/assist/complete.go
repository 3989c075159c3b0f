package assist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/base/message"
)

// Completion is what can be written in place of a range. The editor narrows it down by what has been typed.
type Completion struct {
	Range   Range    `json:"range"`
	Choices []Choice `json:"choices"`
}

// Choice is one word.
type Choice struct {
	Word string `json:"word"`
	// Insert is the word with any colon or quotes that it needs.
	Insert string `json:"insert"`
	Kind   Kind   `json:"kind"`
	// What is a few words, such as "room", and About a sentence or so. Either can be empty.
	What  string `json:"what"`
	About string `json:"about"`
}

// likeliest has the kinds in the order that they are offered.
var likeliest = []Kind{Local, Key, Step, Field, Name, Value, Function}

// Complete gives the choices at a position.
func (p Project) Complete(file string, at Position) Completion {
	t := p.text(file)
	cursor := t.cursor(at)
	word, name := t.widen(cursor, isInWord), t.widen(cursor, isInName)
	name.to = word.to
	if name.from < word.from {
		typed := strings.ToLower(t.in(span{cursor.line, name.from, cursor.to}))
		goesOn := func(choice string) bool { return strings.HasPrefix(strings.ToLower(choice), typed) }
		if a := p.probe(file, t, name); slices.ContainsFunc(a.choices, goesOn) {
			return a.completion(t, name)
		}
	}
	return p.probe(file, t, word).completion(t, word)
}

func (a answer) completion(t text, s span) Completion {
	c := Completion{Range: t.rangeOf(s), Choices: []Choice{}}
	if len(a.choices) == 0 {
		return c
	}
	glossary := a.glossary()
	inQuotes := strings.Contains(a.blank.Text, `"`+message.Blank) || strings.Contains(a.blank.Text, "'"+message.Blank)
	for _, word := range a.choices {
		e, _ := glossary.lookUp(word)
		isThere := a.isKey() && a.parent.Get(word) != nil
		if isThere || inQuotes && (e.kind == Function || e.kind == Local && e.at.Line == 0) {
			continue
		}
		choice := Choice{Word: word, Insert: word, Kind: e.kind, What: e.what, About: a.about(e)}
		switch {
		case a.lacksColon:
			choice.Insert += ": "
		case a.blank.Text != message.Blank && !inQuotes && !isIdentifier(word):
			choice.Insert = quote(word, t[s.line][:s.from])
		}
		c.Choices = append(c.Choices, choice)
	}
	slices.SortStableFunc(c.Choices, func(x, y Choice) int {
		return cmp.Compare(slices.Index(likeliest, x.Kind), slices.Index(likeliest, y.Kind))
	})
	return c
}

func isIdentifier(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !isInWord(r) }) && strings.IndexFunc(word, unicode.IsDigit) != 0
}

// quote puts a name in the kind of quotes that is not open already.
func quote(name, before string) string {
	if strings.Count(before, `"`)%2 == 1 {
		return "'" + name + "'"
	}
	return `"` + name + `"`
}
