package lab_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
)

const dice = `
vars: {roll: 0, bonus: 0}
agents:
  Ann: {vars: {age: 30}, do: [{set: {world.roll: "random(1, 6) + world.bonus"}}, {wait: forever}]}
  Bob: {vars: {age: 50}}
  Kid: {vars: {age: 4}}
checks:
  It: {for: 1s, `

func prepare(yaml string, r lab.Request) (*lab.Batch, error) {
	r.FirstSeed, r.Scenario = max(r.FirstSeed, 1), "test"
	return lab.PrepareFrom(scenario.Source{FS: fixture.Files(yaml), Path: "test/scenario.yaml"}, r)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func results(t *testing.T, yaml string, r lab.Request) *lab.Results {
	t.Helper()
	batch, err := prepare(yaml, r)
	must(t, err)
	all, err := batch.RunAll(t.Context(), 2)
	must(t, err)
	return all
}

func TestTheIntervalOfADie(t *testing.T) {
	a := results(t, dice+"measure: world.roll, holds: 3..4}", lab.Request{Seeds: 400}).Answers[0]
	// A die's variance is 35/12, and Student's quantile for 399 degrees is 1.966.
	margin, e := 1.966*math.Sqrt(35.0/12/400), a.Judged
	if !a.Holds || e.Seeds != 400 || math.Abs(e.Mean-3.5) > 1.5*margin || math.Abs((e.High-e.Low)/2/margin-1) > 0.1 {
		t.Errorf("got %v to %v, want 3.5 ± %.3f", e.Low, e.High, margin)
	}
}

func TestIntervalsCoverTheTruthNineteenTimesInTwenty(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs 300 batches")
	}
	const batches = 300
	covered := 0
	for i := range uint64(batches) {
		e := results(t, dice+"measure: world.roll, holds: 3..4}", lab.Request{Seeds: 8, FirstSeed: 1 + 8*i}).Answers[0].Judged
		if e.Low <= 3.5 && 3.5 <= e.High {
			covered++
		}
	}
	// Three standard deviations either way. The normal quantile in place of Student's would cover about 272.
	if covered < 274 || covered > 296 {
		t.Errorf("%d of %d", covered, batches)
	}
}

func TestVerdicts(t *testing.T) {
	for check, want := range map[string]bool{
		"measure: world.roll, holds: 3.49..3.51": false,
		"measure: world.roll, holds: 2..":        true,
		"measure: world.roll, holds: ..2":        false,
		"measure: world.roll, set: {vars.bonus: 0.1}, control: {set: {vars.bonus: 0}}, holds: more": true,
		"measure: world.roll, set: {vars.bonus: 0.1}, control: {set: {vars.bonus: 0}}, holds: less": false,
		"measure: world.roll, control: {}, holds: more":                                             false,
		"measure: {mean: self.age, over: self.age > 10}, holds: 40..40":                             true,
		"measure: {mean: self.age, over: self.age > 99}, holds: 0..99":                              false,
		"measure: 'world.roll == 6 ? 1 : 1 / 0', holds: 0..9":                                       false,
	} {
		if r := results(t, dice+check+"}", lab.Request{}); r.Answers[0].Holds != want || r.Fine() != want {
			t.Errorf("%s: got %+v", check, r.Answers[0].Judged)
		}
	}
}

func TestTheSeedThatIsNamedGoesMostAgainstTheClaim(t *testing.T) {
	a := results(t, dice+"measure: world.roll, holds: 5..}", lab.Request{FirstSeed: 50}).Answers[0]
	if r := fixture.Start(t, fixture.LoadFiles(fixture.Files(dice+"}")), a.Worst).For(2e9); a.Worst < 50 || r.Var("roll").Num != 1 {
		t.Errorf("seed %d rolls %v", a.Worst, r.Var("roll").Num)
	}
}

func TestWithoutItsCauseACheckShouldFail(t *testing.T) {
	for without, fine := range map[string]bool{"{set: {vars.bonus: 0}}": true, "{set: {vars.roll: 1}}": false} {
		yaml := dice + "measure: world.roll, set: {vars.bonus: 10}, holds: 10.., without: " + without + "}\n  Other: {for: 1s, measure: 1, holds: 1..1}"
		if r := results(t, yaml, lab.Request{Selection: scenario.Selection{Without: true}}); r.Fine() != fine || len(r.Answers) != 1 {
			t.Errorf("without %s: %+v", without, r.Answers)
		}
	}
}

// Nothing here is left to chance: Ann knocks on Bob every 10 s from the first
// second on, which frightens both by 0.1, and a bell rings at 25 s.
const clockwork = `
mind: {soothe: 0, participant_weight: 0, sight_effect: 0}
vars: {knocks: 0}
agents:
  Ann: {spawn: West, vars: {age: 30}, knows: [Bob, Sign]}
  Bob: {spawn: South, vars: {age: 50}}
  Cy: {spawn: East, vars: {age: 10}}
rules:
  Knock:
    prompted: true
    with: {door: {type: agent, when: door == Bob}}
    do: {set: {world.knocks: world.knocks + 1}}
    result: {fear: {to: 1, by: 0.1}}
  Walk: {prompted: true, do: {go_to: Hall}}
events:
  Bell: {at: Hall, start: 25s, states: {loud: {level: 0, next: [{after: 10s, to: soft}]}, soft: {level: 0, next: [{after: 1h, to: end}]}}}
  Gong: {lasts: 1s}
measures:
  It:
    for: 40s
    script:
      - {at: 1s, every: 10s, who: Ann, force: Knock}
      - {at: 5s, who: self.age < 20, mood: {sadness: 0.8}, force: Walk}
      - {at: 6s, opinion: {Sign: {anger: 0.9}}}
      - {at: 7s, every: 10s, until: 20s, trigger: Gong, place: Kitchen}
`

func TestEachKindOfMeasureGivesItsKnownValue(t *testing.T) {
	for measure, want := range map[string]float64{
		"world.knocks":                                 4,
		"{mean: world.knocks, at: 12s}":                2,
		"{mean: self.age}":                             30,
		"{sum: self.age, over: self != Cy}":            80,
		"{min: self.age}":                              10,
		"{max: self.age}":                              50,
		"{count: self.age > 20}":                       2,
		"{count: self.age > 99}":                       0,
		"{share: self.sadness > 0.7}":                  1.0 / 3,
		"{correlation: [self.age, 5 - 2 * self.age]}":  -1,
		"{mean: world.time, from: 10s, every: 10s}":    25,
		"{sum: self.age, until: 10s, every: 5s}":       270,
		"{each: {done: Knock}, count: true}":           4,
		"{each: {decide: [Knock, Walk]}, count: true}": 5,
		"{each: {fail: Knock}, count: true}":           0,
		"{each: {done: Knock}, from: 10s, until: 30s, sum: door.age + self.age}":          160,
		"{each: {done: Knock}, first: 1, after: 3s, mean: world.time}":                    4.05,
		"{each: {done: Knock}, after: 15s, count: true}":                                  3,
		"{each: {done: Knock}, was: door.fear, max: door.fear - was}":                     0.1,
		"{each: {enter: Hall}, sum: self.age}":                                            10,
		"{each: {event: Gong}, count: true}":                                              2,
		"{each: {event: Bell, state: soft}, mean: world.time}":                            35,
		"{each: {event: Bell}, over: self == Bob, was: self.fear, after: 10s, mean: was}": 0.8,
		"opinion(Ann, Sign).anger":                                                        0.9,
		`{sum: 'pushed("fear", Ann)', over: self == Bob}`:                                 0.1,
	} {
		e := results(t, clockwork+"    values:\n      it: "+measure, lab.Request{Seeds: 2}).Answers[0].Lines[0].Points[0]
		if !e.Known() || math.Abs(e.Mean-want) > 1e-6 {
			t.Errorf("%s is %v, want %v; %s", measure, e.Mean, want, e.Missing)
		}
	}
}

func TestASeriesHasAPointForEachStretchOfTime(t *testing.T) {
	a := results(t, clockwork+`    every: 20s
    values:
      total: world.knocks
      each: {each: {done: Knock}, count: true}
      fine: {mean: world.time, every: 10s}
      late: {each: {event: Bell}, mean: world.time}
      window: {count: self.age > 20, from: 15s, until: 20s}`, lab.Request{Seeds: 2}).Answers[0]
	var got []string
	for _, line := range a.Lines {
		for _, e := range line.Points {
			got = append(got, fmt.Sprintf("%v/%d", e.Mean, e.Seeds))
		}
	}
	if want := "0/2 2/2 4/2 0/2 2/2 2/2 0/2 15/2 35/2 0/0 0/0 25/2 0/0 2/2 0/0"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAScriptThatIsRefusedGivesNoValueAndSaysWhy(t *testing.T) {
	yaml := strings.Replace(clockwork, "door == Bob", "door == Bob, tags: [absent]", 1) + "    values: {it: world.knocks}"
	if e := results(t, yaml, lab.Request{Seeds: 2}).Answers[0].Lines[0].Points[0]; e.Known() || !strings.Contains(e.Missing, "scenario.yaml:23: Ann finds no free door") {
		t.Errorf("got %+v", e)
	}
}

func TestChecksThatShareARunGiveWhatEachWouldAlone(t *testing.T) {
	yaml := dice + "measure: world.roll + random(0, 9), holds: 0..}\n  Longer: {for: 9s, measure: {mean: 'random(0, 9)', every: 1s}, holds: 0..}"
	yaml = strings.Replace(yaml, "world.roll + random(0, 9)", `"world.roll + random(0, 9)"`, 1)
	together := results(t, yaml, lab.Request{})
	for _, a := range together.Answers {
		alone := results(t, yaml, lab.Request{Selection: scenario.Selection{Only: []string{a.Name}}}).Answers[0]
		if !slices.Equal(alone.Judged.Values(), a.Judged.Values()) || len(together.Points) != 1 {
			t.Errorf("%s differs, or there are %d trials", a.Name, len(together.Points))
		}
	}
}

func TestASweepRunsEveryMixOfValues(t *testing.T) {
	r := results(t, dice+"measure: world.bonus + Bob.age, holds: 0..}", lab.Request{
		Seeds: 2, Set: []string{"vars.bonus=1, 2,3", "mind.model=paper", "agents.Bob.vars={age: 10, x: 1},{age: 20, x: 'a,b'}"},
	})
	var got []string
	for _, a := range r.Answers {
		got = append(got, fmt.Sprint(a.Judged.Mean))
	}
	if strings.Join(got, " ") != "11 21 12 22 13 23" || r.Label(r.Answers[1].Cell) != "vars.bonus=1, agents.Bob.vars={age: 20, x: 'a,b'}" {
		t.Errorf("got %v, the second with %s", got, r.Label(r.Answers[1].Cell))
	}
	many := "vars.bonus=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17"
	for says, set := range map[string][]string{
		"at most 256":         {many, strings.Replace(many, "bonus", "roll", 1)},
		"given twice":         {"vars.bonus=1", "vars.bonus=2"},
		"empty, or there":     {"vars.bonus=1,,2"},
		`and "two" is none`:   {"vars.bonus=1,two"},
		`there is no "bonos"`: {"vars.bonos=1,2"},
	} {
		if _, err := prepare(dice+"measure: 1, holds: 0..}", lab.Request{Set: set}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %s", set, err, says)
		}
	}
}

func TestMistakesInChecks(t *testing.T) {
	for check, want := range map[string]string{
		"measure: world.rol, holds: 1..2":                                             `9:26: the scenario has no var "rol"`,
		"measure: self.age, holds: 1..2":                                              "9:26: self means nobody here",
		"measure: world.roll, holds: less":                                            "9:45: holds is a range",
		"measure: world.roll, holds: 2..1":                                            "9:45: holds is 1, but must be",
		"measure: world.roll, set: {vars.bonos: 1}, holds: 1..2":                      `9:44: there is no "bonos" under vars`,
		"measure: world.roll, holds: 0...5":                                           "a range has two dots",
		"measure: world.roll, holds: -1..1, control: ":                                "control has nothing under it",
		"measure: world.roll, holds: 1..6, without: ":                                 "without has nothing under it",
		"measure: world.roll":                                                         "9:7: a check needs holds:",
		"holds: 1.., measure: {over: true}":                                           "exactly one of mean:, sum:",
		"holds: 1.., measure: {each: {enter: Hall}}":                                  "add count: true",
		"holds: 1.., measure: Nap}\nrules: {Nap: {do: {wait: 1s}}":                    "Nap is a rule; to count how often it is done",
		"holds: 1.., measure: {count: Nap}}\nrules: {Nap: {do: {wait: 1s}}":           "measure {each: {done: Nap}, count: true}",
		"holds: 1.., measure: {mean: 1, max: 2}":                                      "exactly one of",
		"holds: 1.., measure: {count: 1 + 1}":                                         "but true or false is needed",
		"holds: 1.., measure: {correlation: self.age}":                                "a list of two",
		"holds: 1.., measure: {mean: 1, at: 5s}":                                      "at is 5s, which is past the end at 1s",
		"holds: 1.., measure: {mean: 1, from: 0.5s}":                                  "need every: or each:",
		"holds: 1.., measure: {mean: 1, at: 1s, every: 1s}":                           "at: is one moment",
		"holds: 1.., measure: {mean: 1, every: 0s}":                                   "every cannot be 0",
		"holds: 1.., measure: {mean: was, was: 1}":                                    "was needs an occasion",
		"holds: 1.., measure: {mean: 1, each: {}}":                                    "each needs exactly one of",
		"holds: 1.., measure: {mean: 1, each: {done: Nap}}":                           `there is no rule "Nap"`,
		"holds: 1.., measure: {mean: 1, each: {enter: Hal}}":                          `did you mean "Hall"?`,
		"holds: 1.., measure: {mean: 1, each: {event: X}}":                            `there is no event "X"`,
		"holds: 1.., measure: {mean: 1, each: {choose: X}}":                           `no decision table has the action "X"`,
		"holds: 1.., measure: 1, script: {at: 0s}":                                    "needs mood:, opinion:, force: or trigger:",
		"holds: 1.., measure: 1, script: {mood: {anger: 2}}":                          "anger is 2",
		"holds: 1.., measure: 1, script: {who: Anne, mood: {anger: 1}}":               `did you mean "Ann"?`,
		"holds: 1.., measure: 1, script: {at: 9s, mood: {anger: 1}}":                  "this comes after the end of It",
		"holds: 1.., measure: 1, without: {set: {vars.x: 1}}":                         `there is no "x" under vars`,
		"holds: 1.., measure: 1}\nmeasures: {It: {for: 1s, values: {a: 1}}":           "names both a check and a measure",
		"holds: 1.., measure: 1}\nmeasures: {M: {for: 9h, every: 1s, values: {a: 1}}": "at most 2000 points",
	} {
		if problems := fixture.LoadFiles(fixture.Files(dice + check + "}")).CheckStudies(); !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: got %v, want %s", check, problems, want)
		}
	}
}

func TestMeasuresThatEndInOtherDigitsAreToldApart(t *testing.T) {
	r := results(t, `measures:
  Long: {for: 1m, values: {it: world.time + 1}}
  Short: {for: 10s, values: {it: world.time + 11}}`, lab.Request{Seeds: 2})
	if long, short := r.Answers[0].Lines[0].Points[0].Mean, r.Answers[1].Lines[0].Points[0].Mean; long != 61 || short != 21 {
		t.Errorf("got %v and %v, want 61 and 21", long, short)
	}
}

func TestChecksInTwoFoldersEachGetTheirOwnMap(t *testing.T) {
	files := fixture.Files("include: [a/it.yaml, b/it.yaml]\nagents: {Ann: {spawn: West}}")
	for dir, west := range map[string]string{"a": "West", "b": "East"} {
		other := strings.NewReplacer("'West'", "'"+west+"'", "'"+west+"'", "'West'").Replace(fixture.Map(fixture.Plan))
		files["test/"+dir+"/other.tmx"], files["test/"+dir+"/wall.png"] = &fstest.MapFile{Data: []byte(other)}, files["test/wall.png"]
		files["test/"+dir+"/it.yaml"] = &fstest.MapFile{Data: []byte("measures: {" + dir + ": {for: 0s, set: {map: other.tmx}, values: {it: {count: self.room == Hall}}}}")}
	}
	batch, err := lab.PrepareFrom(scenario.Source{FS: files, Path: "test/scenario.yaml"}, lab.Request{Seeds: 2})
	must(t, err)
	r, err := batch.RunAll(t.Context(), 1)
	must(t, err)
	if a, b := r.Answers[0].Lines[0].Points[0].Mean, r.Answers[1].Lines[0].Points[0].Mean; a != 1 || b != 0 {
		t.Errorf("got %v and %v in the hall, want 1 and 0", a, b)
	}
}

func TestAReadingOfSomeoneWhoHasBeenRemovedIsLeftOut(t *testing.T) {
	a := results(t, `
agents:
  Ann: {vars: {age: 30}}
  Bob: {vars: {age: 50}}
rules:
  Stay: {do: [{wait: 3s}, {fallback: [{check: self != Bob}, {remove: self}]}, {wait: forever}]}
checks:
  It: {for: 1m, measure: {each: {decide: Stay}, after: 20s, mean: self.age}, holds: 30..30}
`, lab.Request{Seeds: 3}).Answers[0]
	if !a.Holds || a.Judged.Mean != 30 {
		t.Errorf("the mean age is %v, want only Ann's", a.Judged.Mean)
	}
}
