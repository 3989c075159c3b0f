package session_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// marketCase is the market as its player has it, and in full.
type marketCase struct {
	*session.Curtain
	full *session.Session
	t    *testing.T
}

func openCase(t *testing.T, o session.Options, player string) marketCase {
	t.Helper()
	o.Budget = history.DefaultBudget
	full, err := session.Open(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(full.Close)
	curtain, err := session.Show(full, player)
	if err != nil {
		t.Fatal(err)
	}
	return marketCase{curtain, full, t}
}

func (c marketCase) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c marketCase) until(what string, holds func() bool) {
	c.t.Helper()
	for limit := c.Now() + 11*time.Minute; !holds(); c.Step() {
		if c.Now() > limit {
			c.t.Fatalf("waited in vain until %s", what)
		}
	}
}

// halfSolved plays a case until everyone has been asked.
func halfSolved(t *testing.T) marketCase {
	c := openCase(t, session.Options{Scenario: "market", Seed: 3}, "Constable")
	c.until("the theft is reported", func() bool { return len(c.Notebook().Deeds) > 0 })
	for _, person := range c.Notebook().People {
		c.must(c.Do(command.Ask{Agent: "Constable", To: person.Name, About: "Steal"}))
		c.until("he has asked", func() bool { return !c.Play().Busy })
	}
	return c
}

// treatment says what a limited view does with each method of view.Session.
var treatment = map[string]string{
	"acts":     "Step Do Close Save SaveIn Restart Again",
	"open":     "Now Hash Replaying",
	"filtered": "Setting Status Scene Subject Talk Notebook Offers Play Find Memory Journal JournalOf Actor CastOf Label BlockOf Timeline",
	"refused":  "Tune WriteBack Untune Why Inquire SetBreakpoint Seek Approach Branch Switch Compare Discard Undo Drop CheckPlace Draft",
	"empty": `Solution Readings Tree Event RunningGroups Lessons LessonsOf Decision Bonds Knowers KnowersOf Versions Refresh
		Breakpoints ClearBreakpoint Stopped Stories UnderWay Cues Plot Work Later Ghosts Templates Piece Vars Deeds Fitting Wording`,
}

func TestEveryMethodOfASessionIsAccountedForInALimitedView(t *testing.T) {
	listed := strings.Fields(strings.Join(slices.Collect(maps.Values(treatment)), " "))
	for method := range reflect.TypeFor[view.Session]().Methods() {
		if !slices.Contains(listed, method.Name) {
			t.Errorf("say in treatment what a limited view does with %s", method.Name)
		}
	}
}

// answers calls a method about everything that the case has, and gives what it returns and fills in.
func (c marketCase) answers(s view.Session, name string) (all []reflect.Value) {
	method := reflect.ValueOf(s).MethodByName(name)
	for id := state.ID(-100); id <= state.ID(len(c.full.World.Entities)); id++ {
		var arguments, filled []reflect.Value
		varies := false
		for parameter := range method.Type().Ins() {
			argument := reflect.New(parameter).Elem()
			switch {
			case parameter == reflect.TypeFor[view.ID]():
				argument.SetInt(int64(id))
				varies = true
			case parameter.Kind() == reflect.String:
				argument.SetString(c.full.World.KeyOf(id))
				varies = true
			case parameter.Kind() == reflect.Int && strings.HasPrefix(name, "Journal"):
				argument.SetInt(1000)
			case parameter.Kind() == reflect.Pointer:
				argument = reflect.New(parameter.Elem())
				filled = append(filled, argument.Elem())
			}
			arguments = append(arguments, argument)
		}
		all = append(append(all, method.Call(arguments)...), filled...)
		if !varies {
			break
		}
	}
	return all
}

// giveaway matches what only the watcher of a market can read.
var giveaway = regexp.MustCompile(`(Lie|Lies|Slip):true|Truth:(false|never)|debt|scruples|[bB]lames [A-Z]|Name:(blames|thief)|Doing:stealing|Label:jostle|Jostle|purse \d`)

func (c marketCase) secretIn(s view.Session, method string) string {
	for _, answer := range c.answers(s, method) {
		if found := giveaway.FindString(fmt.Sprintf("%+v", answer)); found != "" {
			return found
		}
	}
	return ""
}

func TestALimitedViewGivesNoSecretAway(t *testing.T) {
	c := halfSolved(t)
	for _, name := range strings.Fields(treatment["filtered"]) {
		if found := c.secretIn(c.Curtain, name); found != "" {
			t.Errorf("%s gives %q", name, found)
		}
	}
	for _, name := range []string{"Subject", "Notebook", "Memory", "Journal", "Readings"} {
		if c.secretIn(c.full, name) == "" {
			t.Errorf("this test would miss a secret in %s", name)
		}
	}
	if setting := c.Setting(); len(setting.Rules)+len(setting.Stories)+len(setting.Events) > 0 {
		t.Error("the setting lists rules, stories or events")
	}
	for _, name := range strings.Fields(treatment["empty"]) {
		for _, answer := range c.answers(c.Curtain, name) {
			// The number is Plot's progress.
			if !answer.IsZero() && answer.Kind() != reflect.Float64 {
				t.Fatalf("%s gives %+v", name, answer)
			}
		}
	}
	for _, name := range strings.Fields(treatment["refused"]) {
		if answers := c.answers(c.Curtain, name); answers[len(answers)-1].IsNil() {
			t.Errorf("%s is not refused", name)
		}
	}
}

func TestALimitedViewHasOnlyThoseInSightAndTakesOnlyThePlayersMoves(t *testing.T) {
	c := halfSolved(t)
	var seen, whole view.Scene
	c.Scene(view.Sight{}, &seen)
	c.full.Scene(view.Sight{}, &whole)
	if len(seen.Actors) < 2 || len(seen.Actors) >= len(whole.Actors) {
		t.Errorf("he sees %d of %d people", len(seen.Actors), len(whole.Actors))
	}
	before := c.Hash()
	for _, order := range []command.Command{
		command.Control{Agent: "Gus"}, command.Ask{Agent: "Gus", To: "Ada"}, command.Do{Agent: "Constable", Rule: "CloseTheCase"},
		command.Run{Agent: "Constable"},
	} {
		if err := c.Do(order); err == nil || c.Hash() != before {
			t.Errorf("%#v was taken", order)
		}
	}
	c.must(c.Do(command.Release{Agent: "Constable"}))
	if c.Play().Game.Limited || len(c.Solution()) == 0 {
		t.Error("letting go has not opened the view")
	}
}

func TestAPlayedCaseSavesReplaysAndRewinds(t *testing.T) {
	c := halfSolved(t)
	middle, hash, file := c.Now(), c.Hash(), filepath.Join(t.TempDir(), "case.limbic")
	_, err := c.Save(file)
	c.must(err)
	if loaded := openCase(t, session.Options{Load: file}, ""); loaded.Hash() != hash || !loaded.Play().Game.Limited {
		t.Errorf("the save opens with hash %s, want %s, and as %+v", loaded.Hash(), hash, loaded.Play().Game)
	}
	c.must(c.Do(command.Steer{Agent: "Constable", X: 1}))
	c.until("the verdict", func() bool { return c.Play().Game.Over })
	end, last := c.Now(), c.Hash()
	c.must(c.Seek(middle - time.Minute))
	c.until("the end comes again", func() bool { return c.Now() == end })
	if c.Hash() != last || c.Play().Game.Limited {
		t.Errorf("played again, the hash is %s, want %s, and the game is %+v", c.Hash(), last, c.Play().Game)
	}
	next, err := c.Again()
	c.must(err)
	defer next.Close()
	if next.Setting().Seed != 4 || !next.Play().Game.Limited {
		t.Errorf("the next case has seed %d, and is %+v", next.Setting().Seed, next.Play().Game)
	}
}
