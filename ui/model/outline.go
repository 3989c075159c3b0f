package model

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/session/view"
)

// Row is a line of an explanation's outline. A row of depth 0 is a section's title.
type Row struct {
	view.Step
	Depth int
	// Key identifies the row from one answer to the next. It ignores digits, so that a row stays open as its figures change.
	Key         string
	Folds, Open bool
	// Failed says that its Text is an error.
	Failed bool
}

// Outline lists the rows of the Answer that are not folded away. For an open row with a follow-up question, it asks that too.
func (s *State) Outline() []Row {
	e := &s.Explaining
	return s.list(nil, e.Sections, strconv.Itoa(int(e.Question.Topic)), 0)
}

// Fold opens a row that is shut, and shuts one that is open.
func (s *State) Fold(row Row) {
	e := &s.Explaining
	if e.toggled == nil {
		e.toggled = map[string]bool{}
	}
	e.toggled[row.Key] = !e.toggled[row.Key]
}

func (s *State) list(rows []Row, steps []view.Step, parent string, depth int) []Row {
	alike := map[string]int{}
	for _, step := range steps {
		wording := strings.Map(withoutFigures, step.Text)
		alike[wording]++
		row := Row{Step: step, Depth: depth, Key: parent + "\n" + wording + strconv.Itoa(alike[wording]), Folds: len(step.Steps) > 0 || step.More != nil}
		// Sections start open and their sentences start shut, until the user toggles them.
		startsOpen := depth == 0
		row.Open = row.Folds && startsOpen != s.Explaining.toggled[row.Key]
		rows = append(rows, row)
		if !row.Open {
			continue
		}
		rows = s.list(rows, step.Steps, row.Key, depth+1)
		if step.More != nil {
			rows = s.listFollowUp(rows, row)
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

func (s *State) listFollowUp(rows []Row, row Row) []Row {
	answer := s.followUp(row.Key, *row.More)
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
	if answer.Pending {
		steps = append(steps, view.Step{Text: "The past is being replayed for the rest…"})
	}
	return s.list(rows, steps, row.Key+"\nmore", row.Depth+1)
}

// followUp returns the answer to a step's follow-up question, from a cache. An answer about the present is asked
// for again once the main answer has changed, but only every costlyEvery while time runs.
func (s *State) followUp(key string, question view.Question) Answer {
	e := &s.Explaining
	answer, kept := e.followUps[key]
	stale := answer.Question != question || question.At == 0 && answer.revision != e.revision
	tooSoon := !s.Paused && e.watched-answer.watched < costlyEvery
	if answer.Awaited {
		stale, tooSoon = true, e.watched-answer.watched < cheapEvery
	}
	if kept && (!stale || tooSoon) {
		return answer
	}
	if e.followUps == nil {
		e.followUps = map[string]Answer{}
	}
	e.followUps[key] = s.ask(question, answer)
	return e.followUps[key]
}
