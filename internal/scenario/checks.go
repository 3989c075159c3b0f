package scenario

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// The most that a scenario's checks and measures can ask for.
const (
	mostTrials = 200
	mostPoints = 2000 // in a series
)

// Study is a scenario's checks and measures, with the runs that they need.
type Study struct {
	Questions []Question
	Trials    []*Trial
}

// Question is a check, or values that are only reported. It is plain data, which a batch stores.
type Question struct {
	Name string `json:"name"`
	// Claim is a check's claim or a figure's title, and Reported what a source says of it.
	Claim    string `json:"claim"`
	Reported string `json:"reported,omitempty"`
	// For is how many ticks it takes, and Every those between the points of a series.
	For   int32 `json:"for"`
	Every int32 `json:"every,omitempty"`
	// Seeds is how many seeds it asks for, or zero.
	Seeds int `json:"seeds,omitempty"`
	// Bounds is nil for what is only reported. A check's Values are its measure, and then its control's.
	Bounds *Bounds `json:"bounds,omitempty"`
	Values []Value `json:"values"`
}

// Bounds hold when the whole interval of a mean lies from Low to High, or with Strict strictly between them.
type Bounds struct {
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Strict bool    `json:"strict,omitempty"`
}

// Unbounded is the High of Bounds that have none, and its negative such a Low.
const Unbounded = math.MaxFloat64

// Value is one of the Measures of one of the Trials.
type Value struct {
	Name    string `json:"name"`
	Trial   int    `json:"trial"`
	Measure int    `json:"measure"`
}

// Selection says which questions a study is of.
type Selection struct {
	// Only names them; nil is all.
	Only []string
	// Without removes the cause of each check, and leaves out what has no without:.
	Without bool
}

// QuestionNames lists the checks and then the measures.
func (s *Scenario) QuestionNames() []string {
	return slices.Concat(keysOf(s.checks), keysOf(s.measures))
}

// CheckStudies reports the mistakes in all checks and measures, with their causes and without.
func (s *Scenario) CheckStudies() problem.List {
	_, problems := s.Study(Selection{})
	if !problems.Failed() {
		_, without := s.Study(Selection{Without: true})
		problems = append(problems, without...)
	}
	return problems.Sorted()
}

// Study compiles some of the scenario's checks and measures.
func (s *Scenario) Study(selection Selection) (*Study, problem.List) {
	r := &studyReader{loader: &loader{}, base: s, Selection: selection}
	r.Try(func() {
		for _, p := range r.names(s.checks, "checks") {
			if r.selects(p.Key) {
				r.check(p.Key.Text, p.Value)
			}
		}
		for _, p := range r.names(s.measures, "measures") {
			if slices.Contains(keysOf(s.checks), p.Key.Text) {
				r.Errorf(p.Key, "%q names both a check and a measure", p.Key.Text)
			} else if r.selects(p.Key) && !r.Without {
				r.figure(p.Key.Text, p.Value)
			}
		}
	})
	problems := r.Problems.Sorted()
	s.Quote(problems)
	return &r.Study, problems
}

// studyReader reads checks and measures. Its loader is replaced for each trial, whose names may differ.
type studyReader struct {
	*loader
	Study
	Selection
	base *Scenario
	// maps lets the trials share the one map that nearly all of them have.
	maps MapCache
}

func (r *studyReader) selects(name *yamldoc.Node) bool {
	return r.Only == nil || slices.Contains(r.Only, name.Text)
}

func (r *studyReader) question(name string, wording *yamldoc.Node, f yamldoc.Fields) Question {
	claim, _ := r.Text(wording, "its wording")
	q := Question{Name: name, Claim: cmp.Or(claim, name), For: r.ticks(f["for"], "for", state.LastTick, 0)}
	q.Reported, _ = r.Text(f["reported"], "reported")
	return q
}

func (r *studyReader) check(name string, n *yamldoc.Node) {
	f := r.shaped(n, keys.Check)
	complete := r.Need(n, f, "a check", "measure") && r.Need(n, f, "a check", "for") && r.Need(n, f, "a check", "holds")
	noCauseToRemove := r.Without && f["without"] == nil
	if !complete || noCauseToRemove {
		return
	}
	for _, key := range []string{"control", "without"} {
		if f[key] != nil && !f[key].Given() {
			r.Errorf(f[key], "%s has nothing under it; indent its set: or script:", key)
		}
	}
	q := r.question(name, f["claim"], f)
	without := r.shaped(f["without"], keys.Without)
	q.Seeds = r.Whole(f["seeds"], "seeds", 2, MostSeeds, 0)
	if !r.Without {
		without = nil
	}
	q.Values = []Value{r.valueOf("measure", f["measure"], &q, f, without)}
	if f["control"] != nil {
		control := r.shaped(f["control"], keys.Control)
		q.Values = append(q.Values, r.valueOf("control", cmp.Or(control["measure"], f["measure"]), &q, f, control, without))
	}
	q.Bounds = r.bounds(f["holds"], f["control"] != nil)
	r.Questions = append(r.Questions, q)
}

// MostSeeds is the most that a batch can run.
const MostSeeds = 1_000_000

func (r *studyReader) figure(name string, n *yamldoc.Node) {
	f := r.shaped(n, keys.Figure)
	if !r.Need(n, f, "a measure", "for") || !r.Need(n, f, "a measure", "values") {
		return
	}
	q := r.question(name, f["title"], f)
	q.Every = r.period(f["every"], q.For)
	if q.Every > 0 && q.For/q.Every >= mostPoints {
		r.Errorf(f["every"], "a series can have at most %d points", mostPoints)
	}
	for _, p := range r.names(f["values"], "values") {
		q.Values = append(q.Values, r.valueOf(p.Key.Text, p.Value, &q, f))
	}
	if len(q.Values) == 0 {
		r.Errorf(f["values"], "values needs at least one name with its measure")
	}
	r.Questions = append(r.Questions, q)
}

// valueOf reads a measure for the trial that some layers of set: and script: make.
// Changes add up, and the last script replaces the others.
func (r *studyReader) valueOf(name string, n *yamldoc.Node, q *Question, layers ...yamldoc.Fields) Value {
	var changes []yamldoc.Pair
	var script *yamldoc.Node
	for _, layer := range layers {
		changes = append(changes, r.Pairs(layer["set"], "set")...)
		script = cmp.Or(layer["script"], script)
	}
	v := Value{Name: name, Trial: r.trial(n, changes, script)}
	if v.Trial < 0 {
		return v
	}
	t := r.Trials[v.Trial]
	r.switchTo(t.Scenario)
	m := r.measure(n, q)
	// The key joins the expression to the run's length with no separator, so two lengths could give the same key.
	v.Measure = slices.IndexFunc(t.Measures, func(other *Measure) bool { return other.Key == m.Key && other.For == m.For })
	if v.Measure < 0 {
		v.Measure = len(t.Measures)
		t.Measures = append(t.Measures, m)
	}
	for _, step := range t.Script {
		if step.At > q.For {
			r.Problems.Errorf(step.Pos, "this comes after the end of %s, at %v", q.Name, state.Time(q.For))
		}
	}
	return v
}

func (r *studyReader) bounds(n *yamldoc.Node, hasControl bool) *Bounds {
	b := &Bounds{Low: -Unbounded, High: Unbounded}
	low, high, isRange := strings.Cut(n.Text, "..")
	end := func(text string, least, open float64) float64 {
		text = strings.TrimSpace(text)
		if text == "" {
			return open
		}
		return r.Number(&yamldoc.Node{Kind: yamldoc.Scalar, Pos: n.Pos, Text: text}, "holds", least, Unbounded, least)
	}
	switch {
	case strings.Contains(n.Text, "..."):
		r.Errorf(n, "a range has two dots, as in 0..5 or 0..0.5")
	case isRange && strings.TrimSpace(low+high) != "":
		b.Low = end(low, -Unbounded, -Unbounded)
		b.High = end(high, b.Low, Unbounded)
	case hasControl && n.Is("less"):
		b.High, b.Strict = 0, true
	case hasControl && n.Is("more"):
		b.Low, b.Strict = 0, true
	default:
		r.Errorf(n, "holds is a range such as 2.5..3.5, 0.5.. or ..3, or with a control: less or more")
	}
	return b
}

// ticks reads one time up to a limit, or gives fallback when there is none.
func (r *studyReader) ticks(n *yamldoc.Node, what string, limit, fallback int32) int32 {
	text, given := r.Text(n, what)
	d, ok := ParseTime(text)
	switch {
	case !given:
	case !ok:
		r.Errorf(n, "%s is one time from 0 to a year, such as 30m", what)
	case state.Ticks(d.Seconds()) > limit:
		r.Errorf(n, "%s is %s, which is past the end at %v", what, text, state.Time(limit))
	default:
		return state.Ticks(d.Seconds())
	}
	return fallback
}

// period reads an every:, or gives zero.
func (r *studyReader) period(n *yamldoc.Node, limit int32) int32 {
	ticks := r.ticks(n, "every", limit, -1)
	if ticks == 0 {
		r.Errorf(n, "every cannot be 0")
	}
	return max(ticks, 0)
}
