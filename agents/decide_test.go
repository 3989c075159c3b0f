package agents_test

import (
	"math"
	"testing"

	. "github.com/limbic/limbic/agents"
)

// angerRules prefer the given levels of anger.
func angerRules(levels ...float64) (rules []Rule) {
	for _, level := range levels {
		rules = append(rules, Rule{Prefers: Profile{{Anger, level}}})
	}
	return rules
}

func TestPaperDrawsAmongTheBestFiveByOneMinusScore(t *testing.T) {
	s := inHall(t, Paper(), angerRules(0, 1, .05, .8, .6, .4, .2)...)
	s.setMood(Mood{.5, .5, 1, .5})
	inProportion(t, s.ruleShares(), map[int]float64{1: 1, 3: .96, 4: .84, 5: .64, 6: .36}, 0.01)
}

func TestPaperGivesTiedRulesTheSameChance(t *testing.T) {
	s := inHall(t, Paper(), angerRules(.5, .5, .5, .5, .5, .5, .5)...)
	inProportion(t, s.ruleShares(), map[int]float64{0: 1, 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}, 0.01)
}

func TestTunedDrawsAmongAllRulesByTemperature(t *testing.T) {
	levels := []float64{.9, .85, .8, .75, .7, .65, .6}
	s := inHall(t, Tuned(), angerRules(levels...)...)
	s.setMood(Mood{.5, .5, .9, .5})
	want := map[int]float64{}
	for i, level := range levels {
		want[i] = math.Exp(-(.9 - level) * (.9 - level) / 4 / 0.01)
	}
	inProportion(t, s.ruleShares(), want, 0.01)
}

func TestOnlyTunedCountsUnnamedAxesAsNeutral(t *testing.T) {
	rules := []Rule{{Prefers: Profile{{Anger, .7}}}, {Prefers: Profile{{Happiness, .5}}}}
	for name, second := range map[string]float64{"paper": 1, "tuned": math.Exp(-0.04 / 4 / 0.01)} {
		s := inHall(t, presets[name], rules...)
		s.setMood(Mood{.5, .5, .7, .5})
		inProportion(t, s.ruleShares(), map[int]float64{0: 1, 1: second}, 0.01)
	}
}

func TestImportanceMultipliesTheWeight(t *testing.T) {
	for _, settings := range presets {
		s := inHall(t, settings, Rule{}, Rule{Importance: 1}, Rule{Importance: 3}, Rule{Importance: .5})
		inProportion(t, s.ruleShares(), map[int]float64{0: 1, 1: 1, 2: 3, 3: .5}, 0.01)
	}
}

func TestARuleWithNoParticipantMakesWayForTheSixth(t *testing.T) {
	rules := angerRules(1, 1, 1, 1, 1, .5, 0)
	rules[0].With = []Participant{{Type: "unicorn"}}
	s := inHall(t, Paper(), rules...)
	s.setMood(Mood{.5, .5, 1, .5})
	// One first draw in five is rule 0. The second is among four at 1 and one at 0.75.
	each := .2 + .2/4.75
	inProportion(t, s.ruleShares(), map[int]float64{1: each, 2: each, 3: each, 4: each, 5: .2 * .75 / 4.75}, 0.01)
}

func TestTheWorstRuleIsChosenWhenNoOtherIsPossible(t *testing.T) {
	rules := angerRules(1, 1, 0)
	rules[0].With = []Participant{{Type: "unicorn"}}
	for name, settings := range presets {
		s := inHall(t, settings, rules...)
		s.setMood(Mood{.5, .5, 1, .5})
		if choice, ok := s.Decide(&host{allows: func(rule int) bool { return rule != 1 }}); !ok || choice.Rule != 2 {
			t.Errorf("%s chose rule %d, %v", name, choice.Rule, ok)
		}
		if _, ok := s.Decide(&host{allows: func(rule int) bool { return rule == 0 }}); ok {
			t.Errorf("%s chose an impossible rule", name)
		}
	}
}

func TestDecidingChangesNeitherMoodNorMemory(t *testing.T) {
	s := inHall(t, Tuned(), needs(Participant{Type: "cup"}))
	s.know(cup, "cup")
	s.ruleShares()
	sameMood(t, "the mood", s.Mood(), Neutral())
	exact(t, "the weight", s.edge(cup, hall).Weight, 0.005)
}

func TestWillingness(t *testing.T) {
	for _, settings := range presets {
		s := inHall(t, settings,
			Rule{Prefers: Profile{{Happiness, .6}, {Anger, .4}}, Work: .5, Rest: .25},
			Rule{Prefers: Profile{{Anticipation, .6}}, Rest: 1})
		s.setMood(Mood{.5, .5, .1, .1})
		work, rest := s.Willingness()
		exact(t, "willingness to work", work, .8*.8*.5/2)
		exact(t, "willingness to rest", rest, (.8*.8*.25+.5*.5)/2)
	}
}

func TestProductivityHalvesAndAddsTheWorkDone(t *testing.T) {
	s := inHall(t, Paper(), Rule{Work: .8})
	for _, step := range []struct {
		succeeds bool
		want     float64
	}{{true, .8}, {true, 1.2}, {false, .6}} {
		s.do(step.succeeds)
		exact(t, "productivity", s.Productivity(), step.want)
	}
}

func TestTiesForTheShortlistDoNotGoByTheOrderOfRules(t *testing.T) {
	s := inHall(t, Paper(), angerRules(.5, .5, .5, .5, .5, .5, 1, 1, 1, 1, 1, 1, 1, 1)...)
	inProportion(t, s.ruleShares(), map[int]float64{0: 1, 1: 1, 2: 1, 3: 1, 4: 1, 5: 1}, 0.01)
}
