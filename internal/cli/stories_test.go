package cli_test

import "testing"

const chores = `
clock: "23:59"
agents: {Ann: {spawn: West, knows: [Stool]}}
rules:
  Sit: {with: {seat: stool}, do: {wait: 20s}}
stories:
  Sat: {steps: [{done: Sit, actor: a}], headline: "{a} sits"}
  Settled: {steps: [{done: Sit, actor: a, with: {seat: s}}, {done: Sit, actor: a}, {done: Sit, actor: a}], headline: "the {s} is {a}'s"}
checks:
  Settling: {claim: She settles, for: 130s, measure: {each: {story: Settled}, count: s == Stool && self == a}, holds: 2..2}
`

func TestTheChronicleGoesByDayAndRanksTheRareFirst(t *testing.T) {
	folder := folderWith(t, chores)
	_, out, errOut := limbic("stories", folder, "--for", "110s", "--top", "2")
	if want := "Day 1\n* 23:59  Ann sits\n* 23:59  Ann sits\n\nDay 2\n* 00:00  Ann sits\n* 00:00  The Stool is Ann's\n"; out != want {
		t.Errorf("got\n%s%s", out, errOut)
	}
	_, out, _ = limbic("stories", folder, "--for", "110s", "--json")
	all := decode[struct {
		Stories []struct {
			Time        float64
			Story, Text string
			Rank        int
		}
	}](t, out).Stories
	if len(all) != 6 || all[3].Story != "Settled" || all[3].Rank != 1 || int(all[3].Time) != 61 {
		t.Errorf("got %+v", all)
	}
}

func TestTheLabCountsStoriesAndReadsTheirNames(t *testing.T) {
	if status, out, errOut := limbic("lab", folderWith(t, chores), "--seeds", "3"); status != 0 {
		t.Error(out, errOut)
	}
}
