package explain_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/explain"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

func TestAnInquiryEndsInTheSameAnswerThoughTheRunGoesOn(t *testing.T) {
	office := fixture.Builtin("office")
	waited, hurried := start(t, office, history.DefaultBudget), start(t, office, history.DefaultBudget)
	var inquirer explain.Inquirer
	defer inquirer.Stop()
	inquire := func(q view.Question) view.Explanation {
		x, err := inquirer.Answer(hurried, q, 0)
		if err != nil {
			t.Fatalf("%+v: %v", q, err)
		}
		return x
	}
	runOn := func(seconds float64) {
		waited.RunTo(waited.Now() + state.Ticks(seconds))
		hurried.RunTo(waited.Now())
	}
	pending := 0
	for _, a := range waited.Engine.World.Actors {
		runOn(200)
		name := waited.Engine.World.NameOf(a.ID)
		for _, q := range []view.Question{{Agent: name}, {Topic: view.WhyOpinion, Agent: name, About: "Ben"}} {
			want, got := answer(t, waited, q), inquire(q)
			if got.Pending {
				pending++
				runOn(3)
			}
			for ; got.Pending; got = inquire(q) {
				time.Sleep(time.Millisecond)
			}
			// An origin is as it was when first asked for, and a choice is followed up to the present.
			if q.Topic == view.WhyThis {
				want = answer(t, waited, q)
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%+v gives\n%+v\nand not\n%+v", q, got, want)
			}
		}
	}
	if pending == 0 || hurried.Engine.Hash() != waited.Engine.Hash() {
		t.Errorf("%d answers were pending, and the runs end in %s and %s", pending, hurried.Engine.Hash(), waited.Engine.Hash())
	}
}
