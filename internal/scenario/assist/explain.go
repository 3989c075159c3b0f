package assist

import (
	"context"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/scenario"
)

// Meaning is what a word stands for.
type Meaning struct {
	// Range is where the word is.
	Range Range `json:"range"`
	// Help is plain text: a heading, and often a second line.
	Help string `json:"help"`
	// Definition is nil for a word of the language.
	Definition *Location `json:"definition"`
}

// Explain gives the meaning of the word at a position, or nil.
func (p Project) Explain(file string, at Position) *Meaning {
	t := p.text(file)
	cursor := t.cursor(at)
	whole := p.open(context.Background())
	if m := whole.explainPath(file, cursor); m != nil {
		return m
	}
	for _, s := range slices.Compact([]span{t.widen(cursor, isInName), t.widen(cursor, isInWord)}) {
		word := norm.NFC.String(t.in(s))
		if word == "" {
			continue
		}
		if e, ok := whole.definedAt(file, s, word); ok {
			return whole.meaning(word, t.rangeOf(s), e)
		}
		a := p.probe(file, t, s)
		if !slices.Contains(a.choices, word) {
			continue
		}
		// A blank moves the rest of its line, so definitions are best taken from the text as it is, if that can be read.
		if whole.Map != nil {
			a.loaded = whole
		}
		if e, ok := a.glossary().lookUp(word); ok {
			return a.meaning(word, t.rangeOf(s), e)
		}
	}
	return nil
}

// definedAt finds the name that is being given at a span.
func (l *loaded) definedAt(file string, s span, word string) (entry, bool) {
	for _, f := range l.definitions(place{}) {
		if e, known := f.entries[word]; known && l.names[e.at.File] == file && l.text(file).at(e.at) == (span{s.line, s.from, s.from}) {
			return e, true
		}
	}
	return entry{}, false
}

func (l *loaded) meaning(word string, at Range, e entry) *Meaning {
	heading := word + ": " + e.what
	if e.kind == Function {
		heading = e.what
	}
	m := &Meaning{Range: at, Help: strings.TrimSpace(heading + "\n" + l.about(e))}
	if file := l.names[e.at.File]; file != "" {
		t := l.text(file)
		name, _ := t.find(word, t.at(e.at))
		m.Definition = &Location{file, t.rangeOf(name)}
	}
	return m
}

// explainPath leads from the path of an include, a map or a placed scenario to its file.
func (l *loaded) explainPath(file string, cursor span) *Meaning {
	t := l.text(file)
	s := t.widen(cursor, func(r rune) bool { return isInName(r) || r == '.' })
	name := path.Join(path.Dir(file), t.in(s))
	if !strings.ContainsAny(t.in(s), "./") {
		return nil
	}
	if placed, err := scenario.In(l.Files, name); err == nil && placed.Path != file {
		return &Meaning{Range: t.rangeOf(s), Help: "The file " + l.Source.Show(placed.Path), Definition: &Location{File: placed.Path}}
	}
	return nil
}
