package trees

import (
	"slices"
	"testing"

	bt "github.com/joeycumines/go-behaviortree"
)

var versions = []struct {
	name string
	make func() version
}{
	{"Limbic", func() version { return newLimbic() }},
	{"Peer", func() version { return newPeer(bareNode) }},
	{"PeerWithNew", func() version { return newPeer(bt.New) }},
	{"Switch", func() version { return newHandWritten() }},
}

// departure gives the first tick after which a version's agents are not Limbic's.
func departure(v version) (tick int32, departs bool) {
	ours, theirs := newCrowd(newLimbic()), newCrowd(v)
	for tick := range int32(10 * inputTicks) {
		ours.step()
		theirs.step()
		if !slices.Equal(ours.agents, theirs.agents) {
			return tick, true
		}
	}
	return 0, false
}

func TestEveryVersionGivesTheSameActions(t *testing.T) {
	for _, v := range versions[1:] {
		if tick, departs := departure(v.make()); departs {
			t.Errorf("%s departs from Limbic on tick %d", v.name, tick)
		}
	}
}

// missingHalts is the peer without the halting that follows a failed tree.
type missingHalts struct{ *peer }

func (p missingHalts) tick(agents []agent, now int32) {
	p.now = now
	for i := range agents {
		p.agent, p.current = &agents[i], &p.underWay[i]
		_, _ = p.root.Tick()
	}
}

func TestAMissedHaltShowsAtTheFirstChangeOfInputs(t *testing.T) {
	if tick, departs := departure(missingHalts{newPeer(bareNode)}); !departs || tick != inputTicks {
		t.Errorf("departs is %v on tick %d, want true on tick %d", departs, tick, inputTicks)
	}
}

func TestALongActionIsRunningThreeTicksInFour(t *testing.T) {
	h, agents := newHandWritten(), []agent{{inputs: 0b1111_1101}}
	var got []underWay
	for now := range int32(8) {
		h.tick(agents, now)
		got = append(got, h.underWay[0])
	}
	if want := []underWay{2, 2, 2, 0, 2, 2, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("under way: %v, want %v", got, want)
	}
}

func TestMeasuringGivesEveryFigure(t *testing.T) {
	if r := measureFor(0); min(r.Limbic, r.Peer, r.Switch) <= 0 {
		t.Errorf("%+v", r)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, v := range versions {
		b.Run(v.name, func(b *testing.B) {
			c := newCrowd(v.make())
			for b.Loop() {
				c.cycle()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/ticksInCycle, "ns/tick")
		})
	}
}
