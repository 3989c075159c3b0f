package model

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

const officeStories = `stories={
	Heard: {steps: [{done: Argue, actor: a, deed: row}, {tell: Argue, deed: row, to: b}], headline: "{b} hears of {a}"},
	Coffee: {steps: [{done: GetCoffee, actor: a}], headline: "{a} has a coffee"},
	Speech: {steps: [{event: ScarySpeech, state: speaking}], headline: A speech},
	Endless: {steps: [{done: WorkAtDesk, actor: a}, {done: UsePrinter, actor: a}, {done: Argue, actor: a, when: "false"}], headline: Never}}`

func played(t *testing.T, length time.Duration, scenario string, settings ...string) *State {
	t.Helper()
	run, err := session.Open(session.Options{Scenario: scenario, Seed: 1, Settings: settings, Budget: history.DefaultBudget})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	run.Run(length)
	s := &State{}
	s.Open(run, scenario)
	return s
}

func firstNamed(t *testing.T, s *State, name string) view.Story {
	t.Helper()
	for _, story := range s.Session.Stories() {
		if story.Name == name {
			return story
		}
	}
	t.Fatalf("no %s has finished", name)
	return view.Story{}
}

func TestStoriesAreListedByTimeRarityAndProgress(t *testing.T) {
	s := played(t, time.Hour, "office", officeStories)
	newest := s.ListStories(Newest, nil)
	if len(newest) < 10 || !slices.IsSortedFunc(newest, func(a, b view.Story) int { return int(b.Last().At - a.Last().At) }) {
		t.Errorf("the newest are %v", newest)
	}
	if rarest := s.ListStories(Rarest, nil); rarest[0].Name != "Speech" || newest[0].Name == "Speech" {
		t.Errorf("the rarest is %s, and the newest %s", rarest[0].Name, newest[0].Name)
	}
	if open := s.ListStories(UnderWay, nil); len(open) > 6 || open[0].Name != "Endless" || len(open[0].Steps) != 2 {
		t.Errorf("under way are %v", open)
	}
}

func TestLaterStoriesOutlastARewindButNotABranch(t *testing.T) {
	s := played(t, 20*time.Minute, "office", officeStories)
	s.GoTo(0)
	s.Travel()
	speech := firstNamed(t, s, "Speech")
	marked := slices.IndexFunc(s.Marks(), func(m view.Mark) bool { return m.Kind == view.StoryMark && m.Text == speech.Headline })
	s.VisitMark(s.Marks()[marked])
	s.Travel()
	if s.Scene.Now != speech.Last().At || s.Stories.Unfolded.Name != "Speech" {
		t.Errorf("its mark leads to %v and %v", s.Scene.Now, s.Stories.Unfolded)
	}
	s.ChangeBranches(view.Brancher.Branch)
	s.Travel()
	if latest := s.ListStories(Newest, nil)[0]; latest.Last().At != s.Scene.Now {
		t.Errorf("the latest story of a branch at %v is %v", s.Scene.Now, latest)
	}
}

func TestAStepsWhyIsTheOriginOfItsMemory(t *testing.T) {
	s := played(t, 2*time.Hour, "office", officeStories)
	story := firstNamed(t, s, "Heard")
	for i, step := range story.Steps {
		s.ExplainStep(step)
		s.Travel()
		s.ReadRumour()
		s.ReadWhy(time.Second, false)
		want := view.Question{Topic: view.WhyOpinion, Agent: story.People[i].Name, About: story.Steps[0].Why.About}
		if answer := s.Explaining.Answer; s.Scene.Now != step.At || answer.Question != want || len(answer.Sections) == 0 {
			t.Errorf("%q at %v leads to %v, and to %+v", step.Text, step.At, s.Scene.Now, answer)
		}
	}
}

func TestACityListsTheStoriesOfTheBlockInView(t *testing.T) {
	s := played(t, 10*time.Minute, "city", "repeat.agents=130")
	for block := range 2 {
		s.InView = block
		listed := s.ListStories(UnderWay, s.ListStories(Newest, nil))
		isElsewhere := func(story view.Story) bool { return story.Block != block }
		if len(listed) == 0 || slices.ContainsFunc(listed, isElsewhere) {
			t.Errorf("block %d lists %v", block, listed)
		}
	}
}

func TestANewlyOpenedScenarioRunsAtNormalSpeed(t *testing.T) {
	s := played(t, 0, "shop")
	s.SetSpeed(3)
	s.Open(s.Session, "shop")
	if s.Pace() != 1 {
		t.Errorf("the pace is %v", s.Pace())
	}
}
