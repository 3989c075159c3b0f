package scenario

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/format"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/yamldoc"
)

// Check is a claim about a scenario, to be tested over many seeds.
type Check struct {
	Name, Claim string
	// For is how many ticks each run takes.
	For   int32
	Trial Arm
	// Control, when set, is run on the same seeds, and its measure taken off the trial's.
	Control *Arm
	// The claim holds when the whole interval of the mean lies from Low to High,
	// or with Strict strictly between them.
	Low, High float64
	Strict    bool
}

// Arm is a variant of a scenario, and what is measured at the end of its runs.
type Arm struct {
	Scenario *Scenario
	// Set is how it differs, as settings for the command line.
	Set []string
	// Value is read once, or with PerAgent for each agent who passes Over.
	Value, Over *stage.Expression
	PerAgent    bool
}

// variant is what a check changes in a scenario, and measures in it.
type variant struct {
	set     []yamldoc.Pair
	measure *yamldoc.Node
	arm     *Arm
}

// Checks compiles the scenario's checks, each with its own variants of the scenario.
func (s *Scenario) Checks() ([]Check, problem.List) {
	var checks []Check
	l := &loader{}
	for _, p := range l.names(s.checks, "checks") {
		f := l.shaped(p.Value, format.Check)
		if !l.Need(p.Value, f, "a check", "measure") || !l.Need(p.Value, f, "a check", "for") || !l.Need(p.Value, f, "a check", "holds") {
			continue
		}
		claim, _ := l.Text(f["claim"], "claim")
		check := Check{Name: p.Key.Text, Claim: cmp.Or(claim, p.Key.Text)}
		if d, ok := ParseTime(f["for"].Text); ok {
			check.For = stage.Ticks(d.Seconds())
		} else {
			l.Errorf(f["for"], "for is one time from 0 to a year, such as 30m")
		}
		set := l.Pairs(f["set"], "set")
		s.vary(l, variant{set, f["measure"], &check.Trial})
		if f["control"] != nil {
			own := l.shaped(f["control"], format.Control)
			check.Control = &Arm{}
			s.vary(l, variant{slices.Concat(set, l.Pairs(own["set"], "set")), cmp.Or(own["measure"], f["measure"]), check.Control})
		}
		l.readBounds(f["holds"], &check)
		checks = append(checks, check)
	}
	problems := l.Problems.Sorted()
	s.Quote(problems)
	return checks, problems
}

func (s *Scenario) vary(l *loader, v variant) {
	v.arm.Scenario = load(s.Source, s.Settings, v)
	for _, p := range v.set {
		v.arm.Set = append(v.arm.Set, p.Key.Text+"="+p.Value.String())
	}
	// Its warnings are mostly the scenario's own, or what the check means to do.
	l.Problems = append(l.Problems, slices.DeleteFunc(slices.Clone(v.arm.Scenario.Problems), func(p problem.Problem) bool { return p.Warning })...)
}

func (l *loader) readBounds(n *yamldoc.Node, check *Check) {
	low, high := *n, *n
	var isRange bool
	switch low.Text, high.Text, isRange = strings.Cut(n.Text, ".."); {
	case isRange:
		check.Low = l.Number(&low, "holds", -math.MaxFloat64, math.MaxFloat64, 0)
		check.High = l.Number(&high, "holds", check.Low, math.MaxFloat64, check.Low)
	case check.Control != nil && n.Is("less"):
		check.Low, check.Strict = math.Inf(-1), true
	case check.Control != nil && n.Is("more"):
		check.High, check.Strict = math.Inf(1), true
	default:
		l.Errorf(n, "holds is a range such as 2.5..3.5, or with a control: less or more")
	}
}

// readMeasure reads an expression, or the mean of one over some agents.
func (l *loader) readMeasure(v variant) {
	scope := l.scope()
	if v.arm.PerAgent = v.measure.Kind == yamldoc.Map; !v.arm.PerAgent {
		scope.NoSelf = "to measure agents, write {mean: ..., over: ...}"
		v.arm.Value = l.expression(v.measure, "measure", expr.Number, scope)
		return
	}
	f := l.shaped(v.measure, format.Measure)
	l.Need(v.measure, f, "a measure", "mean")
	v.arm.Value, v.arm.Over = l.expression(f["mean"], "mean", expr.Number, scope), l.expression(f["over"], "over", expr.Bool, scope)
}
