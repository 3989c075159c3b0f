package session_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// values fills a curve in, and gives its value at each of some seconds, or -1 where it is unknown.
func (ts testSession) values(curve view.Curve, seconds ...int) (values []float64) {
	ts.t.Helper()
	ts.Plot(curve, nil)
	ts.timeline()
	samples, progress := ts.Plot(curve, nil)
	if progress != 1 {
		ts.t.Fatalf("only %v of %+v is plotted", progress, curve)
	}
	for _, second := range seconds {
		sample := samples[second]
		if sample.Unknown {
			sample.Value = -1
		}
		values = append(values, sample.Value)
	}
	return values
}

func (ts testSession) expectCurve(curve view.Curve, seconds []int, want ...float64) {
	ts.t.Helper()
	if got := ts.values(curve, seconds...); !slices.Equal(got, want) {
		ts.t.Errorf("%+v at %v seconds is %v, want %v", curve, seconds, got, want)
	}
}

func TestAVarIsPlottedThroughAReloadAndOnBothBranches(t *testing.T) {
	ts := open(t)
	ts.write("rules.yaml", saying("one")+"vars: {stock: 40}\n")
	ts.await("reloaded")
	ts.playTo(20 * time.Second)
	stock := view.Curve{Quantity: view.Quantity{Kind: view.WorldVar, Name: "stock"}}
	ts.expectCurve(stock, []int{0, 9, 10, 20}, -1, -1, 40, 40)

	ts.must(ts.Do(command.Run{Tree: "set: {world.stock: 7}"}))
	ts.playTo(22 * time.Second)
	ts.expectCurve(stock, []int{19, 21}, 40, 7)

	ts.must(ts.Seek(15 * time.Second))
	ts.must(ts.Do(command.Run{Tree: "set: {world.stock: 900}"}))
	ts.playTo(18 * time.Second)
	ts.expectCurve(stock, []int{9, 14, 17}, -1, 40, 900)
	stock.Compared = true
	ts.expectCurve(stock, []int{9, 14, 17, 21}, -1, 40, 40, 7)
}

func TestAnEditAtTheLastPointOfAPlotChangesThatPoint(t *testing.T) {
	ts := open(t)
	stock := view.Curve{Quantity: view.Quantity{Kind: view.WorldVar, Name: "stock"}}
	ts.expectCurve(stock, []int{10}, -1)
	ts.write("rules.yaml", saying("one")+"vars: {stock: 40}\n")
	ts.await("reloaded")
	ts.expectCurve(stock, []int{10}, 40)
}
