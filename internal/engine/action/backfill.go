package action

import (
	"cmp"
	"slices"
)

// Backfill adds the notes of an earlier trace, which ended where this one began. This one is then as it
// would be had it been kept all along.
func (t *Trace) Backfill(earlier *Trace) {
	// An action that is handed out ends the passing over.
	if t.Handed == nil {
		t.Passed = cmp.Or(t.Passed, earlier.Passed)
	}
	t.Draw, t.Outbid, t.Given = cmp.Or(t.Draw, earlier.Draw), cmp.Or(t.Outbid, earlier.Outbid), cmp.Or(t.Given, earlier.Given)
	t.Handed, t.Ended = cmp.Or(t.Handed, earlier.Handed), cmp.Or(t.Ended, earlier.Ended)
	if len(t.Told) == 0 {
		t.Told = earlier.Told
	}
	failedSince := func(f Failure) bool {
		return slices.ContainsFunc(t.Failures, func(later Failure) bool { return later.Node == f.Node })
	}
	failures := slices.Concat(slices.DeleteFunc(earlier.Failures, failedSince), t.Failures)
	t.Failures = failures[max(len(failures)-mostFailures, 0):]
}
