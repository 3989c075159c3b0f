package behavior

import (
	"strings"
	"testing"
)

func TestWhatEachNodeMeans(t *testing.T) {
	const yes, no = Success, Failure
	for name, c := range map[string]struct {
		root tree
		want string
	}{
		"sequence moves on within the tick": {
			of(Sequence, leaf("a", 0, yes), leaf("b", 0, yes)), "0:a 0:b 0:success"},
		"sequence stops at a failure": {
			of(Sequence, leaf("a", 0, no), leaf("b", 0, yes)), "0:a 0:failure"},
		"sequence resumes without rechecking": {
			of(Sequence, leaf("a", 0, yes, no), leaf("b", 2, yes), leaf("c", 0, yes)), "0:a 0:b 2:b. 2:c 2:success"},
		"fallback stops at a success": {
			of(Fallback, leaf("a", 0, no), leaf("b", 0, yes), leaf("c", 0, yes)), "0:a 0:b 0:success"},
		"fallback resumes without rechecking": {
			of(Fallback, leaf("a", 0, no, yes), leaf("b", 2, no)), "0:a 0:b 2:b. 2:failure"},
		"an empty sequence succeeds": {of(Sequence), "0:success"},
		"an empty fallback fails":    {of(Fallback), "0:failure"},

		"reactive sequence rechecks and keeps its running child": {
			of(ReactiveSequence, leaf("a", 0, yes), leaf("b", 2, yes)), "0:a 0:b 1:a 2:a 2:b. 2:success"},
		"reactive sequence halts what it no longer reaches": {
			of(ReactiveSequence, leaf("a", 0, yes, no), leaf("b", 5, yes)), "0:a 0:b 1:a 1:halt-b 1:failure"},
		"reactive fallback halts what it no longer reaches": {
			of(ReactiveFallback, leaf("a", 0, no, no, yes), leaf("b", 5, yes)), "0:a 0:b 1:a 2:a 2:halt-b 2:success"},
		"a new branch starts before the old one is halted": {
			of(ReactiveFallback, of(Sequence, leaf("a", 0, no, yes), scoped("x", leaf("b", 1, yes))), scoped("y", leaf("c", 5, yes))),
			"0:a 0:open-y 0:c 1:a 1:open-x 1:b 1:halt-c 1:close-y 2:b. 2:close-x 2:success"},

		"parallel ticks only unfinished children, in order": {
			of(Parallel, leaf("a", 2, yes), leaf("b", 0, yes), leaf("c", 1, yes)), "0:a 0:b 0:c 1:c. 2:a. 2:success"},
		"parallel fails at the first failure and halts the rest": {
			of(Parallel, leaf("a", 5, yes), leaf("b", 1, no), leaf("c", 1, yes)), "0:a 0:b 0:c 1:b. 1:halt-a 1:halt-c 1:failure"},
		"parallel can need only some": {
			needing(1, leaf("a", 0, no), leaf("b", 1, yes), leaf("c", 5, yes)), "0:a 0:b 0:c 1:b. 1:halt-c 1:success"},
		"parallel fails once too few are left": {
			needing(2, leaf("a", 0, no), leaf("b", 1, no), leaf("c", 5, yes)), "0:a 0:b 0:c 1:b. 1:halt-c 1:failure"},
		"parallel starts afresh": {
			of(ReactiveSequence, of(Parallel, leaf("a", 0, yes)), leaf("b", 1, yes)), "0:a 0:b 1:a 1:b. 1:success"},

		"retry makes N attempts in all": {counted(Retry, 3, leaf("a", 1, no)), "0:a 1:a. 1:a 2:a. 2:a 3:a. 3:failure"},
		"retry ends at a success":       {counted(Retry, 3, leaf("a", 0, no, yes)), "0:a 1:a 1:success"},
		"retry forever":                 {counted(Retry, Forever, leaf("a", 0, no, no, no, yes)), "0:a 1:a 2:a 3:a 3:success"},
		"retry 0 fails":                 {counted(Retry, 0, leaf("a", 0, yes)), "0:failure"},
		"repeat needs N successes":      {counted(Repeat, 2, leaf("a", 1, yes)), "0:a 1:a. 1:a 2:a. 2:success"},
		"repeat fails at any failure":   {counted(Repeat, Forever, leaf("a", 0, yes, yes, no)), "0:a 1:a 2:a 2:failure"},
		"repeat 0 succeeds":             {counted(Repeat, 0, leaf("a", 0, no)), "0:success"},
		"a loop of instant children yields": {
			counted(Repeat, 3, leaf("a", 0, yes)), "0:a 1:a 2:a 2:success"},
		"while succeeds once its test is false": {counted(While, 2, leaf("a", 2, yes)), "0:a 2:a. 2:a 4:a. 4:success"},
		"while yields, and fails with its body": {counted(While, Forever, leaf("a", 0, yes, no)), "0:a 1:a 1:failure"},

		"timeout halts its child and fails": {counted(Timeout, 3, leaf("a", 9, yes)), "0:a 3:halt-a 3:failure"},
		"timeout passes on a result":        {counted(Timeout, 3, leaf("a", 2, yes)), "0:a 2:a. 2:success"},
		"timeout wins a dead heat":          {counted(Timeout, 3, leaf("a", 3, yes)), "0:a 3:halt-a 3:failure"},
		"timeout counts from its own start": {
			of(Sequence, leaf("a", 2, yes), counted(Timeout, 3, leaf("b", Forever, yes))), "0:a 2:a. 2:b 5:halt-b 5:failure"},

		"random keeps to its child, and draws again on entry": {
			counted(Repeat, 3, of(Random, leaf("a", 2, yes), of(Sequence, leaf("b", 2, yes)), leaf("c", 2, yes))),
			"0:b 2:b. 2:c 4:c. 4:a 6:a. 6:success"},
		"an empty random fails": {of(Random), "0:failure"},
		"invert":                {of(Invert, leaf("a", 1, yes)), "0:a 1:a. 1:failure"},
		"invert a failure":      {of(Invert, leaf("a", 0, no)), "0:a 0:success"},

		"halting is recursive and releases from the inside out": {
			counted(Timeout, 1, scoped("x", of(Parallel, leaf("a", 0, yes), scoped("y", leaf("b", 5, yes))))),
			"0:open-x 0:a 0:open-y 0:b 1:halt-b 1:close-y 1:close-x 1:failure"},
		"halting resets counters and positions": {
			counted(Retry, 2, counted(Timeout, 3, counted(Repeat, 2, of(Sequence, leaf("a", 0, yes), leaf("b", 2, yes))))),
			"0:a 0:b 2:b. 2:a 2:b 3:halt-b 3:a 3:b 5:b. 5:a 5:b 6:halt-b 6:failure"},
		"each call of a subtree has its own state": {
			of(Parallel, counted(Repeat, 2, leaf("a", 1, yes)), counted(Repeat, 2, leaf("a", 1, yes))),
			"0:a 0:a 1:a. 1:a 1:a. 1:a 2:a. 2:a. 2:success"},

		"a scope that cannot open fails": {broken(scoped("x", leaf("a", 0, yes))), "0:failure"},
		"a bad count fails":              {broken(counted(Repeat, 1, leaf("a", 0, yes))), "0:failure"},
		"a bad duration fails":           {broken(counted(Timeout, 1, leaf("a", 0, yes))), "0:failure"},
		"a bad test fails":               {broken(counted(While, 1, leaf("a", 0, yes))), "0:failure"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlay(c.root, t.Fatalf)
			for now, status := int32(0), Running; status == Running && now < 20; now++ {
				status, _ = p.tickAt(now)
			}
			if got := strings.Join(p.log, " "); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestAWaitingTreeSleepsUnlessAReactiveNodeGuardsIt(t *testing.T) {
	long := leaf("a", 50, Success)
	for want, root := range map[int32]tree{
		60:    of(Sequence, long),
		30:    of(Parallel, long, leaf("b", 20, Success)),
		15:    counted(Timeout, 5, long),
		11:    of(ReactiveSequence, long),
		Never: counted(Timeout, Never, leaf("a", Forever, Success)),
	} {
		if _, wake := newPlay(root, t.Fatalf).tickAt(10); wake != want {
			t.Errorf("it wakes at %d, want %d", wake, want)
		}
	}
}
