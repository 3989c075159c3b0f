package explain_test

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/explain"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

func TestMain(m *testing.M) {
	fixture.SeedProperties(10)
	os.Exit(m.Run())
}

func start(t fixture.T, loaded *scenario.Scenario, budget int64) *history.Player {
	t.Helper()
	p, err := history.Start(loaded, 1, history.Options{Budget: budget})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

// after plays a scenario for some seconds. Its first line is line 3 of its file.
func after(t *testing.T, seconds float64, yaml string) *history.Player {
	p := start(t, fixture.LoadFiles(fixture.Files(yaml)), history.DefaultBudget)
	p.RunTo(state.Ticks(seconds))
	return p
}

func answer(t fixture.T, p *history.Player, q view.Question) view.Explanation {
	t.Helper()
	x, err := explain.Answer(p, q)
	if err != nil {
		t.Fatalf("%+v: %v", q, err)
	}
	return x
}

func each(steps []view.Step, visit func(view.Step)) {
	for _, step := range steps {
		visit(step)
		each(step.Steps, visit)
	}
}

// says checks that each wanted text is in the answer, with each step's line after it in brackets.
func says(t *testing.T, p *history.Player, q view.Question, wanted ...string) view.Explanation {
	t.Helper()
	x := answer(t, p, q)
	text := x.Headline + "\n"
	each(x.Sections, func(s view.Step) {
		text += fmt.Sprintf("%s [%s]\n", s.Text, strings.TrimPrefix(s.Source, "scenario.yaml:"))
	})
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	return x
}

var ann = view.Question{Agent: "Ann"}

func notAnn(rule string) view.Question {
	return view.Question{Topic: view.WhyNot, Agent: "Ann", About: rule}
}

const choosy = `
agents: {Ann: {spawn: West, mood: {anger: 0.6}}, Bob: {spawn: South, do: {wait: forever}}}
rules:
  Gaze: {importance: 1000, with: {lamp: {type: lamp, tags: [broken]}}, do: {wait: 1h}}
  Fight: {importance: 1000000, with: {foe: {type: agent, opinion: {anger: 0.9}}}, do: {wait: 1h}}
  Ride: {importance: 1000000, with: {stool: {type: stool, when: stool.x > 10}}, do: {wait: 1h}}
  Flee: {when: self.fear > 0.7 && world.time > 0, do: {wait: 1h}}
  Idle: {importance: 0.001, do: {wait: 1h}}
  Obey: {prompted: true, do: {wait: 1h}}
`

func TestAChoiceIsToldWithItsChancesAndWhatBecameOfEveryOtherRule(t *testing.T) {
	// Long after the choice, and with checkpoints between.
	p := after(t, 600, choosy)
	x := says(t, p, ann, "Ann drew Gaze from 4 rules, with a chance of 100% once", "For “lamp”, Ann recalled Lamp2", "Ann's mood was anger 0.60")
	// All four suit the mood alike, so their chances are as their importances.
	shares := map[string]string{}
	for _, c := range x.Chances {
		shares[c.Rule] = fmt.Sprintf("%.4f %v %s", c.Share, c.Chosen, c.Dropped)
	}
	want := map[string]string{"Fight": "0.4998 false no “foe”", "Ride": "0.4998 false no “stool”", "Gaze": "0.0005 true ", "Idle": "0.0000 false "}
	if !reflect.DeepEqual(shares, want) {
		t.Errorf("the chances are %q", shares)
	}
	says(t, p, notAnn("Fight"), "Fight was drawn (50%) and dropped: nothing would do for “foe”. [6]", "Bob: the opinion is about neutral, and the rule wants anger 0.90, give or take 0.30")
	says(t, p, notAnn("Ride"), "Stool: ruled out, because “stool.x > 10” was false: stool.x was 4. [7]")
	// The second half of the test was never read.
	says(t, p, notAnn("Flee"), "was false: self.fear was 0.4. [8]")
	says(t, p, notAnn("Idle"), "Idle had a chance of under 0.1%, and was not drawn. [9]")
	says(t, p, notAnn("Obey"), "only an event gives it. [10]")
	says(t, p, notAnn("Gaze"), "Ann is doing Gaze.")
	says(t, p, view.Question{Topic: view.WhyNot, Agent: "Bob", About: "Idle"}, "did not choose that by a draw", "Bob follows a routine")
}

func TestTheWalkThatIsToldIsTheOneThatWasReinforced(t *testing.T) {
	p, walks := start(t, fixture.Builtin("office"), history.DefaultBudget), 0
	for range 60 {
		p.RunTo(p.Now() + 333)
		w := p.Engine.World
		ada, _ := p.Engine.World.ActorNamed("Ada")
		recalled := w.Peek(ada).Recalled()
		if walk := recalled.Walk(0); ada.Doing == w.Rules[recalled.Rule].Name && len(walk) > 1 && slices.Min(walk) > 0 {
			var labels []string
			for _, id := range walk {
				labels = append(labels, w.Entity(id).Label)
			}
			walks++
			says(t, p, view.Question{Agent: "Ada"}, "by way of "+strings.Join(labels, " → ")+".")
		}
	}
	if walks < 10 {
		t.Errorf("only %d walks were met", walks)
	}
}

func TestAFailedNodeIsToldWithTheValuesThatItReallyRead(t *testing.T) {
	p := after(t, 9, `
vars: {n: 3}
agents:
  Ann:
    spawn: West
    do:
      - fallback:
          - check: world.n > 5
          - chance: 0
          - go_to: Cellar
          - {timeout: 1s, do: {wait: 5s}}
          - reserve: nearest("lamp", "purple")
            do: {wait: 1s}
          - invert: {check: world.n == 3}
          - set: {world.n: 99}
      - wait: forever`)
	says(t, p, ann, "“check: world.n > 5” failed: world.n was 3. [9]", ", and needed less than 0.00. [10]", "there is no way to Cellar. [11]",
		"“timeout: 1s” failed: its time ran out. [12]", `there is nothing to reserve: nearest("lamp", "purple") was nothing. [13]`,
		"the step inside it succeeded: world.n was 3. [15]")
}

const alarm = `
agents:
  Ann: {spawn: West, traits: {role: [guest, guard]}, subscribes: Kitchen}
  Bob: {spawn: East, traits: {role: cook}}
  Cy: {spawn: Lamp1, traits: {role: cat}}
  Di: {spawn: Lamp1, traits: {role: cook}, level: 5, do: {wait: forever}}
priming:
  - {emergency: 2, primes: {role: guard}}
events:
  Alarm:
    at: Kitchen
    start: 5s
    states: {loud: {level: 2, next: [{after: 1h, to: end}]}}
    actions:
      - {primed: {role: guest}, do: {wait: 1h}}
      - {primed: {role: guard}, when: self.fear > 0.9, do: {wait: 1h}}
      - {primed: {role: guard}, doing: standing guard, do: {wait: 1h}}
    groups:
      - {name: Rescue, roles: {helper: {traits: {role: cook}}}, do: {who: helper, wait: 1h}}
`

func TestAnEventsActionIsToldByBoardTraitAndRow(t *testing.T) {
	p := after(t, 700, alarm)
	says(t, p, ann, "Ann is standing guard.", "Ann had news of the alarm (loud), through a board that they subscribe to. [14]",
		"the trait “role: guard” had come to the fore, on hearing of an emergency. [9]", "Row 3 of its table, for role: guard", "[18]",
		"Row 1 is for role: guest. [16]", "Row 2 did not match, because “self.fear > 0.9” was false: self.fear was 0.5. [17]")
	says(t, p, view.Question{Agent: "Bob"}, "through the board of Kitchen", "Its group Rescue cast Bob as helper, a role for role: cook. [20]")
	says(t, p, view.Question{Agent: "Cy"}, "no row of its table is for them")
	says(t, p, view.Question{Agent: "Di"}, "its level of 2 is not above the 5")
}

const rumour = `
mind: {sight_effect: 0}
agents:
  Ann:
    spawn: West
    do:
      - {feel: {fear: {to: 1, by: 0.5}}, about: Sign}
      - wait: 3m
      - {tell: Bob, about: Sign}
      - {feel: {fear: {to: 0.5, by: 1}}, about: Sign}
      - wait: forever
  Bob: {spawn: South, do: [{wait: 6m}, {tell: Cy, about: Sign}, {wait: forever}]}
  Cy: {spawn: East, do: {repeat: forever, do: [{wait: 7m}, {feel: {fear: {to: 1, by: 0.03}}, about: Sign}]}}
`

func TestAnOpinionIsFollowedBackAsItWasThenEvenAcrossAnEdit(t *testing.T) {
	p := after(t, 600, rumour)
	// The edit renumbers the agents and moves every line.
	if err := p.Reload(fixture.LoadFiles(fixture.Files(strings.Replace(rumour, "agents:\n", "agents:\n  Abe: {}\n", 1))), ""); err != nil {
		t.Fatal(err)
	}
	p.Step()
	x := says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Cy", About: "Sign"}, "Cy's opinion of Sign is fear 0.71.",
		"Bob told Cy about Sign. Cy's fear toward Sign went from 0.50 to 0.68. Later steps made it 0.71. [13]",
		"Ann told Bob about Sign. Bob's fear toward Sign went from 0.50 to 0.80. [10]", "from 0.50 to 1.00. [8]")
	if last := x.Sections[len(x.Sections)-1].Steps[2]; last.Agent != "Ann" || last.Memory != "Sign" || !last.Timed || !strings.HasPrefix(last.Quote, "- {feel: {fear: {to: 1") {
		t.Errorf("the chain ends with %+v", last)
	}
	says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Cy", About: "Cellar"}, "Cy does not remember Cellar.")
}

func TestWhatMovedAnEmotionLeadsToItsLine(t *testing.T) {
	p := after(t, 20, `
agents: {Ann: {spawn: West}}
rules:
  Fumble:
    do: [{wait: 3s}, {check: false}]
    result: {happiness: {to: 1, by: 0.1}}
    failed: {anger: {to: 1, by: 0.2}}`)
	says(t, p, ann, "doing Fumble, in vain. [8]", "Ann had no luck doing Fumble", "“check: false” failed, while")
}

func TestWithHistoryOffTheNextChoiceIsExplained(t *testing.T) {
	p := start(t, fixture.LoadFiles(fixture.Files("agents: {Ann: {}}\nrules: {Rest: {do: {wait: 10s}}}")), 0)
	p.RunTo(100)
	says(t, p, ann, "History is off")
	p.RunTo(300)
	says(t, p, ann, "Ann drew Rest from 1 rule")
}

// One player is asked on every occasion, and so takes its notes live. The other replays for each answer.
func TestAskingChangesNothingAndAReplayTellsWhatWasSeenLive(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads many edits of every scenario")
	}
	versions := fixture.Versions()
	names := slices.Sorted(maps.Keys(versions))
	rapid.Check(t, func(t *rapid.T) {
		names = append(names[1:], names[0])
		choices := versions[names[0]]
		watched, unasked := start(t, choices[0], history.DefaultBudget), fixture.Start(t, choices[0], 1)
		w := watched.Engine.World
		q := view.Question{Agent: w.NameOf(rapid.SampledFrom(w.Definitions.Characters).Draw(t, "agent").ID)}
		answer(t, watched, q)
		for range 8 {
			// A refusal is as good an answer as any.
			if version := rapid.SampledFrom(choices).Draw(t, "version"); rapid.IntRange(0, 4).Draw(t, "edit") == 4 {
				_, _ = watched.Reload(version, ""), unasked.Reload(version)
			} else {
				command := fixture.DrawCommand(t, watched.Engine)
				_, _ = watched.Do(command), unasked.Do(command)
			}
			ticks := rapid.Int32Range(0, 700).Draw(t, "ticks")
			watched.RunTo(watched.Now() + ticks)
			unasked.Run(ticks)
			if _, err := watched.Engine.World.ActorNamed(q.Agent); err != nil {
				break
			}
			live, later := answer(t, watched, q), watched.Viewer()
			if err := later.Seek(watched.Now()); err != nil {
				t.Fatal(err)
			}
			if replayed := answer(t, later, q); !reflect.DeepEqual(live, replayed) {
				t.Fatalf("live:\n%+v\nreplayed:\n%+v", live, replayed)
			}
			each(live.Sections, func(step view.Step) {
				if strings.Contains(step.Text, "%!") || strings.Contains(step.Text, "History is off") {
					t.Fatalf("it says %q", step.Text)
				} else if step.More != nil {
					answer(t, watched, *step.More)
				}
			})
		}
		if watched.Engine.Hash() != unasked.Hash() {
			t.Fatal("asking has changed the run")
		}
	})
}

func TestWithoutNotesItDoesNotDenyADraw(t *testing.T) {
	p := start(t, fixture.LoadFiles(fixture.Files("agents: {Ann: {}}\nrules: {Rest: {do: {wait: 10s}}, Obey: {prompted: true, do: {wait: 1s}}}")), 0)
	p.RunTo(100)
	if x := says(t, p, notAnn("Obey"), "History is off"); !strings.HasSuffix(x.Headline, ", and not doing Obey.") {
		t.Error(x.Headline)
	}
}

func TestAChoiceFromBeforeAnEditQuotesTheLinesAsTheyWere(t *testing.T) {
	p := after(t, 10, choosy)
	if err := p.Reload(fixture.LoadFiles(fixture.Files("# One.\n# Two."+choosy)), ""); err != nil {
		t.Fatal(err)
	}
	p.Step()
	quotes := map[string]string{"Ann drew Gaze": "Gaze:", "Gaze prefers": "Gaze:", "For “lamp”": "Gaze:", "Flee was out": "Flee:", "Ride was drawn": "Ride:", "Stool: ruled out": "Ride:"}
	for _, q := range []view.Question{ann, notAnn("Flee")} {
		each(says(t, p, q, "The files have been edited since").Sections, func(s view.Step) {
			for words, quote := range quotes {
				if strings.Contains(s.Text, words) && s.Source != "" && !strings.HasPrefix(s.Quote, quote) {
					t.Errorf("%q quotes %q", s.Text, s.Quote)
				}
			}
		})
	}
}

func TestLaterStepsAreToldOfTheEmotionThatTheyMoved(t *testing.T) {
	p := after(t, 10, `
agents:
  Ann:
    spawn: West
    do:
    - {wait: 1s}
    - {feel: {fear: {to: 1, by: 0.2}, happiness: {to: 1, by: 0.18}}, about: West}
    - {wait: 1s}
    - {feel: {happiness: {to: 1, by: 0.1}}, about: West}
    - {wait: forever}`)
	says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Ann", About: "West"}, "happiness toward West went from 0.50 to 0.68. Later steps made it 0.78.")
}

func TestAnOpinionHeldFromTheStartNeverWentFromNeutral(t *testing.T) {
	p := after(t, 1, "agents: {Ann: {spawn: East, knows: {Sign: {fear: 0.8}}}}")
	says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Ann", About: "Sign"}, "Ann has known Sign from the start. Ann's fear toward Sign was then 0.80.")
}

func TestRulesOffTheShortlistAreNotGivenAChance(t *testing.T) {
	yaml := "mind: {model: paper}\nagents: {Ann: {spawn: West, mood: {anger: 0.9}}}\nrules:\n"
	for i := range 12 {
		yaml += fmt.Sprintf("  R%d: {prefers: {anger: %.2f}, with: {it: {type: lamp, when: it.x > 99}}, do: {wait: 1h}}\n", i, 0.9-0.01*float64(i))
	}
	for i := range 12 {
		yaml += fmt.Sprintf("  S%d: {prefers: {anger: %.2f}, do: {wait: 1h}}\n", i, 0.5-0.01*float64(i))
	}
	x := says(t, after(t, 5, yaml), ann, "came onto the shortlist once others were dropped, and was drawn and dropped in turn", "S11 was not on the shortlist")
	each(x.Sections, func(s view.Step) {
		if strings.Contains(s.Text, "under 0.1%") {
			t.Error(s.Text)
		}
		for _, under := range s.Steps {
			if strings.Contains(s.Text, "could have been drawn") && strings.Contains(under.Text, "not on the shortlist") {
				t.Errorf("%q is under %q", under.Text, s.Text)
			}
		}
	})
}

func TestItDoesNotDenyAMemoryThatFillsAnEarlierRole(t *testing.T) {
	p := after(t, 5, `
agents: {Ann: {spawn: West}, Bob: {spawn: West, do: {wait: forever}}}
rules: {Introduce: {with: {one: {type: agent}, other: {type: agent}}, do: {wait: 1h}}}`)
	says(t, p, notAnn("Introduce"), "Ann remembers no agent other than Bob.")
}

func TestATestThatNobodyCouldPassIsGivenBeforeAMissingParticipant(t *testing.T) {
	p := after(t, 5, `
agents: {Ann: {spawn: West, traits: {rank: worker}}, Bob: {away: true, traits: {rank: boss}}}
rules:
  Sack: {importance: 1000, when: 'sees(other) && self.rank == "boss"', with: {other: agent}, do: {wait: 1h}}
  Hire: {importance: 0.001, with: {other: {type: agent, when: 'self.rank == "boss" and sees(other)'}}, do: {wait: 1h}}
  Greet: {importance: 1000000, when: 'self.rank == "worker" && sees(other)', with: {other: agent}, do: {wait: 1h}}
  Beg: {importance: 1000000, when: 'self.rank == "boss" || sees(other)', with: {other: agent}, do: {wait: 1h}}
  Bet: {importance: 1000000, when: 'random(0, 0) == 1 && sees(other)', with: {other: agent}, do: {wait: 1h}}
  Idle: {do: {wait: 1h}}`)
	says(t, p, notAnn("Sack"), `Sack was out, because “self.rank == "boss"” was false: self.rank was worker. [5]`)
	says(t, p, notAnn("Hire"), `Hire was out, because “self.rank == "boss"” was false: self.rank was worker. [6]`)
	for _, rule := range []string{"Greet", "Beg", "Bet"} {
		says(t, p, notAnn(rule), rule+" was drawn (33%) and dropped: nothing would do for “other”.")
	}
}
