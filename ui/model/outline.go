package model

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/session/view"
)

// Row is a line of an explanation's outline. At depth 0 it titles a section.
type Row struct {
	view.Step
	Depth int
	// Key stays the same for as long as its words do, whatever its figures.
	Key         string
	Folds, Open bool
	// Failed says that its Text is an error.
	Failed bool
}

// Outline lists the rows of the Answer that are not folded away, and asks for those that go deeper.
func (s *State) Outline() []Row {
	e := &s.Explaining
	return s.list(nil, e.Sections, strconv.Itoa(int(e.Question.Topic)), 0)
}

// Fold opens a row that is shut, and shuts one that is open.
func (s *State) Fold(row Row) {
	e := &s.Explaining
	if e.flipped == nil {
		e.flipped = map[string]bool{}
	}
	e.flipped[row.Key] = !e.flipped[row.Key]
}

func (s *State) list(rows []Row, steps []view.Step, parent string, depth int) []Row {
	alike := map[string]int{}
	for _, step := range steps {
		gist := strings.Map(withoutFigures, step.Text)
		alike[gist]++
		row := Row{Step: step, Depth: depth, Key: parent + "\n" + gist + strconv.Itoa(alike[gist]), Folds: len(step.Steps) > 0 || step.More != nil}
		// Sections start open, and their sentences shut.
		row.Open = row.Folds && (depth == 0) != s.Explaining.flipped[row.Key]
		rows = append(rows, row)
		if !row.Open {
			continue
		}
		rows = s.list(rows, step.Steps, row.Key, depth+1)
		if step.More != nil {
			rows = s.listDeeper(rows, row)
		}
	}
	return rows
}

func withoutFigures(r rune) rune {
	if unicode.IsDigit(r) {
		return -1
	}
	return r
}

func (s *State) listDeeper(rows []Row, row Row) []Row {
	answer := s.deeper(row.Key, *row.More)
	if answer.Err != nil {
		return append(rows, Row{Step: view.Step{Text: answer.Err.Error()}, Depth: row.Depth + 1, Key: row.Key + "\nerror", Failed: true})
	}
	var steps []view.Step
	for _, section := range answer.Sections {
		steps = append(steps, section.Steps...)
	}
	if len(steps) == 0 {
		steps = []view.Step{{Text: answer.Headline}}
	}
	return s.list(rows, steps, row.Key+"\nmore", row.Depth+1)
}

// deeper asks a step's question once. An answer about now is renewed when the explanation round it has changed.
func (s *State) deeper(key string, question view.Question) Answer {
	e := &s.Explaining
	answer, kept := e.deeper[key]
	stale := answer.Question != question || question.At == 0 && answer.revision != e.revision
	if kept && (!stale || !s.Paused && e.watched-answer.watched < costlyEvery) {
		return answer
	}
	if e.deeper == nil {
		e.deeper = map[string]Answer{}
	}
	e.deeper[key] = s.ask(question)
	return e.deeper[key]
}
