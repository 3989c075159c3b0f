package lab_test

import (
	"math"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
)

func TestWhatNeverHappenedIsOnlyShownToBeRare(t *testing.T) {
	const never, always, paired = "measure: world.bonus, ", "measure: 1 - world.bonus, ", "measure: world.bonus, control: {}, "
	for check, want := range map[string]bool{
		never + "holds: ..0.001":                            false,
		never + "holds: 0..0.001":                           false,
		"measure: world.bonus == 0, holds: 1..1":            true,
		never + "holds: ..0.115":                            false,
		never + "holds: ..0.116":                            true,
		never + "holds: ..0":                                true,
		never + "holds: 0..0":                               true,
		never + "holds: 1..1":                               false,
		always + "holds: 0.9..1":                            false,
		always + "holds: 0.88..":                            true,
		always + "holds: 1..1":                              true,
		paired + "holds: -0.001..0.001":                     false,
		paired + "holds: -0.2..0.2":                         true,
		paired + "holds: 0..0":                              true,
		paired + "holds: more":                              false,
		"measure: 1, control: {measure: 0}, holds: more":    true,
		"measure: {share: world.roll > 1}, holds: 1..1":     false,
		"measure: {share: world.roll > 3}, holds: 0.1..0.9": true,
	} {
		if a := results(t, dice+check+"}", lab.Request{}).Answers[0]; a.Holds != want {
			t.Errorf("%s: holds is %v, with %v to %v", check, a.Holds, a.Judged.Low, a.Judged.High)
		}
	}
}

func TestARoundingErrorDoesNotDecideACheck(t *testing.T) {
	const yaml = `
agents:
  Al: {spawn: West, knows: {Bo: {disgust: 0.9, fear: 0.1, anticipation: 0.6}}, do: {wait: forever}}
  Bo: {spawn: East, do: {wait: forever}}
checks:
  It: {for: 1s, `
	const disgust = `measure: "opinion(Al, Bo).disgust", `
	for check, want := range map[string]bool{
		disgust + "holds: 0.9..":                                 true,
		disgust + "holds: 0.9..0.9":                              true,
		disgust + "holds: 0.900001..":                            false,
		disgust + "holds: ..0.899999":                            false,
		disgust + "control: {measure: 0.5}, holds: 0.4..0.4":     true,
		`measure: "opinion(Al, Bo).acceptance", holds: 0.1..0.1`: true,
		`measure: "opinion(Al, Bo).fear", holds: 0.1..0.1`:       true,
		`measure: "opinion(Al, Bo).anticipation", holds: ..0.6`:  true,
		"measure: 0.1 + 0.2, holds: ..0.3":                       true,
		"measure: 0.000000001, holds: ..0":                       false,
		"measure: 0.000000001, holds: 0.000000002..":             false,
		"measure: 100000001, holds: ..100000000":                 false,
	} {
		a := results(t, yaml+check+"}", lab.Request{Seeds: 2}).Answers[0]
		if a.Holds != want || a.Unclear != "" {
			t.Errorf("%s: holds is %v, with a mean of %v. %s", check, a.Holds, a.Judged.Mean, a.Unclear)
		}
	}
}

func TestAFaultOnOneSeedOrInTheControlSpoilsACheck(t *testing.T) {
	yaml := strings.Replace(dice, "{wait: forever}", "{fallback: [{set: {world.bonus: 1 / (world.roll - 6)}}, {check: true}]}, {wait: forever}", 1)
	a := results(t, yaml+"measure: world.roll, holds: 0..9}", lab.Request{}).Answers[0]
	if a.Holds || a.Faulty == 0 || a.Faulty > 15 || *a.Judged.BySeed[a.Worst-1] != 6 {
		t.Errorf("holds is %v with %d faulty seeds, and the worst is %d", a.Holds, a.Faulty, a.Worst)
	}
	if a := results(t, yaml+"set: {vars.bonus: 10}, measure: world.roll, control: {set: {vars.bonus: 0}}, holds: more}", lab.Request{}).Answers[0]; a.Holds {
		t.Error("it holds with a faulty control")
	}
}

func TestACheckThatShowsNothingDoesNotCountAsFailingWithoutItsCause(t *testing.T) {
	for check, says := range map[string]string{
		"measure: 6 / (1 + world.bonus), holds: 1.., without: {set: {vars.bonus: -1}}":                             "too few seeds",
		"measure: world.roll, holds: 1.., without: {set: {agents.Ann.do.0: {set: {world.roll: 1 / world.bonus}}}}": "did not run as it is written",
		"measure: world.bonus, holds: ..0.001, without: {set: {vars.roll: 1}}":                                     "no seed goes against it",
	} {
		r := results(t, dice+check+"}", lab.Request{Selection: scenario.Selection{Without: true}})
		if a := r.Answers[0]; r.Fine() || a.Holds || !strings.Contains(a.Unclear, says) {
			t.Errorf("%s: fine is %v, and it says %q", check, r.Fine(), a.Unclear)
		}
	}
}

func TestStartingOpinionsAreThereFromTimeZero(t *testing.T) {
	a := results(t, `
agents:
  Al: {spawn: West, mood: {anger: 0.9}, knows: {Bo: {disgust: 0.9}, Kitchen: {fear: 0.9}, Sign: {fear: 0.6}}, do: {wait: forever}}
  Bo: {spawn: East, do: {wait: forever}}
  Cy: {away: true, knows: {Bo: {disgust: 0.9}, Sign: {fear: 0.6}}, do: [{wait: 1s}, {appear: South}, {wait: forever}]}
measures:
  Grudge:
    for: 2s
    every: 1s
    script: {opinion: {Sign: {fear: 0.9}}}
    values:
      person: opinion(Al, Bo).disgust
      room: opinion(Al, Kitchen).fear
      scripted: opinion(Al, Sign).fear
      away: opinion(Cy, Bo).disgust
      scripted while away: opinion(Cy, Sign).fear
      starting mood: {max: Al.anger, until: 0s, every: 1s}
      came: {max: "Cy.present ? 0.9 : 0", from: 2s, every: 1s}`, lab.Request{Seeds: 2}).Answers[0]
	for _, line := range a.Lines {
		if values := line.Points[0].Seeds + line.Points[2].Seeds; values == 0 {
			t.Errorf("%s has no value: %s", line.Name, line.Points[0].Missing)
		}
		for i, e := range line.Points {
			if e.Known() && math.Abs(e.Mean-0.9) > 1e-4 {
				t.Errorf("%s is %v after %ds", line.Name, e.Mean, i)
			}
		}
	}
}
